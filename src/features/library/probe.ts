import script from 'in-page:selector-match';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type * as InPage from '../../browser/in-page/selector-match.ts';
import { isGone, scriptLoader } from '../../browser/toolkit.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { unlessSlow } from '../../shared/time.ts';

type SelectorMatch = InPage.SelectorMatch;

const withMatcher = scriptLoader<typeof InPage>(script);

const NOT_CSS = /^\s*([\w:-]+\s*=|["'/(]|\.\.)|>>|:(has-text|text|visible)/;
/** A page that does not answer in time counts as no match. Playwright's own time-out then reports it. */
const PAGE_ANSWER_TIMEOUT_MS = 2000;
const NO_MATCH: SelectorMatch = { matches: 0, typed: [] };
const PROBE_INTERVAL_MS = 30;

/** What a selector matches now. Undefined if the query fails, so that Playwright gets to throw its own error. */
export async function probe(page: Page, selector: string): Promise<SelectorMatch | undefined> {
  const answer = await unlessSlow(
    PAGE_ANSWER_TIMEOUT_MS,
    matchNow(page, selector).then((match) => ({ match })),
  );
  return answer ? answer.match : NO_MATCH;
}

async function matchNow(page: Page, selector: string): Promise<SelectorMatch | undefined> {
  try {
    // Plain CSS takes one round trip, where Playwright's selector engines take several.
    return await withMatcher(page.mainFrame(), async (tools) => {
      const quick = !NOT_CSS.test(selector) && (await tools.evaluate((own, css) => own.matchOfCss(css), selector));
      return quick || page.locator(selector).evaluateAll((matches, own) => own.matchOf(matches), tools);
    });
  } catch (error) {
    return isGone(error) && !page.isClosed() ? NO_MATCH : undefined;
  }
}

/** A snapshot of the control once it is visible and enabled. Until then it often has another name, such as "Loading…". */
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
    await Promise.race([sleep(PROBE_INTERVAL_MS), ended]);
    const match = await probe(page, selector);
    // After the action, the selector may match something else. On the same page, the same name means the same control.
    const isSame =
      isActing || (page.url() === address && match?.snapshot?.element.name === first.snapshot.element.name);
    if (match?.isReady && isSame) return match.snapshot;
  }
  return undefined;
}
