import type { ElementHandler } from './handler.ts';
import { pressKeys } from './keyboard.ts';
export const pressInAction: ElementHandler<'press-in'> = {
  purpose: () => 'field',
  perform: (driver, { handle }, { keys }) =>
    pressKeys(driver, keys, () => handle.press(keys, { timeout: driver.settings.timeoutMs }), handle),
};
