import type { PageHandler } from './handler.ts';

export const resizeAction: PageHandler<'resize'> = (driver, { width, height }) => {
  const page = driver.tabs.current;
  return driver.act(() => page.setViewportSize({ width, height: height ?? page.viewportSize()?.height ?? width }));
};
