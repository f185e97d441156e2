import type { ElementHandle, Frame, JSHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import type { ClickPoint } from '../../browser/in-page/click-point.ts';
import { askHandle } from '../../browser/toolkit.ts';
import type { ActionOf } from '../../language/types.ts';
import type { Resolved } from '../locate/resolve.ts';
import { noteInput } from './last-input.ts';

export type ClickStyle = Pick<ActionOf<'click'>, 'button' | 'count' | 'modifier'>;
type ClickOptions = NonNullable<Parameters<ElementHandle['click']>[0]>;

/** Clicks where a person would: on a styled checkbox's label, beside the link in it, on an item's title. */
export async function clickOn(
  driver: Driver,
  element: Pick<Resolved, 'handle' | 'frame' | 'role' | 'isExposed'> & Partial<Pick<Resolved, 'identity'>>,
  how: ClickStyle = {},
): Promise<void> {
  await driver.elements.add(element);
  const { handle, position } =
    element.isExposed || (/^(button|link|tab|menuitem)$/.test(element.role) && element.identity?.role !== 'treeitem')
      ? { handle: element.handle, position: undefined }
      : await clickPoint(element.frame, element.handle);
  const page = element.frame.page();
  const options = {
    position,
    button: how.button,
    delay: how.count ? 0 : driver.effects.clickMs,
    modifiers: how.modifier && [how.modifier],
    timeout: driver.settings.timeoutMs,
  };
  try {
    await driver.act(() => (how.count ? handle.dblclick(options) : clickOrTap(driver, handle, options)));
    if (/textbox|combobox/.test(element.role) && !how.count) noteInput(driver, 'click in field');
  } catch (error) {
    // A pop-up's own button may close it.
    if (!page.isClosed() || driver.tabs.all.length === 0) throw error;
  }
}

/** On a touch device, a plain click is a tap. A finger has no second button and holds no key, so those stay clicks. */
export function clickOrTap(driver: Driver, handle: ElementHandle, options: ClickOptions): Promise<void> {
  const { position, timeout, button, modifiers, clickCount } = options;
  const isTap = driver.settings.hasTouch && !button && !modifiers && !clickCount;
  return isTap ? handle.tap({ position, timeout }) : handle.click(options);
}

export async function clickPoint(
  frame: Frame,
  element: ElementHandle,
  finder: 'clickPointOf' | 'surfaceOf' = 'clickPointOf',
): Promise<{ handle: ElementHandle; position?: { x: number; y: number } }> {
  return unpackPoint(await askHandle(frame, finder, element));
}

export async function unpackPoint(
  point: JSHandle<ClickPoint>,
): Promise<{ handle: ElementHandle; position?: { x: number; y: number } }> {
  const [handle, position] = await Promise.all([
    point.evaluateHandle((found) => found.element),
    point.evaluate((found) => found.position),
  ]);
  return { handle, position };
}
