import type { ElementHandler } from './handler.ts';
export const hoverAction: ElementHandler<'hover'> = {
  purpose: () => 'thing',
  perform: (driver, { handle }) => driver.act(() => handle.hover({ timeout: driver.settings.timeoutMs })),
};
