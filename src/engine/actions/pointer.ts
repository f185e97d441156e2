import type { ElementHandle, Frame } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { scanPage, unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import type { ElementAction, Target } from '../../language/types.ts';
import { labelOf } from '../../matching/element-label.ts';
import { polls } from '../../shared/time.ts';
import { type Resolved, resolve } from '../locate/resolve.ts';

type Click = Partial<Omit<Extract<ElementAction, { type: 'click' }>, 'type' | 'target'>>;

/** Clicks where a person would: on a styled checkbox's label, beside the link in it, on an item's title. */
export async function clickOn(
  driver: Driver,
  element: Pick<Resolved, 'handle' | 'frame' | 'role' | 'isExposed'>,
  how: Click = {},
): Promise<void> {
  const { handle, position } =
    element.isExposed || /^(button|link|tab|menuitem)$/.test(element.role)
      ? { handle: element.handle, position: undefined }
      : await clickPoint(element.frame, element.handle);
  const page = element.frame.page();
  const options = {
    position,
    button: how.button,
    modifiers: how.modifier && [how.modifier],
    timeout: driver.settings.timeoutMs,
  };
  try {
    await driver.act(() => (how.count ? handle.dblclick(options) : handle.click(options)));
  } catch (error) {
    // A pop-up's own button may close it.
    if (!page.isClosed() || driver.tabs.all.length === 0) throw error;
  }
}

async function clickPoint(
  frame: Frame,
  element: ElementHandle,
): Promise<{ handle: ElementHandle; position?: { x: number; y: number } }> {
  const point = await askHandle(frame, 'clickPointOf', element);
  const [handle, position] = await Promise.all([
    point.evaluateHandle((found) => found.element),
    point.evaluate((found) => found.position),
  ]);
  return { handle, position };
}

export async function click(driver: Driver, element: Resolved, how: Click): Promise<void> {
  // A native list opens outside the page, where it would swallow the next click. The choice that follows needs no opening.
  if (element.role === 'select' && (await element.handle.isVisible())) return driver.act(() => element.handle.focus());
  await clickOn(driver, element, how);
  if (!element.inert || element.role === 'heading') return;
  // Nothing said that this text can be clicked, so the page has to show that it was.
  const { actionStartedAt } = driver.traffic;
  for await (const _ of polls(Math.min(1000, driver.settings.timeoutMs))) {
    const scan = await scanPage(driver.tabs.current, []);
    const hasReacted =
      !scan ||
      element.frame.page() !== driver.tabs.current ||
      Math.max(scan.state.lastChange, scan.state.lastReaction) >= actionStartedAt ||
      driver.dialogs.messagesSince(actionStartedAt).length > 0 ||
      driver.traffic.exchanges.some(({ startedAt }) => startedAt >= actionStartedAt);
    if (hasReacted) return;
  }
  throw broken(
    `${element.action.target.phrase} to be something to click`,
    `the page has only the ${labelOf(element)}, and a click on it does nothing`,
  );
}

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

export async function drag(driver: Driver, source: Resolved, onto: Target): Promise<void> {
  const destination = (await resolve(driver, [{ type: 'hover', target: onto }], { purpose: 'area' })) as Resolved;
  const { mouse } = source.frame.page();
  const timeout = driver.settings.timeoutMs;
  await source.handle.hover({ timeout });
  const from = await source.handle.boundingBox();
  await driver.act(async () => {
    await mouse.down();
    // Drag libraries start only once the pointer has moved a little, and follow it only in several moves.
    if (from) await mouse.move(from.x + from.width / 2 + 6, from.y + from.height / 2 + 6, { steps: 2 });
    await destination.handle.scrollIntoViewIfNeeded({ timeout });
    const to = await destination.handle.boundingBox();
    if (!to) throw broken(`${onto.phrase} on the page`, 'it went away during the drag');
    await mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 6 });
    await mouse.move(to.x + to.width / 2 + 1, to.y + to.height / 2);
    await mouse.up();
  });
}
