import type { ElementHandler } from './handler.ts';
import { clickPoint } from './pointer.ts';
export const hoverAction: ElementHandler<'hover'> = {
  purpose: () => 'thing',
  async perform(driver, element) {
    const { handle, position } = await clickPoint(element.frame, element.handle, 'surfaceOf');
    await driver.act(() => handle.hover({ position, timeout: driver.settings.timeoutMs }));
    driver.isHovering = true;
  },
};
