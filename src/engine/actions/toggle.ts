import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import { settle } from '../../browser/waiting.ts';
import { labelOf } from '../../matching/element-label.ts';
import { locate, type Resolved } from '../locate/resolve.ts';
import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
import { expectEffect } from './read-back.ts';

export const toggleAction: ElementHandler<'toggle'> = {
  purpose: () => 'toggle',
  perform: (driver, element, { on }) => toggle(driver, element, on),
};

export async function toggle(driver: Driver, element: Resolved, on: boolean | undefined): Promise<void> {
  const before = element.checked;
  if (on !== undefined && element.isMixed) return toggleMixed(driver, element, on);
  if (on !== undefined && before === on) return;
  const expected = `${labelOf(element)} to be ${before ? 'unchecked' : 'checked'}`;
  if (before && element.role === 'radio')
    throw broken(expected, 'a radio button cannot be unchecked', 'Choose another one of its group');
  await clickOn(driver, element);
  await expectEffect(driver, {
    control: element,
    effect: { kind: 'checked', on: !before },
    missFor: (held) => ({ expected, observed: `a click did not change it for good: it is ${held}` }),
  });
}

/** A click ticks a half-ticked box on some pages, and clears it on others. */
async function toggleMixed(driver: Driver, element: Resolved, on: boolean): Promise<void> {
  await clickOn(driver, element);
  await settle(driver, 'presence', true);
  const again = await locate(driver, element.action, 'toggle');
  if (again.isMixed)
    throw broken(`${labelOf(element)} to be ${on ? 'checked' : 'unchecked'}`, 'after a click it is still half checked');
  await toggle(driver, again, on);
}
