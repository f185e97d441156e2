import type { Driver } from '../browser/driver.ts';
import { type PageScan, unlessGone } from '../browser/scan.ts';
import { ask } from '../browser/toolkit.ts';
import type { Query } from '../matching/types.ts';

/** Scrolls the page's virtual lists until one has drawn what a query asks for, and says whether one has. */
export async function scrollToFind(driver: Driver, { frames }: PageScan, queries: Query[]): Promise<boolean> {
  for (const frame of frames)
    if (await unlessGone(frame.page(), ask(frame, 'scrollToFind', queries, driver.settings.timeoutMs * 0.8)))
      return true;
  return false;
}
