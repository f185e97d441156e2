import { distance } from 'fastest-levenshtein';

export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function quote(text: string): string {
  return text.includes("'") ? `"${text}"` : `'${text}'`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The known word that `word` is most likely a misspelling of, if any is close. */
function nearestWord(word: string, known: Iterable<string>): string | undefined {
  const apart = (other: string): number =>
    other.startsWith(`${word}_`) ? 1 : distance(word.toLowerCase(), other.toLowerCase());
  const [best] = [...known].sort((a, b) => apart(a) - apart(b));
  return best !== undefined && apart(best) <= Math.max(2, word.length / 2) ? best : undefined;
}

/** The end of a message about an unknown word: the nearest known one, or else all of them. */
export function suggestion(word: string, known: Iterable<string>): string {
  const words = [...known];
  const nearest = nearestWord(word, words);
  if (nearest) return `; did you mean '${nearest}'?`;
  return words.length > 0 ? `; known: ${clip(words.join(', '), 200)}` : '';
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** A deep copy of plain data with `change` applied to every string, except those under the `kept` keys. */
export function mapTexts<T>(value: T, change: (text: string) => string, kept: Set<string>): T {
  if (typeof value === 'string') return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, kept)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, kept.has(key) ? item : mapTexts(item, change, kept)]),
  ) as T;
}

/** The parts that apply, joined by "and". */
export function joinWithAnd(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' and ');
}
