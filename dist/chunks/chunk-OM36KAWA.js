import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/spans.ts
function foldCase(text) {
  return text.replaceAll("\u0130", "i").toLowerCase().replaceAll("\u03C2", "\u03C3");
}
function spansOf(text, part, accepts = () => true) {
  const spans = [];
  for (let start = part ? text.indexOf(part) : -1; start >= 0; ) {
    const span = { start, end: start + part.length };
    const isTaken = accepts(span);
    if (isTaken) spans.push(span);
    start = text.indexOf(part, isTaken ? span.end : start + 1);
  }
  return spans;
}
function standsAlone(text, { start, end }, letter) {
  return !letter.test(text.charAt(start - 1)) && !letter.test(text.charAt(end));
}
function replaceSpans(text, spans, replacement) {
  let replaced = "";
  let done = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.start < done) continue;
    replaced += text.slice(done, span.start) + replacement(span);
    done = span.end;
  }
  return replaced + text.slice(done);
}
function mergeSpans(spans) {
  const merged = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

export {
  foldCase,
  spansOf,
  standsAlone,
  replaceSpans,
  mergeSpans
};
