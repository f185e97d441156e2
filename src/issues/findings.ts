import { type CaseResult, casesOf, type Failure, type Report, type SuiteResult } from '../run/report.ts';

/** A failure that is to be filed, with the case and suite that it came from. */
export interface Finding {
  suite: SuiteResult;
  result: CaseResult;
  failure: Failure;
}

export function findingsOf(report: Report): Finding[] {
  return casesOf(report).flatMap(({ suite, result }) =>
    result.failures.filter((failure) => !failure.not_filed).map((failure) => ({ suite, result, failure })),
  );
}

export function fingerprintOf(finding: Finding): string {
  return finding.failure.fingerprint;
}
