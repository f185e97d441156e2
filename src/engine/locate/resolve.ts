import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { type Located, type PageScan, scanPage, unlessGone } from '../../browser/scan.ts';
import { broken, type Stop } from '../../browser/stop.ts';
import { askHandle } from '../../browser/toolkit.ts';
import type { ElementAction } from '../../language/types.ts';
import { type Choice, choose } from '../../matching/choose.ts';
import { labelOf } from '../../matching/element-label.ts';
import { Fit } from '../../matching/match.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import { polls } from '../../shared/time.ts';
import type { StepHealer } from '../healing/step-healer.ts';
import { absence, ambiguity } from './explain.ts';
import { acquire } from './survey.ts';

const PURPOSES: Record<ElementAction['type'], Purpose> = {
  click: 'click',
  visit: 'visit',
  submit: 'submit',
  choose: 'choose',
  fill: 'field',
  select: 'list',
  toggle: 'toggle',
  upload: 'file',
  focus: 'click',
  'press-in': 'field',
  hover: 'thing',
  reveal: 'thing',
  drag: 'thing',
};

function purposeOf(action: ElementAction): Purpose {
  return action.type === 'click' && (action.count || action.button) ? 'thing' : PURPOSES[action.type];
}

export interface Resolved<A extends ElementAction = ElementAction> extends Located {
  action: A;
  handle: ElementHandle;
}

export interface ResolveOptions {
  /** Overrides what the actions would look for. */
  purpose?: Purpose;
  /** Give up without an error once the page is at rest and has no such element. */
  mayBeAbsent?: boolean;
  /** Called each time the element is missing from a calm page. Returning true ends the search without an error. */
  whenMissing?: (scan: PageScan) => Promise<boolean>;
  timeoutMs?: number;
  /** Remembers the element, and looks for it by other means when the words find nothing. */
  healer?: StepHealer;
}

/** Waits for the one element that the actions' words mean, or stops the case and says why there is none. */
export async function resolve<A extends ElementAction>(
  driver: Driver,
  actions: A[],
  options: ResolveOptions = {},
): Promise<Resolved<A> | undefined> {
  const { healer } = options;
  const asked = actions.flatMap((action) =>
    action.target.readings.map((reading) => ({ action, reading, purpose: options.purpose ?? purposeOf(action) })),
  );
  const queries = asked.map(({ reading, purpose }): Query => ({ reading, purpose, willAct: Boolean(healer) }));
  let scan: PageScan | undefined;
  let choice: Choice<Located> = { outcome: 'missing' };
  let needsRest = false;
  let hasHovered = false;
  const rescue = healer && rescuer(driver, healer, actions, !options.mayBeAbsent);

  for await (const isLast of polls(options.timeoutMs ?? driver.settings.timeoutMs)) {
    const page = driver.tabs.current;
    const wasCalm = driver.traffic.isCalm('action');
    const seen = await scanPage(page, queries, needsRest);
    if (!seen || page !== driver.tabs.current) continue;
    scan = seen;
    choice = choose(seen.candidates, queries);
    if (choice.outcome === 'found' && choice.winner.fit > Fit.loose && healer?.isKnownAsAnother(actions, choice.winner))
      choice = { outcome: 'missing' };
    const isCalm = isLast || (wasCalm && driver.isCalm(seen.state, 'action'));
    // Signs of loading are looked for only from the second look on, since most steps need just one.
    const isAtRest = isLast || (needsRest && isCalm && driver.isAtRest(seen.state, 'presence'));
    needsRest = choice.outcome !== 'found' || !choice.sure;

    if (choice.outcome === 'found') {
      const { winner } = choice;
      const { action, reading } = asked[winner.query] as (typeof asked)[number];
      if (!isCalm || !(choice.sure || isAtRest)) continue;
      if (obstacle(winner, action)) continue;
      const element = await acquire(winner, action);
      if (element) healer?.found(element, reading);
      if (element) return element;
    } else if (choice.outcome === 'missing' && isCalm) {
      if (await options.whenMissing?.(seen)) return undefined;
      if (!hasHovered && !isLast && (await hoverOverScope(driver, queries))) hasHovered = true;
      else if (isAtRest) {
        const element = await rescue?.(seen, isLast);
        if (element || options.mayBeAbsent) return element;
      }
    }
  }

  const actionOf = (candidate: Located | undefined): A => asked[candidate?.query ?? -1]?.action ?? likeliest(actions);
  if (choice.outcome === 'ambiguous') {
    const [first] = choice.rivals;
    const total = choice.rivals.length < 30 ? choice.rivals.length : (scan?.totals[first?.query ?? 0] ?? 0);
    throw await ambiguity(actionOf(first), choice.rivals, total);
  }
  if (choice.outcome === 'missing') {
    const action = likeliest(actions);
    const stop = await absence(
      action,
      queries.filter((_, at) => asked[at]?.action.type === action.type),
      scan,
    );
    stop.miss.hint = [healer?.problem, stop.miss.hint].filter(Boolean).join('. ') || undefined;
    throw stop;
  }
  throw (
    obstacle(choice.winner, actionOf(choice.winner)) ??
    broken(`${actionOf(choice.winner).target.phrase} on the page`, 'the page kept changing')
  );
}

/** How long a page stays at rest before a model is asked. Unlike memory, it has no proof that the right element is not coming. */
const REST_BEFORE_MODEL = 1000;

/** Tries the lower rungs on a page at rest: memory whenever the page has changed, and a model once. */
function rescuer<A extends ElementAction>(
  driver: Driver,
  healer: StepHealer,
  actions: A[],
  mayAsk: boolean,
): (scan: PageScan, isLast: boolean) => Promise<Resolved<A> | undefined> {
  let lastTried: number | undefined;
  let restingSince: number | undefined;
  let hasAsked = !mayAsk;
  return async ({ state }, isLast) => {
    if (mayAsk && (state.busy || !(isLast || driver.isAtRest(state, 'absence')))) return undefined;
    restingSince ??= Date.now();
    const known = state.lastChange === lastTried ? undefined : await healer.fromMemory(driver, actions, purposeOf);
    lastTried = state.lastChange;
    // A problem here means that memory knows the element, and it is disabled or covered.
    if (known || hasAsked || healer.problem || !(isLast || Date.now() - restingSince >= REST_BEFORE_MODEL))
      return known;
    hasAsked = true;
    const action = healer.recall(actions)?.action ?? likeliest(actions);
    return healer.fromModel(driver, action, purposeOf(action));
  };
}

/** The reading to speak of when none was found: not a name that runs across two clauses, nor a whole "X from Y". */
function likeliest<A extends ElementAction>(actions: A[]): A {
  const plain = actions.filter((action) => !('swallowsNext' in action));
  return (plain.find(({ type }) => type === 'select') ?? plain[0] ?? actions[0]) as A;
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
  await place?.hover({ timeout: 500 }).catch(() => undefined);
  return Boolean(place);
}
