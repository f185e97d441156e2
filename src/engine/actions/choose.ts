import type { Driver } from '../../browser/driver.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { Resolved } from '../locate/resolve.ts';
import { clickOption } from '../widgets/option.ts';
import { click } from './click.ts';
import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
import { expectOutcome } from './read-back.ts';
import { select } from './select.ts';
import { toggle } from './toggle.ts';
export const chooseAction: ElementHandler<'choose'> = {
  purpose: () => 'choose',
  perform: choose,
};

/** "Choose X", where X may be a radio button, a checkbox, a list's option or anything to click. */
async function choose(driver: Driver, element: Resolved): Promise<void> {
  if (element.role === 'checkbox' || element.role === 'radio') return toggle(driver, element, true);
  const list =
    element.role === 'option'
      ? (await element.handle.evaluateHandle((option: Element) => option.closest('select'))).asElement()
      : null;
  if (element.role === 'button' && element.checked === false) return press(driver, element);
  if (!list) return element.role === 'option' ? clickOption(driver, undefined, element) : click(driver, element, {});
  return select(driver, { ...element, handle: list, role: 'select', info: undefined }, { values: [element.name] });
}

/** One of a group of toggle buttons, such as sizes. */
async function press(driver: Driver, button: Resolved): Promise<void> {
  await clickOn(driver, button);
  await expectOutcome(driver, button, 'selected', {
    expected: `${labelOf(button)} to be selected`,
    observed: 'a click did not select it',
  });
}
