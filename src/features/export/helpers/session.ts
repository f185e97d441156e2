// Sets up a browser context, and wraps the actions and cases that run in it.

import { type BrowserContext, test } from '@playwright/test';
import { shiftClock } from '../../../browser/clock.ts';
import { type Answer, answerNativeDialogs, nativeDialogs, notices, record } from './events.ts';
import { watchPage } from './page-watcher.ts';
import { NOTICES } from './selectors.ts';
import { expect, TIMEOUT } from './settings.ts';
import { followTabs, openFirstTab } from './tabs.ts';
import { applyTimeLeft } from './time-limits.ts';
import { pendingRequests, requestCounts, trackRequests, waitForRequests } from './waiting.ts';

export async function startSession(context: BrowserContext): Promise<void> {
  context.setDefaultTimeout(TIMEOUT);
  followTabs(context);
  answerNativeDialogs(context);
  trackRequests(context);
  await context.exposeFunction('reportNotice', (text: string) => record(context, notices, text));
  await context.addInitScript(watchPage, NOTICES);
  await openFirstTab(context);
}

export async function startClock(context: BrowserContext, time: string): Promise<void> {
  await context.addInitScript(shiftClock, Date.parse(time) - Date.now());
}

/** Does something to the page, gives its native dialogs these answers, and lets its requests finish. */
export async function act(action: () => Promise<unknown>, answers: Answer[] = []): Promise<void> {
  for (const [request, isOverdue] of pendingRequests) if (isOverdue) pendingRequests.delete(request);
  applyTimeLeft();
  notices.length = 0;
  requestCounts.clear();
  Object.assign(nativeDialogs, { planned: answers, given: [] });
  await action();
  await waitForRequests();
}

/** Without its headers an origin may answer with a login page, on which a check for absence would hold. */
export async function refuseOrigins(context: BrowserContext, addresses: () => string[]): Promise<void> {
  await context.route(
    (url) => addresses().some((address) => new URL(address).origin === url.origin),
    (route) => {
      expect.soft(new URL(route.request().url()).origin, 'Not exported: the headers for this origin').toBeUndefined();
      return route.abort();
    },
  );
}

export const failedInQuarantine = new Set<string>();

/** A quarantined case runs, since later ones may need what it does, but its failure counts as a skip. */
export async function quarantined(id: string, reason: string, steps: () => Promise<void>): Promise<void> {
  await steps().catch((error: Error) => {
    failedInQuarantine.add(id);
    test.skip(true, `Quarantined (${reason}): ${error.message}`);
  });
}
