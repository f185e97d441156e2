import type { ElementHandler } from './handler.ts';
export const pressInAction: ElementHandler<'press-in'> = {
  purpose: () => 'field',
  perform: (driver, { handle }, { keys }) =>
    driver.act(() => handle.press(keys, { timeout: driver.settings.timeoutMs })),
};
