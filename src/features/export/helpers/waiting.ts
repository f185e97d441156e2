// Knows which requests are pending, and waits for the page to be idle.

import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page, Request } from '@playwright/test';
import type { WatchedWindow } from './page-watcher.ts';
import { ignoredRequests } from './settings.ts';
import { page } from './tabs.ts';
import { timeLeft } from './time-limits.ts';

/** Requests that have not finished. The value is true once a wait for the request has timed out. */
export const pendingRequests = new Map<Request, boolean>();

/** How often each request has been sent since the last action. */
export const requestCounts = new Map<string, number>();

/** The tabs whose document came with an error status, and on which nothing expected has been found. */
export const errorPages = new Map<Page, number>();

/** The requests that a mock has answered. They are not the app's failures. */
export const mockedRequests = new Set<Request>();

export function trackRequests(context: BrowserContext): void {
  pendingRequests.clear();
  requestCounts.clear();
  context.on('request', (request) => {
    if (!/document|script|xhr|fetch/.test(request.resourceType()) || isIgnored(request.url())) return;
    const key = (request.url() + (request.postData() ?? '')).replace(/\d{10,}/g, '');
    const times = (requestCounts.get(key) ?? 0) + 1;
    requestCounts.set(key, times);
    // A request that keeps being repeated is polling, which is not waited for.
    if (times <= 3) pendingRequests.set(request, false);
  });
  context.on('requestfinished', (request) => pendingRequests.delete(request));
  context.on('requestfailed', (request) => pendingRequests.delete(request));
  context.on('response', (response) => {
    const [request, status] = [response.request(), response.status()];
    // A stream, or a body that the page never reads, does not finish.
    setTimeout(() => pendingRequests.delete(request), 2000).unref();
    if (!request.isNavigationRequest()) return;
    const note = (tab: Page) => {
      if (request.frame() !== tab.mainFrame()) return;
      if (status >= 400 && status !== 403 && !mockedRequests.has(request) && !isIgnored(request.url()))
        errorPages.set(tab, status);
      else errorPages.delete(tab);
    };
    try {
      note(request.frame().page());
    } catch {
      // A new tab's first response arrives before Playwright has a Page for it.
      context.once('page', note);
    }
  });
}

export function isIgnored(url: string): boolean {
  return url.endsWith('/favicon.ico') || ignoredRequests().some((part) => part && url.includes(part));
}

export async function waitForRequests(): Promise<void> {
  const deadline = Date.now() + timeLeft();
  // A response often starts the next request, so the network must be idle three times in a row.
  for (let quiet = 0; quiet < 3; quiet = [...pendingRequests.values()].includes(false) ? 0 : quiet + 1) {
    if (Date.now() > deadline) for (const request of pendingRequests.keys()) pendingRequests.set(request, true);
    await sleep(25);
  }
  await page.waitForLoadState('domcontentloaded');
}

/** Waits for requests and short timers. A page that polls always has another timer, hence the limit. */
export async function waitUntilIdle(): Promise<void> {
  for (let round = 0; round < 3; round++) {
    await waitForRequests();
    const due = await page
      .evaluate(() => ((window as unknown as WatchedWindow).timersDueAt ?? 0) - Date.now())
      .catch(() => 0);
    if (due < -50) return;
    await sleep(Math.max(due, 0) + 50);
  }
  await waitForRequests();
}
