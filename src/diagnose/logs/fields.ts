import { parseJson } from '../../shared/json.ts';

/** A structured entry, flat, with its keys in one form: `trace.id`, `trace_id` and `{trace: {id}}` are all `traceid`. */
export type Fields = Map<string, unknown>;

const DEEPEST = 6;
const CONTAINER = /^(?:logattributes|attributes|fields|extra|context|labels)(?=.)/;
const LOGFMT_PAIR = /([\w.@/-]+)=("(?:[^"\\]|\\.)*"|[^\s"]*)(?:\s+|$)/gy;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(record: Record<string, unknown>): Fields {
  const fields: Fields = new Map();
  const visit = (value: unknown, path: string, depth: number): void => {
    if (isRecord(value) && depth < DEEPEST) {
      for (const [key, inner] of Object.entries(value)) {
        visit(inner, path + key.toLowerCase().replace(/[^a-z\d]/g, ''), depth + 1);
      }
    } else if (value !== null && value !== undefined && value !== '') {
      fields.set(path, value);
      const bare = path.replace(CONTAINER, '');
      if (!fields.has(bare)) fields.set(bare, value);
    }
  };
  visit(record, '', 0);
  return fields;
}

/** The value of the first key that holds a text, a number or a list of lines. */
export function textIn(fields: Fields, keys: string[]): string | undefined {
  for (const value of keys.map((key) => fields.get(key))) {
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    if (Array.isArray(value) && value.length > 0 && value.every((line) => typeof line === 'string')) {
      return value.map((line) => line.trimEnd()).join('\n');
    }
  }
  return undefined;
}

/** In milliseconds. Loggers write a date, or a count of anything from seconds to nanoseconds. */
export function timeIn(fields: Fields): number | undefined {
  const text = textIn(fields, ['timestamp', 'time', 'ts', 'timeunixnano', 'asctime', 'date']) ?? '';
  let time = Number(text) * 1000 || Date.parse(text);
  while (Number.isFinite(time) && time > 1e14) time /= 1000;
  return Number.isFinite(time) ? time : undefined;
}

/** Undefined unless the whole line is `key=value` pairs. */
export function parseLogfmt(line: string, fewestPairs = 2): Record<string, string> | undefined {
  const pairs = [...line.matchAll(LOGFMT_PAIR)];
  if (pairs.length < fewestPairs || pairs.reduce((length, [pair]) => length + pair.length, 0) < line.length)
    return undefined;
  const unquoted = (value: string): string =>
    value.startsWith('"') ? String(parseJson(value) ?? value.slice(1, -1)) : value;
  return Object.fromEntries(pairs.map(([, key = '', value = '']) => [key, unquoted(value)]));
}
