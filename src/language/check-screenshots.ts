// Statements that compare the page, or a part of it, with a stored picture.
import { PAGE } from './check-words.ts';
import { fits } from './pattern.ts';
import { hasClauseWord } from './prose.ts';
import type { Match, Rule } from './rule.ts';
import { checkTarget } from './subject.ts';
import type { Check } from './types.ts';

const MATCHES = '[still] (matches|looks like|(should|must|to) [still] (match|look like))';
const SCREENSHOT = '[the|its] ((screenshot|baseline) [named|called] {name}|{name} (screenshot|baseline))';
const DENIAL = /^(not|never|no|longer|\w+n't)$/;

export const SCREENSHOT_PHRASES: Rule<Check>[] = [{ pattern: `{subject} ${MATCHES} ${SCREENSHOT}`, means: screenshot }];

function screenshot(m: Match): Check | undefined {
  const [subject, name] = [m.tokens('subject'), m.text('name')];
  if (!m.isLiteral('name') || !name.trim()) return undefined;
  const check = { kind: 'screenshot', name, masks: [] } satisfies Check;
  if (fits(`${PAGE}|[the] (whole|full|entire) page`, subject)) return check;
  if (hasClauseWord(subject) || subject.some(({ word }) => DENIAL.test(word))) return undefined;
  const target = checkTarget(subject);
  return target.readings.length > 0 ? { ...check, target } : undefined;
}
