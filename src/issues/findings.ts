import { type DistinctFailure, distinctFailures } from '../results/distinct-failures.ts';
import { casesOf, type Report, type RunInfo, type SuiteResult } from '../results/report.ts';
import type { Occurrence } from './marker.ts';

/** So that a hook which fails in every case does not fill the marker. */
const MOST_RECORDED_CASES = 10;

/** A failure that is to be filed, with the case and suite that it came from. */
export interface Finding extends DistinctFailure {
  /** In a merged report this is the shard's run id, so that a failure is filed once however often it is merged. */
  runId: string;
}

export type FindingGroup = [Finding, ...Finding[]];

/** The parts of a report that filing needs. */
export interface FilingInput {
  run: RunInfo;
  findings: Finding[];
  /** By `caseKey`: the cases that passed without a retry, and the steps of hooks that passed and failed nowhere. */
  passed: Set<string>;
}

export function filingInputOf(report: Report): FilingInput {
  const cases = casesOf(report);
  return {
    run: report.run,
    findings: distinctFailures(report)
      .filter(({ failure }) => !failure.not_filed)
      .map((entry) => ({ ...entry, runId: entry.failure.run_id ?? entry.result.run_id ?? report.run.id })),
    passed: new Set([
      ...cases
        .filter(({ result }) => result.status === 'passed' && !result.flaky)
        .map(({ suite, result }) => caseKey({ suite: suite.id, case: result.id })),
      ...report.suites.flatMap(passedHookSteps),
    ]),
  };
}

/** Each step has a key under its hook's name, and one under each case in which it passed. */
function passedHookSteps({ id: suite, cases }: SuiteResult): string[] {
  const failed = new Set(
    cases
      .flatMap(({ failures, flaky_failures = [] }) => [...failures, ...flaky_failures])
      .flatMap(({ source, retry_stopped_at }) => [source, retry_stopped_at])
      .flatMap((place) => (place?.hook ? place.id : [])),
  );
  return cases.flatMap((result) =>
    result.steps.flatMap(({ id: step, hook, status }) =>
      hook && status === 'passed' && !failed.has(step)
        ? [hook, result.id].map((owner) => caseKey({ suite, case: owner, step }))
        : [],
    ),
  );
}

export function caseKey(ids: { suite: string; case: string; step?: string }): string {
  return `${ids.suite}:${ids.case}${ids.step ? `:${ids.step}` : ''}`;
}

/** Failures with the same owner, which is a case or one step of a hook, share an issue. */
export function ownerKey(finding: Finding): string {
  return caseKey(occurrenceOf(finding));
}

export function findingFingerprint(finding: Finding): string {
  return finding.failure.fingerprint;
}

export function occurrenceOf({ suite, result, failure, cases, runId }: Finding): Occurrence {
  const { hook, id: step } = failure.source;
  const ofHook = hook && { case: hook, step, cases: cases.slice(0, MOST_RECORDED_CASES).map(({ id }) => id) };
  return { fingerprint: failure.fingerprint, suite: suite.id, case: result.id, runId, ...ofHook };
}
