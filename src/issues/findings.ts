import {
  type CaseResult,
  casesOf,
  type Failure,
  type Report,
  type RunInfo,
  type SuiteResult,
} from '../results/report.ts';
import type { Occurrence } from './marker.ts';

/** A failure that is to be filed, with the case and suite that it came from. */
export interface Finding {
  suite: SuiteResult;
  result: CaseResult;
  failure: Failure;
  /** In a merged report this is the shard's run id, so that a failure is filed once however often it is merged. */
  runId: string;
}

export type FindingGroup = [Finding, ...Finding[]];

/** The parts of a report that filing needs. */
export interface FilingInput {
  run: RunInfo;
  findings: Finding[];
  /** The cases that passed without a retry, by `caseKey`. */
  passed: Set<string>;
}

export function filingInputOf(report: Report): FilingInput {
  const cases = casesOf(report);
  return {
    run: report.run,
    findings: cases.flatMap(({ suite, result }) =>
      result.failures
        .filter((failure) => !failure.not_filed)
        .map((failure) => ({ suite, result, failure, runId: failure.run_id ?? result.run_id ?? report.run.id })),
    ),
    passed: new Set(
      cases
        .filter(({ result }) => result.status === 'passed' && !result.flaky)
        .map(({ suite, result }) => caseKey({ suite: suite.id, case: result.id })),
    ),
  };
}

export function caseKey(ids: { suite: string; case: string }): string {
  return `${ids.suite}:${ids.case}`;
}

export function findingFingerprint(finding: Finding): string {
  return finding.failure.fingerprint;
}

export function occurrenceOf({ suite, result, failure, runId }: Finding): Occurrence {
  return { fingerprint: failure.fingerprint, suite: suite.id, case: result.id, runId };
}
