// When a page has finished reacting to the last action.

import type { PageState } from '../matching/types.ts';
import { polls } from '../shared/time.ts';
import type { Driver } from './driver.ts';
import { scanPage } from './scan.ts';
import type { WaitingFor } from './traffic.ts';

/** How long the document must stay unchanged to be at rest. */
const UNCHANGED_MS = 50;
/** A timer or change that comes later than this after the last activity is not a reaction to it. */
const REACTION_MS = 300;

/** How long a page must stay at rest before a miss counts as final, where the driver gives up early. */
const GIVE_UP_MS = 200;

/** No response, tab or document that the last action asked for is still to come. */
export function isCalm({ traffic, tabs }: Driver, state: PageState, waitingFor: WaitingFor): boolean {
  return !state.isParsing && traffic.isCalm(waitingFor) && !tabs.isAwaiting(state.lastTabOpened);
}

/** Calm, and also no short timer is running, nothing is changing and no loading indicator shows. */
export function isAtRest(driver: Driver, state: PageState, waitingFor: WaitingFor): boolean {
  const now = Date.now();
  const { actionStartedAt, lastActivity } = driver.traffic;
  const isStill = now - Math.max(state.lastChange, lastActivity) >= UNCHANGED_MS || now - lastActivity > REACTION_MS;
  const hasTimer = state.timers.some((setAt) => setAt >= actionStartedAt - 5 && setAt <= lastActivity + REACTION_MS);
  const isBusy = state.busy !== undefined && (waitingFor === 'absence' || now - lastActivity < 2000);
  return isCalm(driver, state, waitingFor) && isStill && !hasTimer && !isBusy;
}

/**
 * Waits until the page is calm or, with `rest`, at rest. At the time-out it gives up without an error, unless a `timeout`
 * left it less time than usual to come to rest: what is then read from the page would be read too early.
 */
export async function settle(driver: Driver, waitingFor: WaitingFor, rest = false): Promise<void> {
  const { timeoutMs } = driver.settings;
  for await (const _ of polls(timeoutMs)) {
    const wasCalm = driver.traffic.isCalm(waitingFor);
    const scan = await scanPage(driver.tabs.current, [], rest);
    if (scan && wasCalm && (rest ? isAtRest(driver, scan.state, waitingFor) : isCalm(driver, scan.state, waitingFor)))
      return;
  }
  if (rest && driver.deadline.hasCutShort(timeoutMs)) throw driver.deadline.overtime();
}

/** Gives a test to call after each look that found nothing. It says whether waiting longer is pointless. */
export function givingUp(driver: Driver): (state: PageState) => boolean {
  let restingSince: number | undefined;
  return (state) => {
    restingSince =
      driver.givesUpAtRest && isAtRest(driver, state, 'absence') ? (restingSince ?? Date.now()) : undefined;
    return restingSince !== undefined && Date.now() - restingSince >= GIVE_UP_MS;
  };
}

/** Like `polls`, up to the step's time-out. Where the driver gives up early, the last poll comes with the page's rest. */
export async function* pollsOnPage(driver: Driver): AsyncGenerator<boolean> {
  const givesUp = givingUp(driver);
  for await (const isLast of polls(driver.settings.timeoutMs)) {
    yield isLast;
    const scan = driver.givesUpAtRest && !isLast && (await scanPage(driver.tabs.current, [], true));
    if (scan && givesUp(scan.state)) return yield true;
  }
}
