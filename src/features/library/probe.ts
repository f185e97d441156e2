import script from 'in-page:selector-match';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type * as InPage from '../../browser/in-page/selector-match.ts';
import { isGone, scriptLoader } from '../../browser/toolkit.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { unlessSlow } from '../../shared/time.ts';

type SelectorMatch = InPage.SelectorMatch;

const withSighting = scriptLoader<typeof InPage>(script);

const NOT_CSS = /^\s*([\w:-]+\s*=|["'/(]|\.\.)|>>|:(has-text|text|visible)/;
/** A blocked page answers nothing, and it is for Playwright's time-out to say so. */
const PATIENCE = 2000;
const NO_MATCH: SelectorMatch = { matches: 0, typed: [] };
const BETWEEN_PROBES = 30;

/** What a selector matches now. Nothing, if it cannot be looked for, which Playwright's own error explains best. */
export async function probe(page: Page, selector: string): Promise<SelectorMatch | undefined> {
  const answer = await unlessSlow(
    PATIENCE,
    sight(page, selector).then((sighting) => ({ sighting })),
  );
  return answer ? answer.sighting : NO_MATCH;
}

async function sight(page: Page, selector: string): Promise<SelectorMatch | undefined> {
  try {
    // Plain CSS takes one round trip, where Playwright's selector engines take several.
    return await withSighting(page.mainFrame(), async (tools) => {
      const quick = !NOT_CSS.test(selector) && (await tools.evaluate((own, css) => own.matchOfCss(css), selector));
      return quick || page.locator(selector).evaluateAll((matches, own) => own.matchOf(matches), tools);
    });
  } catch (error) {
    return isGone(error) && !page.isClosed() ? NO_MATCH : undefined;
  }
}

/** A control that is hidden or disabled often has another name until Playwright, which is waiting for it, can act. */
export async function whenReady(
  page: Page,
  selector: string,
  first: SelectorMatch | undefined,
  acting: Promise<void>,
): Promise<ElementSnapshot | undefined> {
  if (!first?.snapshot || first.isReady) return first?.snapshot;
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
      isActing || (page.url() === address && sighting?.snapshot?.element.name === first.snapshot.element.name);
    if (sighting?.isReady && isSame) return sighting.snapshot;
  }
  return undefined;
}
