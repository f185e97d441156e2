import type { Driver } from '../../browser/driver.ts';
import { type PageScan, unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { ActionOf } from '../../language/types.ts';
import type { Query } from '../../matching/types.ts';
import { scrollToFind } from '../virtual-lists.ts';
import type { ElementHandler } from './handler.ts';
export const revealAction: ElementHandler<'reveal'> = {
  purpose: () => 'thing',
  whenMissing: (driver, action, scan) => scrollOn(driver, action, scan).then(() => false),
  perform: async (driver, { frame, handle }) => await driver.act(() => ask(frame, 'bringIntoView', handle)),
};

/** A virtual list draws only what is in view, and an endless one loads its items as it is scrolled. */
async function scrollOn(driver: Driver, { target }: ActionOf<'reveal'>, scan: PageScan): Promise<void> {
  const page = driver.tabs.current;
  const queries = target.readings.map((reading): Query => ({ reading, purpose: 'thing' }));
  await driver.act(async () => {
    if (!(await scrollToFind(driver, scan, queries))) await unlessGone(page, ask(page.mainFrame(), 'scrollAllDown'));
  });
}
