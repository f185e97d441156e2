import type { Page } from 'playwright-core';

/** How long a tab that a page asked for may take to show itself. It may never come: a download opens none. */
const OPENING = 2000;

/** Waits for the page that another tab has opened this one for. A script may also leave it blank, and write into it. */
export async function firstPageOf(tab: Page): Promise<void> {
  if (!(await tab.opener())) return;
  await tab
    .waitForURL(({ href }) => href !== 'about:blank', { waitUntil: 'commit', timeout: OPENING })
    .catch(() => undefined);
}

/** A session's tabs. Steps go to the one that was opened last, and back to the one before when that closes. */
export class Tabs {
  /** In the order in which they were opened. */
  #open: Page[];
  /** The current one last. */
  #used: Page[];
  #lastOpenedAt = 0;

  constructor(first: Page) {
    this.#open = [first];
    this.#used = [first];
  }

  /** Once all are closed it is a closed page, on which everything fails with a clear error. */
  get current(): Page {
    return this.#used.findLast((page) => !page.isClosed()) ?? (this.#used.at(-1) as Page);
  }

  get all(): Page[] {
    return this.#open.filter((page) => !page.isClosed());
  }

  get previous(): Page | undefined {
    return this.#used.filter((page) => !page.isClosed()).at(-2);
  }

  opened(page: Page): void {
    this.#open.push(page);
    this.#lastOpenedAt = Date.now();
    this.use(page);
  }

  use(page: Page): void {
    this.#used = [...this.#used.filter((other) => other !== page), page];
  }

  /** The page asked for a tab at that time, and it has yet to arrive. */
  isAwaiting(askedAt: number): boolean {
    return askedAt > this.#lastOpenedAt + 5 && Date.now() - askedAt < OPENING;
  }
}
