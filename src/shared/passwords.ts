// A password that a model made up is stored as a variable, whose name gives only its length and its kinds of character.
import { randomInt } from 'node:crypto';

/** Upper case, lower case, digits and signs. */
const KINDS: Record<string, string> = {
  u: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  l: 'abcdefghijklmnopqrstuvwxyz',
  d: '0123456789',
  s: '!@#$%*',
};
const MADE_UP = /^made_up_pw_(\d{1,4})([ulds]+)\d*$/;

/** A name such as `made_up_pw_12ulds`. `earlier` has the session's other passwords, so that each gets its own. */
export function madeUpNameOf(password: string, earlier: string[]): string {
  const shapeOf = (text: string): string => {
    const kinds = [...text].map((sign) => Object.keys(KINDS).find((kind) => KINDS[kind]?.includes(sign)) ?? 's');
    return (
      Math.min(text.length, 9999) +
      Object.keys(KINDS)
        .filter((kind) => kinds.includes(kind))
        .join('')
    );
  };
  const alike = earlier.filter((other) => shapeOf(other) === shapeOf(password)).length;
  return `made_up_pw_${shapeOf(password)}${alike > 0 ? alike + 1 : ''}`;
}

export interface MadeUpShape {
  length: number;
  alphabets: string[];
  /** What follows the random characters. */
  suffix?: string;
}

/** Undefined for the name of any other variable. */
export function madeUpShapeOf(name: string): MadeUpShape | undefined {
  const [, length, kinds] = MADE_UP.exec(name) ?? [];
  return kinds ? { length: Number(length), alphabets: [...kinds].map((kind) => KINDS[kind] as string) } : undefined;
}

/** Each alphabet is used in turn, so that a form finds it as strong or as weak as the model's password. */
export function passwordFrom(length: number, alphabets: string[]): string {
  return Array.from({ length }, (_, at) => {
    const alphabet = alphabets[at % alphabets.length] as string;
    return alphabet.charAt(randomInt(alphabet.length));
  }).join('');
}
