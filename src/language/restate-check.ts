import { restateTarget } from './restate-target.ts';
import type { Check, SingleCheck } from './types.ts';

export type ExpectationOf = (check: SingleCheck) => string;

export function restateCheck(check: Check, expectationOf: ExpectationOf): string | undefined {
  if (check.kind === 'all') {
    const parts = check.checks.map((one) => restateCheck(one, expectationOf));
    return parts.every(Boolean) ? parts.join(', and ') : undefined;
  }
  if (check.kind === 'visible_text' && check.guess === 'doubtful') return undefined;
  // A count's own words keep their plural.
  const target = 'target' in check && check.kind !== 'count' && check.target;
  return `expect ${expectationOf(target ? ({ ...check, target: { ...target, phrase: restateTarget(target) } } as SingleCheck) : check)}`;
}
