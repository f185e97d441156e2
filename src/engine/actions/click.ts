import type { Driver } from '../../browser/driver.ts';
import { scanPage } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { labelOf } from '../../matching/element-label.ts';
import { polls } from '../../shared/time.ts';
import type { Resolved } from '../locate/resolve.ts';
import type { ElementHandler } from './handler.ts';
import type { ClickStyle } from './pointer.ts';
import { clickOn } from './pointer.ts';
import { toggle } from './toggle.ts';
export const clickAction: ElementHandler<'click'> = {
  purpose: ({ count, button }) => (count || button ? 'thing' : 'click'),
  perform: (driver, element, action) =>
    element.role === 'radio' && !action.count && !action.button
      ? toggle(driver, element, true)
      : click(driver, element, action),
};

export async function click(driver: Driver, element: Resolved, how: ClickStyle): Promise<void> {
  // A native list opens outside the page, where it would swallow the next click. The choice that follows needs no
  // opening.
  if (element.role === 'select' && (await element.handle.isVisible())) return driver.act(() => element.handle.focus());
  await clickOn(driver, element, how);
  if (!element.inert || element.role === 'heading') return;
  // Nothing marks this text as clickable, so the click counts only if the page reacts to it.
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
