import type { Page } from 'playwright-core';
import { Stop } from './stop.ts';

/** The browser cannot do what the suite asks, which says nothing about the app. */
export function unsupported(expected: string, observed: string): Stop {
  return new Stop('broken', { expected, observed, notFiled: 'suite_mistake' });
}

/** A stock Firefox may not know the command that sets the colour scheme, and then stays light. */
export async function expectDarkScheme(page: Page): Promise<void> {
  if (await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)) return;
  throw unsupported('the browser to apply color_scheme: dark', 'this version of it cannot. Run the suite in Chromium');
}
