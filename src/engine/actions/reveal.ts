import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { ElementHandler } from './handler.ts';
export const revealAction: ElementHandler<'reveal'> = {
  purpose: () => 'thing',
  whenMissing: (driver) => loadMore(driver).then(() => false),
  perform: async (driver, { frame, handle }) => await driver.act(() => ask(frame, 'bringIntoView', handle)),
};

/** A long list may load its items only as it is scrolled. */
async function loadMore(driver: Driver): Promise<void> {
  const page = driver.tabs.current;
  await driver.act(() => unlessGone(page, ask(page.mainFrame(), 'scrollAllDown')));
}
