// Identifies a call of the library by its position in the test's source and the app's route.

import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { shortDigest } from '../../shared/digest.ts';

export interface Position {
  /** From the working directory, with forward slashes. Empty if the stack names none. */
  file: string;
  /** Both count from 1. */
  line: number;
  column: number;
}

/** One use of a selector. Typed values and secrets are masked, so it can be stored. */
export interface SelectorUse extends Position {
  selector: string;
  route: string;
}

export function positionIn(stack: string): Position {
  const [, place, line, column] = /^\s*at (?:async )?(?:.*? \((?=.*\)$))?(.+):(\d+):(\d+)\)?$/m.exec(stack) ?? [];
  if (!place) return { file: '', line: 0, column: 0 };
  const file = path.relative('.', place.startsWith('file:') ? fileURLToPath(place) : place);
  return { file: file.replaceAll(path.sep, '/'), line: Number(line), column: Number(column) };
}

/** The route of an address: no host, no query, and `*` for each part that looks like a record's id. */
export function routeOf(address: string): string {
  const { protocol, pathname, hash } = new URL(URL.canParse(address) ? address : 'about:blank');
  if (protocol === 'file:') return `file:${path.posix.basename(pathname)}`;
  if (!protocol.startsWith('http')) return protocol;
  const route = pathname.replace(/;[^/]*|(?<=.)\/$/g, '') + (/^#!?\/[^?]*/.exec(hash)?.[0] ?? '');
  const isRecord = (part: string): boolean => /^\d+$|\d.*\d|@|.{32}/.test(part.replace(/%../g, '_'));
  return route.replace(/[^/]+/g, (part) => (isRecord(part) ? '*' : part));
}

export function digest(...parts: unknown[]): string {
  return shortDigest(JSON.stringify(parts));
}

/** A file name that a person can read in a diff, and that no other selector has. */
export function fileNameFor({ file, selector }: SelectorUse): string {
  const words = `${path.posix.basename(file).split('.')[0]} ${selector}`.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return `${words.join('-').slice(0, 60)}-${digest(file, selector)}`;
}
