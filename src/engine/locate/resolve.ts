import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { type Located, type PageScan, scanPage, unlessGone } from '../../browser/scan.ts';
import { broken, type Stop } from '../../browser/stop.ts';
import { askHandle } from '../../browser/toolkit.ts';
import { givingUp, isAtRest, isCalm } from '../../browser/waiting.ts';
import { likeliest } from '../../language/likeliest.ts';
import type { ElementAction } from '../../language/types.ts';
import { type Choice, choose } from '../../matching/choose.ts';
import { labelOf } from '../../matching/element-label.ts';
import { Fit } from '../../matching/match.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import { polls } from '../../shared/time.ts';
import { innerTemplateFor, templateFor } from '../describe/template.ts';
import { fallbackFor } from '../healing/fallback.ts';
import { reword } from '../healing/reword.ts';
import type { StepHealer } from '../healing/step-healer.ts';
import { scrollToFind } from '../virtual-lists.ts';
import { acquire } from './controls.ts';
import { absence, ambiguity, type Missed } from './misses.ts';
import { selectorsOf, validateSelectors } from './selectors.ts';

const HOPELESS_TIE = 200;

export interface Resolved<A extends ElementAction = ElementAction> extends Located {
  action: A;
  handle: ElementHandle;
}

export interface ResolveOptions {
  purposeOf: (action: ElementAction) => Purpose;
  /** Give up without an error once the page is at rest and has no such element. */
  mayBeAbsent?: boolean;
  /** Called each time the element is missing from a calm page. Returning true ends the search without an error. */
  whenMissing?: (scan: PageScan) => Promise<boolean>;
  timeoutMs?: number;
  /** Remembers the element, and looks for it by other means when the words find nothing. */
  healer?: StepHealer;
}

/** Like `resolve`, for an element that an action needs on its way, such as a list's option. It is not healed. */
export async function locate(driver: Driver, action: ElementAction, purpose: Purpose): Promise<Resolved> {
  return (await resolve(driver, [action], { purposeOf: () => purpose })) as Resolved;
}

/** Waits for the one element that the actions' words mean, or stops the case and says why there is none. */
export async function resolve<A extends ElementAction>(
  driver: Driver,
  actions: A[],
  options: ResolveOptions,
): Promise<Resolved<A> | undefined> {
  const { healer, purposeOf } = options;
  const asked = actions.flatMap((action) =>
    action.target.readings.map((reading) => ({ action, reading, purpose: purposeOf(action) })),
  );
  const queries = asked.map(({ reading, purpose }): Query => ({ reading, purpose, willAct: Boolean(healer) }));
  await validateSelectors(
    driver,
    asked.map(({ reading }) => reading),
  );
  let scan: PageScan | undefined;
  let choice: Choice<Located> = { outcome: 'missing' };
  let needsRest = false;
  let hasHovered = false;
  let hasScrolled = false;
  // A selector says exactly which element is meant, so nothing may stand in for it.
  const isByMarkup = asked.some(({ reading }) => selectorsOf(reading).length > 0);
  const fallback = healer && !isByMarkup ? fallbackFor(driver, healer, actions, options) : undefined;
  let givesUp = givingUp(driver);

  for await (const isLast of polls(options.timeoutMs ?? driver.settings.timeoutMs)) {
    if (scan && needsRest && givesUp(scan.state)) break;
    const page = driver.tabs.current;
    const wasCalm = driver.traffic.isCalm('action');
    const seen = await scanPage(page, queries, needsRest);
    if (!seen || page !== driver.tabs.current) continue;
    scan = seen;
    choice = choose(seen.candidates, queries);
    if (choice.outcome === 'found' && choice.winner.fit > Fit.loose && healer?.isKnownAsAnother(actions, choice.winner))
      choice = { outcome: 'missing' };
    const calm = isLast || (wasCalm && isCalm(driver, seen.state, 'action'));
    // Signs of loading are looked for only from the second look on, since most steps need just one.
    const atRest = isLast || (needsRest && calm && isAtRest(driver, seen.state, 'presence'));
    needsRest = choice.outcome !== 'found' || !choice.sure || choice.winner.disabled || choice.winner.behindOverlay;

    if (choice.outcome === 'found') {
      const { winner } = choice;
      const { action, reading } = asked[winner.query] as (typeof asked)[number];
      if (!calm || !(choice.sure || atRest)) continue;
      if (obstacle(winner, action)) continue;
      const element = await acquire(winner, action);
      if (element) healer?.found(element, reading);
      if (element) return element;
    } else if (choice.outcome === 'ambiguous') {
      if (atRest && healer?.mayBreakTie(actions)) {
        const element = await fallback?.(seen, isLast, true);
        if (element) await reword(driver, healer, purposeOf);
        if (element) return element;
        if (healer.problem === undefined) continue;
        break;
      }
      // A page may still drop a rival or two, as when a dialog fades. It will not drop hundreds unasked.
      if (atRest && Math.max(...seen.totals) > HOPELESS_TIE) break;
    } else if (calm) {
      if (await options.whenMissing?.(seen)) return undefined;
      if (!hasHovered && !isLast && (await hoverOverScope(driver, queries))) hasHovered = true;
      else if (atRest) {
        if (!hasScrolled && !isLast) {
          hasScrolled = true;
          if (await scrollToFind(driver, seen, queries)) {
            // The rest so far was that of a page without the element.
            givesUp = givingUp(driver);
            continue;
          }
        }
        const element = await fallback?.(seen, isLast);
        if (element && healer) await reword(driver, healer, purposeOf);
        if (element || options.mayBeAbsent) return element;
        if (healer?.hasGivenUp(actions)) break;
      }
    }
  }

  const actionOf = (candidate: Located | undefined): A => asked[candidate?.query ?? -1]?.action ?? likeliest(actions);
  const missed = (action: A): Missed => ({
    action,
    purpose: purposeOf(action),
    template: healer
      ? templateFor(action, purposeOf, driver.step)
      : innerTemplateFor(action, purposeOf(action), driver.step),
  });
  if (choice.outcome === 'ambiguous') {
    const [first] = choice.rivals;
    const total = choice.rivals.length < 30 ? choice.rivals.length : (scan?.totals[first?.query ?? 0] ?? 0);
    const stop = await ambiguity(driver, missed(actionOf(first)), choice.rivals, total);
    throw healer?.explain(driver, stop, actions, true) ?? stop;
  }
  if (choice.outcome === 'missing') {
    const action = likeliest(actions);
    const stop = await absence(driver, missed(action), scan);
    throw healer?.explain(driver, stop, actions, false) ?? stop;
  }
  throw (
    obstacle(choice.winner, actionOf(choice.winner)) ??
    broken(`${actionOf(choice.winner).target.phrase} on the page`, 'the page kept changing')
  );
}

function obstacle(element: Located, { type }: ElementAction): Stop | undefined {
  if (type === 'reveal') return undefined;
  const expected = `${labelOf(element)} to be usable`;
  if (element.disabled && type !== 'hover') return broken(expected, 'it stays disabled');
  return element.behindOverlay ? broken(expected, 'it stays covered by an overlay') : undefined;
}

/** A row's buttons often appear only under the pointer, as a person would find out without thinking. */
async function hoverOverScope(driver: Driver, queries: Query[]): Promise<boolean> {
  const scopes = queries.flatMap(({ reading: { scope } }) => (scope && (scope.name ?? scope.ordinal) ? [scope] : []));
  if (scopes.length === 0) return false;
  const page = driver.tabs.current;
  const place = (await unlessGone(page, askHandle(page.mainFrame(), 'placeToHover', scopes)))?.asElement();
  // On a busy machine it may time out, and is then tried again.
  return (
    (await place?.hover({ timeout: 500 }).then(
      () => true,
      () => false,
    )) ?? false
  );
}
