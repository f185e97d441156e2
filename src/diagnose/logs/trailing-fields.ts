import { parseJson } from '../../shared/json.ts';
import { type Fields, fieldsOf, isRecord, parseLogfmt } from './fields.ts';

const PAIR_OR_WORD = /([\w.@/-]+=(?:"(?:[^"\\]|\\.)*"|[^\s"]*))(?!\S)|\S+/g;
/** Limits the work, since each attempt parses the rest of the line. */
const MOST_OBJECTS = 3;

/** Splits off the JSON object or the `key=value` pairs that console formats print after the message. */
export function trailingFields(line: string): { words: string; fields: Fields } | undefined {
  const opening = /\s\{"/g;
  for (let tries = 0; line.endsWith('}') && tries < MOST_OBJECTS; tries++) {
    const start = opening.exec(line)?.index;
    if (start === undefined) break;
    const json = parseJson(line.slice(start));
    if (isRecord(json)) return { words: line.slice(0, start).trimEnd(), fields: fieldsOf(json) };
  }
  let start: number | undefined;
  for (const { 1: pair, index } of line.matchAll(PAIR_OR_WORD)) start = pair ? (start ?? index) : undefined;
  const pairs = start === undefined ? undefined : parseLogfmt(line.slice(start), 1);
  return pairs && { words: line.slice(0, start).trimEnd(), fields: fieldsOf(pairs) };
}
