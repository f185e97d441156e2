// Sentences that say the same of several things.

import { checkOf } from './check-grammar.ts';
import { clauseOf } from './clause.ts';
import { isCheck, type Parsed } from './parsed.ts';
import { fits } from './pattern.ts';
import { isLiteral, spaced, splitList, type Token } from './tokens.ts';

export function clausesOfList(tokens: Token[]): Parsed[] | undefined {
  return oneStatement(tokens) ?? checksOfQuotations(tokens) ?? checksOfSubjects(tokens);
}

/** "A row with 'Mug' and 'Paid'" is about one row, and says more than a check for each text would. */
function oneStatement(tokens: Token[]): Parsed[] | undefined {
  const start = tokens.findIndex((token, at) => token.quoted && /^(,|and)$/.test(tokens[at + 1]?.word ?? ''));
  const opening = tokens
    .slice(0, start < 0 ? undefined : start)
    .map(({ word }) => word)
    .join(' ');
  const isJoint =
    /\b(row|item|card|entry) (with|containing|showing|that \w+)|^(an?|one|no) (row|item|card|entry)\b|\b(order|both|neither|between|columns)\b|:$/.test(
      opening,
    );
  if (!isJoint || (start < 0 && !/\b(between|columns)\b/.test(opening))) return undefined;
  const clauses = clauseOf(tokens);
  return clauses?.every(isCheck) ? clauses : undefined;
}

/** "Type X in both A and B" is "Type X in A and in B". */
export function withoutBoth(tokens: Token[]): Token[] {
  const both = tokens.findIndex(({ word }, at) => word === 'both' && /^(in|into)$/.test(tokens[at - 1]?.word ?? ''));
  const and = tokens.findIndex(({ word }, at) => word === 'and' && at > both);
  // In a longer value without quotes, the words may be part of the text.
  const isValueClear = both === 3 || (both > 3 && isLiteral(tokens.slice(both - 2, both - 1)));
  return !isValueClear || and < 0
    ? tokens
    : tokens.toSpliced(and + 1, 0, { ...(tokens[both - 1] as Token) }).toSpliced(both, 1);
}

/** The clauses of all the sentences, if each one passes the test. */
function each(sentences: Token[][], test: (clause: Parsed) => boolean): Parsed[] | undefined {
  const all: Parsed[] = [];
  for (const sentence of sentences) {
    const clauses = clauseOf(sentence);
    if (!clauses?.every(test)) return undefined;
    all.push(...clauses);
  }
  return all;
}

/** "'A', 'B' and 'C' are shown". */
function checksOfQuotations(tokens: Token[]): Parsed[] | undefined {
  const start = tokens.findIndex((token) => token.quoted);
  const items: Token[] = [];
  let end = start;
  for (let at = start; tokens[at]?.quoted || /^(and|,)$/.test(tokens[at]?.word ?? ''); at++) {
    if (!tokens[at]?.quoted) continue;
    // Two quotations with nothing between them are a name and its kind.
    if (at === end && at > start) return undefined;
    items.push(tokens[at] as Token);
    end = at + 1;
  }
  if (items.length < 2) return undefined;
  // An order is said of the whole list, and of no item alone.
  if (tokens.some(({ word }, at) => /^(only|exactly|respectively)$/.test(word) || (word === 'order' && at > end))) {
    const whole = clauseOf(tokens);
    return whole?.every(isCheck) ? whole : undefined;
  }
  const sentences = items.map((item) => [...tokens.slice(0, start), item, ...tokens.slice(end)]);
  return each(sentences, ({ options }) => options[0]?.type === 'check');
}

/** "Alice and Bob are not shown". Split at "and", it would only look for Alice. */
function checksOfSubjects(tokens: Token[]): Parsed[] | undefined {
  const end = tokens.findIndex(({ word }) =>
    /^(are|aren't|to|not|should|shouldn't|must|do|don't|appear|disappear)$/.test(word),
  );
  if (end < 3) return undefined;
  const start = /^(expect|verify|assert|ensure|make|validate|observe|wait|check|confirm)$/.test(tokens[0]?.word ?? '')
    ? tokens.findIndex(({ word }, at) => at > 0 && !/^(sure|that|for|until)$/.test(word))
    : 0;
  const [first = [], ...others] = splitList(tokens.slice(start, end).filter(({ word }) => word !== 'both'));
  // "Save and continue" is one name, and "'Saved' and the Pay button to be disabled" is two statements.
  const isList = others.length > 0 && others.every((subject) => /^(?!I$)(\P{Ll}|the$)/u.test(subject[0]?.raw ?? ''));
  // "In the Totals table, the tax should be 5" starts with a place.
  const isPlace = fits('(in|inside|within|on|under|at|for) the {place}', first);
  if (!isList || isPlace || (isLiteral(first) && !others.every(isLiteral)) || checkOf(first)) return undefined;
  const sentences = [first, ...others].map((subject) => [
    ...tokens.slice(0, start),
    ...spaced(subject),
    ...tokens.slice(end),
  ]);
  return each(sentences, isCheck);
}
