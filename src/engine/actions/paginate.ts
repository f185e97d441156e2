import type { ElementHandle, Frame } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import type { PagerState } from '../../browser/in-page/page-turns.ts';
import type { Turn } from '../../browser/in-page/pagers.ts';
import { scanPage, unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import type { ActionOf, Target } from '../../language/types.ts';
import { polls } from '../../shared/time.ts';
import { locate } from '../locate/resolve.ts';
import { clickOn } from './pointer.ts';
import { hasReacted } from './read-back.ts';

const MOST_CLICKS = 60;

type Seen = PagerState & { frame: Frame };

/** Turns to a page of a table or list, by way of other pages if the pager does not show its number. */
export async function paginateAction(driver: Driver, { to, within }: ActionOf<'paginate'>): Promise<void> {
  const expected = `${typeof to === 'number' ? `page ${to}` : `the ${to} page`}${within ? ` of ${within.phrase}` : ''}`;
  let state = await awaitPager(driver, within, ({ count }) => count === 1);
  if (state.count === 0) throw broken(expected, `${within ? 'it' : 'the page'} has no pager`);
  if (state.count > 1)
    throw broken(expected, `the page has ${state.count} pagers`, "Say which, as in: … of the 'Orders' table");
  if (typeof to === 'number' && to > (state.total ?? to)) throw broken(expected, `there are ${state.total} pages`);
  for (let clicks = 0; !hasArrived(state, to, clicks); clicks++) {
    const { frame, current, text } = state;
    const isPastEnd = (to === 'next' || (typeof to === 'number' && to > (current ?? to))) && state.isAtEnd;
    const handle =
      isPastEnd || clicks === MOST_CLICKS ? null : (await askHandle(frame, 'controlTowards', to)).asElement();
    if (!handle) throw broken(expected, `the pager does not lead there${current ? ` from page ${current}` : ''}`);
    const address = frame.page().url();
    await clickOn(driver, { handle, frame, role: 'button' });
    await settle(driver, 'presence', true);
    // A pager that has only arrows looks the same on each page.
    const hasTurned = async (now: Seen): Promise<boolean> =>
      now.count > 0 && (now.text !== text || (!/\d/.test(text ?? '') && (await hasReacted(driver, now, address))));
    state = await awaitPager(driver, within, hasTurned);
    if (!(await hasTurned(state))) throw broken(expected, `a click on the pager did not turn the page`);
    const step = to === 'next' ? 1 : to === 'previous' ? -1 : 0;
    if (step && current && state.current && state.current !== current + step)
      throw broken(expected, `the pager went from page ${current} to page ${state.current}`);
  }
}

function hasArrived({ current, isAtStart, isAtEnd }: PagerState, to: number | Turn, clicks: number): boolean {
  if (to === 'next' || to === 'previous') return clicks > 0;
  return to === 'last' ? isAtEnd === true : to === 'first' || to === 1 ? isAtStart === true : current === to;
}

/** Looks until the test holds, and gives the last state seen. */
async function awaitPager(
  driver: Driver,
  within: Target | undefined,
  test: (state: Seen) => boolean | Promise<boolean>,
): Promise<Seen> {
  let state: Seen = { count: 0, frame: driver.tabs.current.mainFrame() };
  for await (const _ of polls(driver.settings.timeoutMs)) {
    // The table may be drawn again with each page.
    const place = within && (await locate(driver, { type: 'reveal', target: within }, 'area'));
    const frames = place ? [place.frame] : ((await scanPage(driver.tabs.current, []))?.frames ?? []);
    const seen = await Promise.all(frames.map((frame) => lookIn(frame, place?.handle)));
    const count = seen.reduce((sum, one) => sum + one.count, 0);
    state = { ...(seen.find((one) => one.count > 0) ?? { frame: state.frame }), count };
    if (await test(state)) break;
  }
  return state;
}

async function lookIn(frame: Frame, place: ElementHandle | undefined): Promise<Seen> {
  const look = async (): Promise<PagerState> =>
    ask(frame, 'pagerState', place ?? ((await frame.locator(':root').elementHandle()) as ElementHandle));
  return { count: 0, ...(await unlessGone(frame.page(), look())), frame };
}
