// Statements that the page, or a part of it, has no accessibility violations.
import { pageGuard } from './check-browser.ts';
import { allOf, IN } from './check-words.ts';
import { fits, matches } from './pattern.ts';
import type { Match, Rule } from './rule.ts';
import { elementOf } from './subject.ts';
import type { Token } from './tokens.ts';
import type { Check } from './types.ts';

const THIS_PAGE = '[the|this] [current|whole] page';
const VIOLATIONS = '(accessibility|a11y) (violations|issues|problems|errors)';
const HAS_NO = "([should|must|to] (has|have) no|(does not|doesn't|should not|must not) have [any])";
const IGNORING = '[ignoring [the] [rule|rules] {rules} [rule]]';

export const ACCESSIBILITY_PHRASES: Rule<Check>[] = [
  {
    pattern: `{subject} ${HAS_NO} ${VIOLATIONS} ${IGNORING}|[there (are|should be)] no ${VIOLATIONS} [${IN} {subject}] ${IGNORING}`,
    means: accessible,
  },
  {
    pattern: `{subject} (is|should be|must be|to be) accessible ${IGNORING}`,
    // "The Orders page is accessible" may only mean that it can be reached.
    means: (m) =>
      (m.has('rules') || fits(`${THIS_PAGE}|the (dialog|modal|form)`, m.tokens('subject'))) && accessible(m),
  },
];

function accessible(m: Match): Check | undefined {
  // With a capital, as in "The form is Accessible", the word is the page's own text.
  const isOwnWord = ({ text }: Token): boolean => /^(accessible|accessibility|a11y)$/.test(text);
  if (!m.rest(0).tokens('rest').some(isOwnWord)) return undefined;
  const ignore = m.tokens('rules').map(({ text }) => text);
  const subject = m.tokens('subject');
  if (m.tokens('rules').some(({ word }) => /^(,|and|then)$/.test(word))) return undefined;
  const check = { kind: 'accessible', ignore } as const;
  if (subject.length === 0 || fits(THIS_PAGE, subject)) return check;
  const [{ name } = {}] = matches('{name} page', subject);
  if (name) return allOf([pageGuard(name), check]);
  const target = elementOf(subject);
  return target && allOf([{ ...check, target }]);
}

/** Takes the commas and "and" out of the list after "ignoring", so that the sentence is not cut into clauses there. */
export function withRuleListWhole(tokens: Token[]): Token[] {
  const start = tokens.findIndex(({ word }) => word === 'ignoring');
  if (start < 0) return tokens;
  const head = tokens.slice(0, tokens[start - 1]?.word === ',' ? start - 1 : start);
  if (
    head.at(-1)?.word !== 'accessible' &&
    !fits(VIOLATIONS, head.slice(-2)) &&
    !fits(`{a} ${VIOLATIONS} ${IN} {b}`, head)
  )
    return tokens;
  const isJoin = (at: number): boolean => /^(,|and)$/.test(tokens[at]?.word ?? '');
  const endsEntry = (at: number): boolean => !tokens[at] || isJoin(at) || /^(then|;|\.)$/.test(tokens[at].word);
  let end = start + 1;
  while (!endsEntry(end)) end++;
  const list = tokens.slice(start, end);
  while (isJoin(end)) {
    const next = isJoin(end + 1) ? end + 2 : end + 1;
    if (endsEntry(next) || !endsEntry(next + 1)) break;
    list.push(tokens[next] as Token);
    end = next + 1;
  }
  return [...head, ...list, ...withRuleListWhole(tokens.slice(end))];
}
