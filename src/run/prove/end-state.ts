// Looks at the page that a case has left, without changing it for `after_each` and the next case.
import type { Driver } from '../../browser/driver.ts';
import { scanPage } from '../../browser/scan.ts';
import type { Session } from '../../browser/session.ts';
import { restoreTabStorage, storageOf } from '../../browser/storage.ts';
import { settle } from '../../browser/waiting.ts';
import { polls } from '../../shared/time.ts';

/** A little more than the longest timer that a page's state lists. */
const LONGEST_DEBOUNCE_MS = 2600;

/** Also waits for a timer that an earlier step than the last has set, since it may still send a write. */
export async function untilAtRest(driver: Driver): Promise<void> {
  const endedAt = Date.now();
  for await (const _ of polls(LONGEST_DEBOUNCE_MS)) {
    const scan = await scanPage(driver.tabs.current, []);
    if (scan && !scan.state.timers.some((setAt) => setAt <= endedAt)) break;
  }
  await settle(driver, 'presence', true);
}

/** Does the work with the current page loaded again in a second tab. The answer to a form is not asked for again. */
export async function whileReloaded<T>({ driver, context }: Session, work: () => Promise<T>): Promise<T | undefined> {
  const page = driver.tabs.current;
  const loadedBy = driver.currentDocument()?.method ?? 'GET';
  if (loadedBy !== 'GET' || !page.url().startsWith('http')) return undefined;
  const storage = await storageOf(page);
  const { notes, expectedDocument } = driver;
  const earlier = new Set(driver.traffic.exchanges);
  driver.notes = [];
  const tab = await context.newPage();
  try {
    await restoreTabStorage(tab, storage);
    await tab.goto(page.url(), { waitUntil: 'domcontentloaded' });
    await settle(driver, 'absence', true);
    return await work();
  } finally {
    await tab.close();
    Object.assign(driver, { notes, expectedDocument });
    driver.traffic.exchanges = driver.traffic.exchanges.filter((exchange) => earlier.has(exchange));
  }
}
