import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { Resolved } from '../locate/resolve.ts';
import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';

const MOST_TABS = 200;

export const focusAction: ElementHandler<'focus'> = {
  purpose: () => 'click',
  async perform(driver, element, { by }) {
    if (by === 'tab') return tabTo(driver, element);
    // A click would also set off a button, a link or a checkbox.
    if (by === 'click' || !/^(button|link|checkbox|radio|tab|menuitem|option)$/.test(element.role))
      return clickOn(driver, element);
    await driver.act(() => element.handle.focus());
    if (!(await hasFocus(element))) throw broken(`${labelOf(element)} to get the focus`, 'it does not take it');
  },
};

async function tabTo(driver: Driver, element: Resolved): Promise<void> {
  for (let presses = 0; !(await hasFocus(element)); presses++) {
    if (presses === MOST_TABS)
      throw broken(`${labelOf(element)} to get the focus`, `${MOST_TABS} presses of Tab do not reach it`);
    await driver.act(() => element.frame.page().keyboard.press('Tab'));
  }
}

function hasFocus({ handle }: Resolved): Promise<boolean> {
  return handle.evaluate((element: Element) => element.matches(':focus-within'));
}
