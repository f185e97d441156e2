import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import { labelOf } from '../../matching/element-label.ts';
import { polls } from '../../shared/time.ts';
import type { Resolved } from '../locate/resolve.ts';
import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
export const toggleAction: ElementHandler<'toggle'> = {
  purpose: () => 'toggle',
  perform: (driver, element, { on }) => toggle(driver, element, on),
};

export async function toggle(driver: Driver, element: Resolved, on: boolean | undefined): Promise<void> {
  const isOn = (): Promise<boolean | undefined> =>
    unlessGone(element.frame.page(), ask(element.frame, 'isChecked', element.handle));
  const before = element.checked;
  if (on !== undefined && before === on) return;
  const expected = `${labelOf(element)} to be ${before ? 'unchecked' : 'checked'}`;
  if (before && element.role === 'radio')
    throw broken(expected, 'a radio button cannot be unchecked', 'Choose another one of its group');
  await clickOn(driver, element);
  for await (const _ of polls(driver.settings.timeoutMs)) {
    // A box that was redrawn or taken off the page has had its effect.
    if ((await isOn()) !== before || !(await element.handle.evaluate((box) => box.isConnected).catch(() => false)))
      return;
  }
  throw broken(expected, 'a click did not change it');
}
