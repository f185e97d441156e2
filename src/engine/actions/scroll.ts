import { ask } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { locate } from '../locate/resolve.ts';
import type { PageHandler } from './handler.ts';
export const scrollAction: PageHandler<'scroll'> = async (driver, { to, within }) => {
  await settle(driver, 'action');
  if (!within) return driver.act(() => ask(driver.tabs.current.mainFrame(), 'scrollPage', to));
  const place = await locate(driver, { type: 'reveal', target: within }, 'area');
  await driver.elements.add(place);
  await driver.act(() => ask(place.frame, 'scrollPlace', place.handle, to));
};
