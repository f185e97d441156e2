import type { Driver } from '../../browser/driver.ts';
import { type PageScan, scanPage, unlessGone } from '../../browser/scan.ts';
import { type Miss, Stop } from '../../browser/stop.ts';
import type { Check } from '../../language/types.ts';
import { polls } from '../../shared/time.ts';
import { expectationOf } from './expectation.ts';
import { type Observation, observe } from './observe.ts';

/** These hold on a page that has not loaded yet, so they count only once it has. */
const NEGATIVE = new Set<Check['kind']>([
  'absent_text',
  'element_absent',
  'count',
  'no_console_errors',
  'no_failed_requests',
]);

interface Trial {
  check: Check;
  last?: Observation;
  isOver: boolean;
}

/**
 * Waits for the checks to hold, and gives a miss for each one that does not.
 * They are tried side by side, so that one which waits does not make another miss a short-lived message.
 */
export async function verify(
  driver: Driver,
  checks: Check[],
  timeoutMs = driver.settings.timeoutMs,
): Promise<(Miss | undefined)[]> {
  const trials = checks.map((check): Trial => ({ check, isOver: false }));
  for await (const isLast of polls(timeoutMs)) {
    const open = trials.filter(({ isOver }) => !isOver);
    const page = driver.tabs.current;
    const calmBefore = { presence: driver.traffic.isCalm('presence'), absence: driver.traffic.isCalm('absence') };
    const scan = await scanPage(
      page,
      [],
      open.some(({ check }) => NEGATIVE.has(check.kind)),
    );
    if (!scan) continue;
    for (const trial of open) {
      const isNegative = NEGATIVE.has(trial.check.kind);
      const isReady = isNegative
        ? calmBefore.absence && driver.isAtRest(scan.state, 'absence')
        : calmBefore.presence && driver.isCalm(scan.state, 'presence');
      const now = await unlessGone(page, observe(driver, trial.check, scan).catch(asObservation));
      if (!now || page !== driver.tabs.current) continue;
      // What was true from the first look may be left over from before the step. What became true is the step's doing.
      const hasBecomeTrue = !isNegative && (trial.last?.holds === false || trial.check.kind === 'element_state');
      if (now.holds && /^(visible_text|element_visible|title)$/.test(trial.check.kind))
        driver.expectedDocument = driver.currentDocument();
      trial.last = isNegative && now.holds ? (doubt(driver, trial.check, scan, isLast) ?? now) : now;
      trial.isOver = Boolean(trial.last.isFinal) || (trial.last.holds && (isReady || hasBecomeTrue));
    }
    if (trials.every(({ isOver }) => isOver)) break;
  }
  return trials.map(({ check, last }) =>
    last?.holds
      ? undefined
      : {
          expected: expectationOf(check),
          observed: last?.observed ?? 'the page kept reloading',
          hint: last?.hint,
          notFiled: last?.notFiled,
        },
  );
}

/** Why finding nothing proves nothing. */
function doubt(driver: Driver, check: Check, { state }: PageScan, isLast: boolean): Observation | undefined {
  if (
    check.kind === 'no_console_errors' ||
    check.kind === 'no_failed_requests' ||
    (check.kind === 'count' && check.equals > 0)
  )
    return undefined;
  const trouble = driver.pageTrouble();
  if (trouble)
    return {
      holds: false,
      observed: trouble,
      hint: 'If that page is the right one, first expect something that it shows',
    };
  if (!isLast) return undefined;
  if (state.busy) return { holds: false, observed: `the page has not finished loading: ${state.busy}` };
  const request = driver.traffic.unanswered();
  if (!request || driver.ignores(request.url)) return undefined;
  return {
    holds: false,
    observed: `${request.method} ${request.url} has not been answered`,
    hint: 'Raise --timeout or, if that request is meant to stay open, list it under ignore_requests',
  };
}

/** A mistake in one check says nothing about the others. */
function asObservation(error: unknown): Observation {
  if (!(error instanceof Stop)) throw error;
  return { ...error.miss, holds: false, isFinal: true };
}
