// Statements that the page, or a part of it, has no accessibility violations.
import { pageGuard } from './check-browser.ts';
import { allOf, IN } from './check-words.ts';
import { fits, matches } from './pattern.ts';
import type { Match, Rule } from './rule.ts';
import { elementOf } from './subject.ts';
import { splitList, type Token, textOf } from './tokens.ts';
import type { Check } from './types.ts';

const THIS_PAGE = '[the|this] [current|whole] page';
const VIOLATIONS = '(accessibility|a11y|wcag) (violations|issues|problems|errors)';
const HAS_NO = "([should|must|to] (has|have) no|(does not|doesn't|should not|must not) have [any])";
const IGNORING = '[[,] ignoring [the] [rule|rules] {rules} [rule|rules]]';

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
  const ignore = m.has('rules') ? ruleIds(m.tokens('rules')) : [];
  const subject = m.tokens('subject');
  if (!ignore) return undefined;
  const check = { kind: 'accessible', ignore } as const;
  if (subject.length === 0 || fits(THIS_PAGE, subject)) return check;
  const [{ name } = {}] = matches('{name} page', subject);
  if (name) return allOf([pageGuard(name), check]);
  const target = elementOf(subject);
  return target && allOf([{ ...check, target }]);
}

function ruleIds(tokens: Token[]): string[] | undefined {
  const entries = splitList(tokens);
  return entries.length > 0 && entries.every(({ length }) => length === 1) ? entries.map(textOf) : undefined;
}
