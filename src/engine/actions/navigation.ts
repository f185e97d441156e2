import type { Page } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { EMPTY_ERROR_PAGE, ERROR_CODE } from '../../browser/net-errors.ts';
import { broken } from '../../browser/stop.ts';
import { settle } from '../../browser/waiting.ts';
import { messageOf } from '../../shared/errors.ts';

export async function navigate(
  driver: Driver,
  expected: string,
  go: (page: Page, options: { waitUntil: 'domcontentloaded'; timeout: number }) => Promise<unknown>,
): Promise<void> {
  // Leaving would cancel a save that is still on its way.
  if (driver.tabs.current.url() !== 'about:blank') await settle(driver, 'presence');
  const options = { waitUntil: 'domcontentloaded', timeout: driver.settings.timeoutMs } as const;
  try {
    // Playwright goes on waiting for a page that the answer to a prompt has called off.
    await driver.act(() => Promise.race([driver.dialogs.nextStay(), go(driver.tabs.current, options)]));
  } catch (error) {
    const message = messageOf(error);
    if (/Download is starting|interrupted by another navigation/.test(message)) return;
    if (driver.dialogs.hasStayedSince(driver.traffic.actionStartedAt)) return;
    if (EMPTY_ERROR_PAGE.test(message)) return;
    const reason =
      ERROR_CODE.exec(message)?.[0] ??
      (/Timeout \d+ms/.test(message) && `no answer within ${driver.settings.timeoutMs / 1000} s`);
    throw reason ? broken(expected, reason) : error;
  }
}
