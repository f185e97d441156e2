import type { Page } from 'playwright-core';
import { Driver } from '../../browser/driver.ts';
import { scanPage } from '../../browser/scan.ts';
import { Tabs } from '../../browser/tabs.ts';
import { Traffic } from '../../browser/traffic.ts';
import { isAtRest } from '../../browser/waiting.ts';

/** A request that is open for longer than this is a long poll, and brings no element. */
const LONGEST_REQUEST = 10_000;

/** Tracks the requests of a page that the user's test opened. It only listens, and leaves dialogs, routes and tabs alone. */
export class PageMonitor {
  readonly driver: Driver;
  readonly #page: Page;
  readonly #startedAt = Date.now();
  #earlierRequests: Promise<unknown> | undefined;
  #haveEarlierEnded = false;

  constructor(page: Page, redact: (text: string) => string) {
    this.#page = page;
    const traffic = new Traffic(() => true, LONGEST_REQUEST, { keepsDetails: false });
    this.driver = new Driver(new Tabs(page), traffic, {
      timeoutMs: LONGEST_REQUEST,
      baseUrl: undefined,
      folder: undefined,
      ignoreRequests: [],
      redact,
    });
    page.on('request', (request) => traffic.started(request));
    page.on('response', (response) => traffic.answered(response));
    page.on('requestfinished', (request) => traffic.ended(request));
    page.on('requestfailed', (request) => traffic.ended(request));
    page.on('domcontentloaded', () => traffic.forget(page, this.driver.currentDocument()?.answeredAt ?? 0));
  }

  /** Why the page may still be loading, or undefined if it is idle. */
  async busyReason(): Promise<string | undefined> {
    this.#earlierRequests ??= this.#awaitEarlierRequests().finally(() => {
      this.#haveEarlierEnded = true;
    });
    const state = (await scanPage(this.#page, [], true))?.state;
    if (!state || state.busy) return state?.busy ?? 'it is navigating';
    const isEarlierOpen = !this.#haveEarlierEnded && Date.now() - this.#startedAt < LONGEST_REQUEST;
    return isEarlierOpen || !isAtRest(this.driver, state, 'absence') ? 'a request is open' : undefined;
  }

  /** Waits for requests that began before the listeners were added. Playwright can list them only from 1.56 on. */
  async #awaitEarlierRequests(): Promise<void> {
    const page: Pick<Page, 'waitForLoadState'> & Partial<Pick<Page, 'requests'>> = this.#page;
    try {
      if (!page.requests) return await page.waitForLoadState('networkidle', { timeout: LONGEST_REQUEST });
      const open = (await page.requests()).filter(
        (request) => /^(fetch|xhr|script)$/.test(request.resourceType()) && request.timing().responseEnd < 0,
      );
      await Promise.all(open.map((request) => request.response()));
    } catch {
      // The page has closed or never goes idle. The time limit covers both.
    }
  }
}
