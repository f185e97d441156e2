// Whether the current page is one of the app's own, and not an error page or a login wall.

import type { Driver } from './driver.ts';
import { knownWallAt } from './login-wall.ts';
import { BLOCKED, ERROR_PAGE } from './net-errors.ts';
import type { Miss } from './stop.ts';

/** Why the current page is not a real page of the app. A 403 is a real page, since apps use it to refuse access. */
export function pageProblem(driver: Driver): string | undefined {
  const page = driver.currentDocument();
  if (page && page !== driver.expectedDocument) {
    const { status = 0, url, isOwn } = page;
    if (status >= 400 && status !== 403 && !driver.log.ignores(url)) return `${url} answered ${status}`;
    if (!driver.hasSeenApp && (isOwn ? status === 403 : wasRedirected(driver)))
      return `none of the app's pages has loaded, only ${url}`;
  }
  // Firefox shows no error page for an address that the origin guard has refused.
  const isRefused = BLOCKED.test(driver.traffic.exchanges.findLast(({ isPage }) => isPage)?.error ?? '');
  return isRefused || ERROR_PAGE.test(driver.tabs.current.url()) ? 'the browser could not load the page' : undefined;
}

/** The last page to be asked for came from a mock, or could not load for being offline. */
export function isPageSimulated({ traffic }: Driver): boolean {
  return traffic.exchanges.findLast(({ isPage }) => isPage)?.simulated !== undefined;
}

function wasRedirected({ traffic }: Driver): boolean {
  return traffic.exchanges.some(({ isPage, isOwn, status = 0 }) => isPage && isOwn && status >= 300 && status < 400);
}

/** The hosting service's login page, if the app's address led to one. */
export function knownWall({ hasSeenApp, traffic }: Driver): Miss | undefined {
  if (hasSeenApp) return undefined;
  return traffic.exchanges.flatMap(({ isPage, url }) => (isPage && knownWallAt(url)) || [])[0];
}

/** The app answered the last step with a server error or an exception, so a miss is not due to the test's wording. */
export function hasAppFailed({ log, stepActedAt }: Driver): boolean {
  const serverErrors = log.failedRequests().filter(({ status = 0 }) => status >= 500);
  const isNew = (times: number[]): boolean => times.length > 0 && times.every((at) => at >= stepActedAt);
  return isNew(serverErrors.map(({ startedAt }) => startedAt)) || isNew(log.pageErrors.map(({ at }) => at));
}
