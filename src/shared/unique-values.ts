// A value that a model made up and that an app accepts only once, such as an e-mail address. It is stored as a variable,
// whose name says how to make another.
import { shortDigest } from './digest.ts';
import { type MadeUpShape, madeUpShapeOf } from './passwords.ts';

const UNIQUE = /^made_up_(email|name|number)_[a-f\d]{4}_(\S+)$/;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** Fewer random letters would soon repeat. */
const SHORTEST = 8;

export function domainOfEmail(value: string): string | undefined {
  return /^[^\s@]+@([\w-]+(?:\.[\w-]+)+)$/.exec(value)?.[1];
}

/** A name such as `made_up_email_3fa9_example.com` or `made_up_name_07c1_9`. */
export function uniqueNameOf(value: string): string {
  const id = shortDigest(value.toLowerCase()).slice(0, 4);
  const domain = domainOfEmail(value);
  if (domain) return `made_up_email_${id}_${domain}`;
  return /^\d+$/.test(value)
    ? `made_up_number_${id}_${value.length}`
    : `made_up_name_${id}_${Math.max(value.length, SHORTEST)}`;
}

/** Undefined for the name of any other variable. */
export function uniqueShapeOf(name: string): MadeUpShape | undefined {
  const [, kind, rest = ''] = UNIQUE.exec(name) ?? [];
  if (kind === 'email') return { length: 12, alphabets: [LETTERS], suffix: `@${rest}` };
  if (!kind || !/^\d{1,4}$/.test(rest)) return undefined;
  return { length: Number(rest), alphabets: [kind === 'number' ? '123456789' : LETTERS] };
}

/** For a made-up password or unique value. */
export function shapeOfVariable(name: string): MadeUpShape | undefined {
  return madeUpShapeOf(name) ?? uniqueShapeOf(name);
}
