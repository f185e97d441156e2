import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import { isAtRest } from '../../browser/waiting.ts';
import type { ActionOf } from '../../language/types.ts';
import { labelOf } from '../../matching/element-label.ts';
import { polls } from '../../shared/time.ts';
import type { Resolved } from '../locate/resolve.ts';
import { disclose, discloseByTitle } from './disclose.ts';
import type { ElementHandler } from './handler.ts';
import type { ClickStyle } from './pointer.ts';
import { clickOn } from './pointer.ts';
import { expectOutcome, expectReaction, hasReacted } from './read-back.ts';
import { selectWord } from './select-word.ts';
import { toggle } from './toggle.ts';
export const clickAction: ElementHandler<'click'> = {
  purpose: ({ count, button }) => (count || button ? 'thing' : 'click'),
  async whenMissing(driver, action, { state, frames }) {
    const isUnusual = action.count || action.outcome === 'expanded' || action.outcome === 'collapsed';
    if (!isUnusual || !isAtRest(driver, state, 'presence')) return false;
    return action.count ? selectWord(driver, action, frames) : discloseByTitle(driver, action);
  },
  perform: (driver, element, action) =>
    element.role === 'radio' && !action.count && !action.button
      ? toggle(driver, element, true)
      : click(driver, element, action),
};

export async function click(
  driver: Driver,
  element: Resolved,
  how: ClickStyle & Pick<ActionOf<'click'>, 'outcome'>,
): Promise<void> {
  // A native list opens outside the page, where it would swallow the next click. The choice that follows needs no
  // opening.
  if (element.role === 'select' && (await element.handle.isVisible())) return driver.act(() => element.handle.focus());
  const { outcome } = how;
  if (outcome === 'expanded' || outcome === 'collapsed') return disclose(driver, element, outcome);
  const isTab = element.role === 'tab' || element.action.target.readings.some(({ kind }) => kind === 'tab');
  const isUnselectedTab =
    isTab && (await unlessGone(element.frame.page(), ask(element.frame, 'isSelected', element.handle))) === false;
  const address = driver.tabs.current.url();
  await clickOn(driver, element, how);
  const { phrase } = element.action.target;
  const wanted = outcome ?? (isUnselectedTab ? 'selected' : undefined);
  if (wanted) {
    const miss = {
      expected: `${phrase} to ${wanted === 'closed' ? 'close it' : `be ${wanted}`}`,
      observed: `a click on the ${labelOf(element)} did not do that`,
    };
    const showsState = wanted === 'closed' || element.checked !== undefined;
    return showsState ? expectOutcome(driver, element, wanted, miss) : expectReaction(driver, element, address, miss);
  }
  if (!element.inert || element.role === 'heading') return;
  // Nothing marks this text as clickable, so the click counts only if the page reacts to it.
  for await (const _ of polls(Math.min(1000, driver.settings.timeoutMs))) {
    if (await hasReacted(driver, element, address, true)) return;
    if (await unlessGone(element.frame.page(), ask(element.frame, 'showsMenuOnHover', element.handle))) return;
  }
  throw broken(
    `${phrase} to be something to click`,
    `the page has only the ${labelOf(element)}, and a click on it does nothing`,
  );
}
