import { settle } from '../../browser/waiting.ts';
import type { PageHandler } from './handler.ts';

export const networkAction: PageHandler<'network'> = async (driver, { isOffline }) => {
  // What the last step started is to finish, or to fail, before the connection changes.
  await settle(driver, 'presence');
  await driver.act(() => driver.network.setOffline(isOffline));
};
