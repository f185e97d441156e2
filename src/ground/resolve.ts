import type { ElementHandle } from 'playwright-core';
import { type Located, look, type Sight, unlessGone } from '../browser/look.ts';
import type { Stage } from '../browser/stage.ts';
import { broken, type Stop } from '../browser/stop.ts';
import { polls } from '../browser/time.ts';
import { askHandle } from '../browser/toolkit.ts';
import type { ElementAction } from '../steps/types.ts';
import { type Choice, choose } from './choose.ts';
import { absence, ambiguity, describeElement } from './explain.ts';
import type { Guide } from './guide.ts';
import { Fit } from './match.ts';
import { grasp } from './survey.ts';
import type { Purpose, Query } from './types.ts';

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

export interface Wish {
  /** Overrides what the actions would look for. */
  purpose?: Purpose;
  /** Give up without an error once the page is at rest and has no such element. */
  mayBeAbsent?: boolean;
  /** Called each time the element is missing from a calm page. Returning true ends the search without an error. */
  whenMissing?: (sight: Sight) => Promise<boolean>;
  timeoutMs?: number;
  /** Remembers the element, and looks for it by other means when the words find nothing. */
  guide?: Guide;
}

/** Waits for the one element that the actions' words mean, or stops the case and says why there is none. */
export async function resolve<A extends ElementAction>(
  stage: Stage,
  actions: A[],
  wish: Wish = {},
): Promise<Resolved<A> | undefined> {
  const { guide } = wish;
  const asked = actions.flatMap((action) =>
    action.target.readings.map((reading) => ({ action, reading, purpose: wish.purpose ?? purposeOf(action) })),
  );
  const queries = asked.map(({ reading, purpose }): Query => ({ reading, purpose, willAct: Boolean(guide) }));
  let sight: Sight | undefined;
  let choice: Choice<Located> = { outcome: 'missing' };
  let needsRest = false;
  let hasHovered = false;
  const rescue = guide && rescuer(stage, guide, actions, !wish.mayBeAbsent);

  for await (const isLast of polls(wish.timeoutMs ?? stage.settings.timeoutMs)) {
    const page = stage.tabs.current;
    const wasCalm = stage.traffic.isCalm('action');
    const seen = await look(page, queries, needsRest);
    if (!seen || page !== stage.tabs.current) continue;
    sight = seen;
    choice = choose(seen.candidates, queries);
    if (choice.outcome === 'found' && choice.winner.fit > Fit.loose && guide?.isKnownAsAnother(actions, choice.winner))
      choice = { outcome: 'missing' };
    const isCalm = isLast || (wasCalm && stage.isCalm(seen.state, 'action'));
    // Signs of loading are looked for only from the second look on, since most steps need just one.
    const isAtRest = isLast || (needsRest && isCalm && stage.isAtRest(seen.state, 'presence'));
    needsRest = choice.outcome !== 'found' || !choice.sure;

    if (choice.outcome === 'found') {
      const { winner } = choice;
      const { action, reading } = asked[winner.query] as (typeof asked)[number];
      if (!isCalm || !(choice.sure || isAtRest)) continue;
      if (obstacle(winner, action)) continue;
      const element = await grasp(winner, action);
      if (element) guide?.found(element, reading);
      if (element) return element;
    } else if (choice.outcome === 'missing' && isCalm) {
      if (await wish.whenMissing?.(seen)) return undefined;
      if (!hasHovered && !isLast && (await hoverOverScope(stage, queries))) hasHovered = true;
      else if (isAtRest) {
        const element = await rescue?.(seen, isLast);
        if (element || wish.mayBeAbsent) return element;
      }
    }
  }

  const actionOf = (candidate: Located | undefined): A => asked[candidate?.query ?? -1]?.action ?? likeliest(actions);
  if (choice.outcome === 'ambiguous') {
    const [first] = choice.rivals;
    const total = choice.rivals.length < 30 ? choice.rivals.length : (sight?.totals[first?.query ?? 0] ?? 0);
    throw await ambiguity(actionOf(first), choice.rivals, total);
  }
  if (choice.outcome === 'missing') {
    const action = likeliest(actions);
    const stop = await absence(
      action,
      queries.filter((_, at) => asked[at]?.action.type === action.type),
      sight,
    );
    stop.miss.hint = [guide?.setback, stop.miss.hint].filter(Boolean).join('. ') || undefined;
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
  stage: Stage,
  guide: Guide,
  actions: A[],
  mayAsk: boolean,
): (sight: Sight, isLast: boolean) => Promise<Resolved<A> | undefined> {
  let lastTried: number | undefined;
  let restingSince: number | undefined;
  let hasAsked = !mayAsk;
  return async ({ state }, isLast) => {
    if (mayAsk && (state.busy || !(isLast || stage.isAtRest(state, 'absence')))) return undefined;
    restingSince ??= Date.now();
    const known = state.lastChange === lastTried ? undefined : await guide.fromMemory(stage, actions, purposeOf);
    lastTried = state.lastChange;
    // A setback here means that memory knows the element, and it is disabled or covered.
    if (known || hasAsked || guide.setback || !(isLast || Date.now() - restingSince >= REST_BEFORE_MODEL)) return known;
    hasAsked = true;
    const action = guide.recall(actions)?.action ?? likeliest(actions);
    return guide.fromModel(stage, action, purposeOf(action));
  };
}

/** The reading to speak of when none was found: not a name that runs across two clauses, nor a whole "X from Y". */
function likeliest<A extends ElementAction>(actions: A[]): A {
  const plain = actions.filter((action) => !('swallowsNext' in action));
  return (plain.find(({ type }) => type === 'select') ?? plain[0] ?? actions[0]) as A;
}

function obstacle(element: Located, { type }: ElementAction): Stop | undefined {
  if (type === 'reveal') return undefined;
  const expected = `${describeElement(element)} to be usable`;
  if (element.disabled && type !== 'hover') return broken(expected, 'it stays disabled');
  return element.behindOverlay ? broken(expected, 'it stays covered by an overlay') : undefined;
}

/** A row's buttons often appear only under the pointer, as a person would find out without thinking. */
async function hoverOverScope(stage: Stage, queries: Query[]): Promise<boolean> {
  const scopes = queries.flatMap(({ reading: { scope } }) => (scope && (scope.name ?? scope.ordinal) ? [scope] : []));
  if (scopes.length === 0) return false;
  const page = stage.tabs.current;
  const place = (await unlessGone(page, askHandle(page.mainFrame(), 'placeToHover', scopes)))?.asElement();
  await place?.hover({ timeout: 500 }).catch(() => undefined);
  return Boolean(place);
}
