// Gives variables their values: from the environment, generated, or captured.

import { randomBytes, randomUUID } from 'node:crypto';
import { vars } from './settings.ts';
import { waitUntilIdle } from './waiting.ts';

export function fromEnvironment(name: string, { mayBeEmpty = false } = {}): string {
  const value = process.env[name];
  if (value === undefined || (value === '' && !mayBeEmpty)) throw new Error(`Set the environment variable ${name}`);
  return value;
}

export function uniqueName(): string {
  return `Tester${Array.from(randomBytes(9), (byte) => String.fromCharCode(97 + (byte % 26))).join('')}`;
}

export function uniqueEmail(atDomain: string): string {
  return `tw-${randomBytes(6).toString('hex')}${atDomain}`;
}

export function randomPassword(): string {
  return `Tw7!${randomBytes(8).toString('hex')}`;
}

/** Takes its characters from each alphabet in turn. */
export function passwordFrom(length: number, alphabets: string[]): string {
  const alphabetAt = (at: number): string => alphabets[at % alphabets.length] ?? '';
  return Array.from(randomBytes(length), (byte, at) => alphabetAt(at).charAt(byte % alphabetAt(at).length)).join('');
}

export function uuid(): string {
  return randomUUID();
}

export class MissingCapture extends Error {}

export function captured(name: keyof typeof vars): string {
  if (!vars[name]) throw new MissingCapture(`${name} has no value, because its capture found nothing`);
  return vars[name];
}

/** The pattern's first group, or else its whole match. */
export function extract(text: string, pattern?: string): string {
  const match = pattern ? new RegExp(pattern).exec(text) : [text.trim()];
  return match?.[1] ?? match?.[0] ?? '';
}

/** The one value that is there, or an empty text if there is none or there are several. */
export async function capture(from: () => Promise<string | string[]>, pattern?: string): Promise<string> {
  await waitUntilIdle();
  const values = [await from()]
    .flat()
    .map((text) => extract(text, pattern))
    .filter(Boolean);
  return new Set(values).size === 1 ? (values[0] ?? '') : '';
}

/** The value at a path such as items.0.text, or an empty text. */
export function jsonAt(body: string, route: string): string {
  let value: unknown = JSON.parse(body);
  for (const key of route.replace(/^\$\.?/, '').match(/[^.[\]]+/g) ?? []) {
    value = Array.isArray(value) && /^-\d+$/.test(key) ? value.at(Number(key)) : Object(value)[key];
  }
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}
