import script from 'in-page:sighting';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type * as InPage from '../browser/in-page/sighting.ts';
import { unlessSlow } from '../browser/time.ts';
import { isGone, scriptLoader } from '../browser/toolkit.ts';
import type { Portrait } from '../ground/description.ts';

type Sighting = InPage.Sighting;

const withSighting = scriptLoader<typeof InPage>(script);

const NOT_CSS = /^\s*([\w:-]+\s*=|["'/(]|\.\.)|>>|:(has-text|text|visible)/;
/** A blocked page answers nothing, and it is for Playwright's time-out to say so. */
const PATIENCE = 2000;
const NO_MATCH: Sighting = { matches: 0, typed: [] };
const BETWEEN_PROBES = 30;

/** What a selector matches now. Nothing, if it cannot be looked for, which Playwright's own error explains best. */
export async function probe(page: Page, selector: string): Promise<Sighting | undefined> {
  const answer = await unlessSlow(
    PATIENCE,
    sight(page, selector).then((sighting) => ({ sighting })),
  );
  return answer ? answer.sighting : NO_MATCH;
}

async function sight(page: Page, selector: string): Promise<Sighting | undefined> {
  try {
    // Plain CSS takes one round trip, where Playwright's selector engines take several.
    return await withSighting(page.mainFrame(), async (tools) => {
      const quick = !NOT_CSS.test(selector) && (await tools.evaluate((own, css) => own.sightingOfCss(css), selector));
      return quick || page.locator(selector).evaluateAll((matches, own) => own.sighting(matches), tools);
    });
  } catch (error) {
    return isGone(error) && !page.isClosed() ? NO_MATCH : undefined;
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
