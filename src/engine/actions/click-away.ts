import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import type { Target } from '../../language/types.ts';
import { locate } from '../locate/resolve.ts';

/** Clicks where nothing is: outside the target, or else outside whatever is open. */
export async function clickAwayAction(driver: Driver, { from }: { from?: Target }): Promise<void> {
  const place = from && (await locate(driver, { type: 'reveal', target: from }, 'thing'));
  // A popup starts to listen for such a click only once it has opened.
  await settle(driver, 'action', true);
  const page = driver.tabs.current;
  const frame = page.mainFrame();
  const outside = place?.frame === frame ? place.handle : await frame.locator(':root').elementHandle();
  const spot = await ask(frame, 'emptySpot', outside as ElementHandle);
  if (!spot) throw broken('an empty spot to click', 'there is something to click everywhere on the screen');
  await driver.act(() =>
    driver.settings.hasTouch
      ? page.touchscreen.tap(spot.x, spot.y)
      : page.mouse.click(spot.x, spot.y, { delay: driver.effects.clickMs }),
  );
}
