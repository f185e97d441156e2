// Undoes the escapes and the grouping of a text, and keeps the way back to the original's positions.
import type { Span } from './spans.ts';

export interface Decoded {
  text: string;
  /** Where a span of `text` came from. */
  sourceOf: (span: Span) => Span;
}

/** Each level costs a pass over the text, and `%252525…` has as many as it likes. */
const MOST_LEVELS = 10;
const ESCAPE = new RegExp(
  [
    // One character in UTF-8, whose first byte gives its length.
    /%(?:[0-7][\da-f]|[cd][\da-f]%[\da-f]{2}|e[\da-f](?:%[\da-f]{2}){2}|f[0-4](?:%[\da-f]{2}){3})/,
    /\\(?:u[\da-f]{4}|x[\da-f]{2}|[nrt]|[^a-z\d])/,
    /&(?:#\d{1,10}|#x[\da-f]{1,10}|amp|lt|gt|quot|apos|nbsp);/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);
const NAMED: Record<string, string> = {
  '\\n': '\n',
  '\\r': '\r',
  '\\t': '\t',
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&apos;': "'",
  '&nbsp;': ' ',
};
/** Spaces, dashes, the signs that let a line break, a form's `+` for a space, and the backslashes of escapes. */
const SEPARATORS = /[\s\-\u2010-\u2015\u00ad\u200b+\\]+/g;

/** The text itself, and then the text after each level of URL, JSON and HTML escapes has been undone. */
export function levelsOf(text: string): Decoded[] {
  let last: Decoded = { text, sourceOf: (span) => span };
  const levels = [last];
  while (levels.length <= MOST_LEVELS) {
    const outer = last;
    const inner = rewritten(outer.text, ESCAPE, outer.text.replace(ESCAPE, characterOf), characterOf);
    if (inner.text === outer.text) break;
    last = { text: inner.text, sourceOf: (span) => outer.sourceOf(inner.sourceOf(span)) };
    levels.push(last);
  }
  return levels;
}

/** The text without its separators, so that `4242 4242` and `42-42-42-42` are the same. */
export function ungrouped(text: string): Decoded {
  return rewritten(text, SEPARATORS, text.replace(SEPARATORS, ''), () => '');
}

function characterOf(escaped: string): string {
  const named = NAMED[escaped.toLowerCase()];
  if (named) return named;
  if (escaped.startsWith('%')) return Buffer.from(escaped.replaceAll('%', ''), 'hex').toString();
  if (escaped.length === 2) return escaped.charAt(1);
  const code = Number.parseInt(escaped.replace(/^\\.|^&#x?/i, ''), /^&#\d/.test(escaped) ? 10 : 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : escaped;
}

/** Most texts hold no secret, so the positions are worked out only when one is asked for. */
function rewritten(source: string, pattern: RegExp, text: string, replacement: (match: string) => string): Decoded {
  let places: { starts: Int32Array; ends: Int32Array } | undefined;
  const placesOf = (): NonNullable<typeof places> => {
    const [starts, ends] = [new Int32Array(text.length), new Int32Array(text.length)];
    let [from, to] = [0, 0];
    const copyUpTo = (end: number): void => {
      for (; from < end; from++, to++) {
        starts[to] = from;
        ends[to] = from + 1;
      }
    };
    for (const { 0: match, index } of source.matchAll(pattern)) {
      copyUpTo(index);
      from += match.length;
      for (let left = replacement(match).length; left > 0; left--, to++) {
        starts[to] = index;
        ends[to] = from;
      }
    }
    copyUpTo(source.length);
    return { starts, ends };
  };
  const sourceOf = ({ start, end }: Span): Span => {
    places ??= placesOf();
    return { start: places.starts[start] as number, end: places.ends[end - 1] as number };
  };
  return { text, sourceOf };
}
