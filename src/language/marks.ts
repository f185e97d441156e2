// The marks of lists, test plans and Markdown, which say nothing about the page.

import { type Token, tokenize } from './tokens.ts';
import type { Lookup } from './variables.ts';

const LIST_MARK =
  /^(?:[-*+•–✅✓✔☑→]\uFE0F?|\[[ x]\]|\(?\d+\)|\d+(?:\.\d+)*\.|[a-z]\)|step ?\d+ ?[:.)-]|(?:steps?|action) ?:)\s+(?=\S)/i;
/** "2.Click Save", but not "2.5 kg" or "1.txt". */
const TIGHT_NUMBER = /^\d{1,2}[.)](?=\p{Lu}\p{Ll}+ )/u;
const EXPECTED = /^(?:expected(?: (?:result|outcome|behaviou?r)s?)?|expect) ?:\s*(?=\S)/i;
/** Emphasis on the sentence's own opening, as in "**When** I click" and "**Expected:** …". */
const MARKED_OPENING =
  /^(\*\*|__)((?:given|when|then|and|but|step ?\d+|action|expected(?: \w+)?|(?:verify|expect|check that)\b[^*_]*?|(?:click|tap|press|type|enter|(?:un)?tick|(?:un)?check|select|choose|open)(?=(?:\*\*|__) (?:on|the|["'`*])))[:.]?)\1/i;

/** Bold and italics, a link, or a name in square brackets. Underscores around one plain word may be a name's own. */
const MARKED =
  /(?<=^|[\s(])(?:(\*{1,3})(?=[^\s*.])([^*]+?)(?<=\S)\1|(_{1,2})(\p{Lu}\p{Ll}[^_]*?)(?<=\S)\3|\[(\p{L}[^[\]]*)\](?:\(([^\s()]+)\))?)(?=$|[\s,;:.!?)])/gu;

export function withoutListMarks(sentence: string): string {
  const rest = sentence
    .trim()
    .replace(MARKED_OPENING, '$2')
    .replace(LIST_MARK, '')
    .replace(TIGHT_NUMBER, '')
    .replace(EXPECTED, 'Expect ');
  return rest === sentence ? rest : withoutListMarks(rest);
}

/** The tokens with each marked span as a quotation. Undefined if there is none. */
export function withMarksQuoted(tokens: Token[], lookup: Lookup): Token[] | undefined {
  // A quotation is hidden from the search, unless it is all that the marks hold.
  const written = tokens.map(({ gap, raw }) => gap + raw).join('');
  const searched = tokens.map(({ gap, raw, quoted }) => gap + (quoted ? '"'.repeat(raw.length) : raw)).join('');
  const result: Token[] = [];
  let done = 0;
  const addPlain = (end: number): string => {
    const text = written.slice(done, end);
    const [first, ...rest] = tokenize(text, lookup);
    if (first) result.push({ ...first, gap: /^\s*/.exec(text)?.[0] ?? '' }, ...rest);
    return /\s*$/.exec(text)?.[0] ?? '';
  };
  for (const { 0: span, 1: stars, 3: underscores, 6: address, index } of searched.matchAll(MARKED)) {
    const raw = written.slice(index, index + span.length);
    const marks = (stars ?? underscores ?? '[').length;
    const inner = raw.slice(marks, -marks - (address ? address.length + 2 : 0));
    const gap = addPlain(index);
    result.push({ ...quotationOf(inner, lookup), raw, gap, isMarked: true, ...(address && { address }) });
    if (inner.endsWith(':')) result.push(...tokenize(':', lookup));
    done = index + span.length;
  }
  if (done === 0) return undefined;
  addPlain(written.length);
  return result;
}

function quotationOf(inner: string, lookup: Lookup): Token {
  const words = inner.replace(/(?<!\.)[.:]$/, '');
  const [only, ...more] = tokenize(words, lookup);
  return only?.quoted && more.length === 0 ? only : (tokenize(`「${words}」`, lookup)[0] as Token);
}
