// Plain search and replacement, for values that may be too long for a regular expression.

export interface Span {
  start: number;
  end: number;
}

/** Lower case that keeps every position. `toLowerCase` makes two characters of İ, and has two forms of sigma. */
export function foldCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** Each place where `part` is in the text and `accepts` agrees, from the left and without overlaps. */
export function spansOf(text: string, part: string, accepts: (span: Span) => boolean = () => true): Span[] {
  const spans: Span[] = [];
  for (let start = part ? text.indexOf(part) : -1; start >= 0; ) {
    const span = { start, end: start + part.length };
    const isTaken = accepts(span);
    if (isTaken) spans.push(span);
    start = text.indexOf(part, isTaken ? span.end : start + 1);
  }
  return spans;
}

/** Whether neither of the characters beside the span is a `letter`. */
export function standsAlone(text: string, { start, end }: Span, letter: RegExp): boolean {
  return !letter.test(text.charAt(start - 1)) && !letter.test(text.charAt(end));
}

/** Of spans that overlap, the leftmost is replaced, and then the longest. */
export function replaceSpans<S extends Span>(text: string, spans: S[], replacement: (span: S) => string): string {
  let replaced = '';
  let done = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.start < done) continue;
    replaced += text.slice(done, span.start) + replacement(span);
    done = span.end;
  }
  return replaced + text.slice(done);
}

/** The spans, with those that overlap made one. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}
