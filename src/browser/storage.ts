import type { BrowserContext, Page } from 'playwright-core';

/** The state that a signed-in session passes to others. It is never written to disk. */
export interface Storage {
  /** Cookies, localStorage and IndexedDB. */
  state: Awaited<ReturnType<BrowserContext['storageState']>>;
  /** sessionStorage, which belongs to the tab and so is not in `state`. */
  tab: { origin: string; entries: [string, string][] };
}

export async function storageOf(page: Page): Promise<Storage> {
  const [state, tab] = await Promise.all([
    page.context().storageState({ indexedDB: true }),
    page.evaluate(() => ({ origin, entries: origin === 'null' ? [] : Object.entries<string>(sessionStorage) })),
  ]);
  return { state, tab };
}

export async function restoreTabStorage(page: Page, { tab }: Storage): Promise<void> {
  if (tab.entries.length === 0) return;
  const script = await page.addInitScript((saved) => {
    if (origin === saved.origin && window === top)
      for (const [key, value] of saved.entries) sessionStorage.setItem(key, value);
  }, tab);
  // Only once, or signing out would not last beyond the next page.
  const removeOnArrival = (): void => {
    if (!page.url().startsWith(`${tab.origin}/`)) return;
    page.off('domcontentloaded', removeOnArrival);
    script.dispose().catch(() => undefined);
  };
  page.on('domcontentloaded', removeOnArrival);
}
