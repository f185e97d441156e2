// The words for what `--prove` has found, which all outputs share.
import { quote } from '../shared/text.ts';
import { type CaseResult, casesOf, type Proof, type Report, type SuiteResult } from './report.ts';
import { withUser } from './steps.ts';

export interface WeakCase {
  suite: SuiteResult;
  result: CaseResult;
  proof: Proof;
}

/** A case that is weak at the same step in several browsers is listed once. */
export function weakCases(report: Pick<Report, 'suites'>): WeakCase[] {
  const all = casesOf(report).flatMap(({ suite, result }) =>
    result.weak && result.proof ? [{ suite, result, proof: result.proof }] : [],
  );
  return [...new Map(all.map((weak) => [`${weak.result.id} ${weakWarning(weak)}`, weak])).values()];
}

/** Such as: POST /notes of the step 'Click Save'. */
export function describeWrite({ requests, step }: Proof): string {
  const inner = step.inner ? ` (at ${quote(step.inner.text)})` : '';
  return `${requests.join(', ')} of the step ${quote(withUser(step))}${inner}`;
}

export function weakWarning({ suite, result, proof }: WeakCase): string {
  return `${suite.file}:${proof.step.line}: the case ${quote(result.title)} is weak: it still passes when ${describeWrite(proof)} fails`;
}

/** For an output that shows each weak case in full. */
export function otherWarnings(report: Report): string[] {
  const shown = new Set(weakCases(report).map(weakWarning));
  return report.warnings.filter((warning) => !shown.has(warning));
}
