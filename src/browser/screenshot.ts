import type { Page } from 'playwright-core';
import { unlessSlow } from '../shared/time.ts';
import { scanPage } from './scan.ts';
import { ask } from './toolkit.ts';

const TIMEOUT_MS = 5000;

/**
 * The only place that takes a picture. Whatever shows a text that `redact` would change is covered.
 * A page that cannot be searched for such texts gives no picture.
 */
export function screenshot(page: Page, redact: (text: string) => string): Promise<Buffer | undefined> {
  return unlessSlow(TIMEOUT_MS, take(page, redact)).catch(() => undefined);
}

async function take(page: Page, redact: (text: string) => string): Promise<Buffer | undefined> {
  const frames = (await scanPage(page, []))?.frames;
  if (!frames) return undefined;
  const hidden = await Promise.all(
    frames.map(async (frame) => {
      const texts = await ask(frame, 'textsToMask');
      await ask(
        frame,
        'mask',
        texts.flatMap((text, index) => (redact(text) === text ? [] : [index])),
      );
      return frame.locator('[data-tracewire-mask]');
    }),
  );
  try {
    return await page.screenshot({ mask: hidden, maskColor: '#444', timeout: TIMEOUT_MS });
  } finally {
    await Promise.all(frames.map((frame) => ask(frame, 'mask', [])));
  }
}
