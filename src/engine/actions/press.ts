import { settle } from '../../browser/waiting.ts';
import type { PageHandler } from './handler.ts';
import { pressKeys } from './keyboard.ts';
export const pressAction: PageHandler<'press'> = async (driver, { keys }) => {
  // Arrow keys and shortcuts go to whatever has the focus, which a page often moves in a timer.
  await settle(driver, 'action', /Arrow|.\+/.test(keys));
  await pressKeys(driver, keys, () => driver.tabs.current.keyboard.press(keys));
};
