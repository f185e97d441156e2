import type { Browser, Page } from 'playwright-core';
import type { BrowserName } from '../results/report.ts';
import { BROWSERS } from './kinds/index.ts';
import type { Abilities } from './kinds/kind.ts';

const known = new WeakMap<Browser, Abilities>();

export function setAbilities(browser: Browser, abilities: Abilities): void {
  known.set(browser, abilities);
}

/** A browser that somebody else started, as a user of the library does, is taken to be Playwright's own build. */
export function abilitiesOf(page: Page): Abilities {
  const browser = page.context().browser();
  const name = (browser?.browserType().name() ?? 'chromium') as BrowserName;
  return (browser && known.get(browser)) ?? BROWSERS[name].abilities(true);
}
