import { browsersOf, isOnlyChromium } from './browsers.ts';
import {
  browserOf,
  type CaseResult,
  type CaseStatus,
  casesOf,
  type Failure,
  type Report,
  type SuiteResult,
} from './report.ts';

export interface FailureInBrowser {
  suite: SuiteResult;
  /** The case whose steps and evidence are shown. */
  result: CaseResult;
  failure: Failure;
  /** Every case that met it. Only a hook's failure can have several. */
  cases: CaseResult[];
}

export interface DistinctFailure extends FailureInBrowser {
  /** The failure as each browser met it. */
  inBrowsers: FailureInBrowser[];
}

type FailureList = 'failures' | 'flaky_failures';

const MOST_NAMED_CASES = 5;

/** A run's failures in order, each once, however many browsers met it, and for a hook however many cases. */
export function distinctFailures(report: Report, list: FailureList = 'failures'): DistinctFailure[] {
  const groups = new Map<string, FailureInBrowser[]>();
  for (const entry of failuresInBrowsers(report, list)) {
    const { suite, result, failure } = entry;
    // A browser that crashed at the same step has not shown the app's bug.
    const key = JSON.stringify([suite.id, failure.source.hook ?? result.id, failure.fingerprint, failure.not_filed]);
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  return [...groups.values()].map((inBrowsers) => {
    const shown = inBrowsers.reduce((best, next) => (weightOf(next) > weightOf(best) ? next : best));
    const byId = new Map(inBrowsers.flatMap(({ cases }) => cases).map((result) => [result.id, result]));
    return { ...shown, cases: [...byId.values()], inBrowsers };
  });
}

function failuresInBrowsers(report: Report, list: FailureList): FailureInBrowser[] {
  const found = new Map<string | number, FailureInBrowser>();
  for (const { suite, result } of casesOf(report)) {
    for (const failure of result[list] ?? []) {
      const key = failure.source.hook ? `${browserOf(result)} ${failure.fingerprint}` : found.size;
      const known = found.get(key);
      const next = { suite, result, failure, cases: known?.cases ?? [] };
      next.cases.push(result);
      if (!known || weightOf(next) > weightOf(known)) found.set(key, next);
    }
  }
  return [...found.values()];
}

/** A failure is shown with a result in which it can be filed, fails the run, was confirmed and was diagnosed. */
function weightOf({ result, failure }: FailureInBrowser): number {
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

/** The browsers that met the failures, unless their suites ran only in Chromium. */
export function describeBrowsers(...failures: DistinctFailure[]): string | undefined {
  if (failures.every(({ suite }) => isOnlyChromium(browsersOf(suite.cases)))) return undefined;
  return browsersOf(failures.flatMap(({ inBrowsers }) => inBrowsers.map(({ result }) => result))).join(', ');
}
