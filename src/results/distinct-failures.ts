import { type CaseResult, type CaseStatus, casesOf, type Failure, type Report, type SuiteResult } from './report.ts';

export interface DistinctFailure {
  suite: SuiteResult;
  /** The case whose steps and evidence are shown. */
  result: CaseResult;
  failure: Failure;
  /** Every case that met it. Only a hook's failure can have several. */
  cases: CaseResult[];
}

const MOST_NAMED_CASES = 5;

/** A run's failures in order, with that of a hook once, however many cases met it. */
export function distinctFailures(report: Report, list: 'failures' | 'flaky_failures' = 'failures'): DistinctFailure[] {
  const found = new Map<string | number, DistinctFailure>();
  for (const { suite, result } of casesOf(report)) {
    for (const failure of result[list] ?? []) {
      const key = failure.source.hook ? failure.fingerprint : found.size;
      const known = found.get(key);
      const next = { suite, result, failure, cases: known?.cases ?? [] };
      next.cases.push(result);
      if (!known || weightOf(next) > weightOf(known)) found.set(key, next);
    }
  }
  return [...found.values()];
}

/** A hook's failure is shown with a case in which it can be filed, fails the run, was confirmed and was diagnosed. */
function weightOf({ result, failure }: DistinctFailure): number {
  const merits = [!failure.not_filed, !result.quarantine, failure.confirmed, failure.diagnosis];
  return merits.reduce((sum: number, merit) => 2 * sum + Number(Boolean(merit)), 0);
}

/** The hook's name, or the case's title. */
export function ownerOf({ result, failure }: Pick<DistinctFailure, 'result' | 'failure'>): string {
  return failure.source.hook ?? result.title;
}

/** A case's own failure decides the case's status, so that of a hook is taken from its step. */
export function statusOf({ result, failure: { source } }: DistinctFailure): CaseStatus {
  const step = source.hook && result.steps.find(({ id }) => id === source.id);
  return step?.status === 'failed' || step?.status === 'broken' ? step.status : result.status;
}

/** For a hook's failure, the cases that met it. */
export function describeCases({ failure, cases }: DistinctFailure): string | undefined {
  if (!failure.source.hook) return undefined;
  const named = cases.slice(0, MOST_NAMED_CASES).map(({ title }) => `“${title}”`);
  return named.join(', ') + (cases.length > named.length ? ` and ${cases.length - named.length} more` : '');
}
