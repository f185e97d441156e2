import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Sighting } from '../browser/in-page/sighting.ts';
import { unlessSlow } from '../browser/time.ts';
import { ask, askOfMatches, isGone } from '../browser/toolkit.ts';
import type { Portrait } from '../ground/description.ts';

const NOT_CSS = /^\s*([\w:-]+\s*=|["'/(]|\.\.)|>>|:(has-text|text|visible)/;
/** A blocked page answers nothing, and it is for Playwright's time-out to say so. */
const PATIENCE = 2000;
const BETWEEN_PROBES = 30;

/** What a selector matches now. Nothing, if the page cannot tell. */
export function probe(page: Page, selector: string): Promise<Sighting | undefined> {
  return unlessSlow(PATIENCE, sight(page, selector));
}

async function sight(page: Page, selector: string): Promise<Sighting | undefined> {
  try {
    // Plain CSS takes one round trip, where Playwright's selector engines take several.
    const quick = NOT_CSS.test(selector) ? undefined : await ask(page.mainFrame(), 'sightingOfCss', selector);
    return quick ?? (await askOfMatches(page.locator(selector), 'sighting'));
  } catch (error) {
    return isGone(error) && !page.isClosed() ? { matches: 0, typed: [] } : undefined;
  }
}

/** A control that is hidden or disabled often has another name until Playwright, which is waiting for it, can act. */
export async function whenReady(
  page: Page,
  selector: string,
  first: Sighting | undefined,
  acting: Promise<void>,
): Promise<Portrait | undefined> {
  if (!first?.portrait || first.isReady) return first?.portrait;
  const address = page.url();
  let isActing = true;
  const ended = acting
    .catch(() => undefined)
    .then(() => {
      isActing = false;
    });
  while (isActing) {
    await Promise.race([sleep(BETWEEN_PROBES), ended]);
    const sighting = await probe(page, selector);
    // After the action, the selector may match something else. What is left of a disabled control is still itself.
    const isSame =
      isActing || (page.url() === address && sighting?.portrait?.element.name === first.portrait.element.name);
    if (sighting?.isReady && isSame) return sighting.portrait;
  }
  return undefined;
}
