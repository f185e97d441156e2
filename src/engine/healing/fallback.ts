import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import { isAtRest } from '../../browser/waiting.ts';
import { likeliest } from '../../language/likeliest.ts';
import type { ElementAction } from '../../language/types.ts';
import type { Resolved, ResolveOptions } from '../locate/resolve.ts';
import type { StepHealer } from './step-healer.ts';

/** How long a page must stay at rest before a plug-in or a model is asked, since the right element may still be on its way. */
const REST_BEFORE_MODEL = 1000;

/**
 * For a target that is missing from a page at rest, or a description that fits several elements. It tries memory
 * whenever the page has changed, and then plug-ins and a model once.
 */
export function fallbackFor<A extends ElementAction>(
  driver: Driver,
  healer: StepHealer,
  actions: A[],
  { purposeOf, mayBeAbsent }: ResolveOptions,
): (scan: PageScan, isLast: boolean, isTie?: boolean) => Promise<Resolved<A> | undefined> {
  const mayAsk = !mayBeAbsent;
  let lastTried: number | undefined;
  let restingSince: number | undefined;
  let hasAsked = !mayAsk;
  return async ({ state }, isLast, isTie) => {
    if (mayAsk && (state.busy || !(isLast || isAtRest(driver, state, 'absence')))) return undefined;
    restingSince ??= Date.now();
    const known = state.lastChange === lastTried ? undefined : await healer.fromMemory(driver, actions, purposeOf);
    lastTried = state.lastChange;
    // If the healer has a problem by now, memory knows the element, and it is disabled or covered.
    if (known || hasAsked || healer.problem || !(isLast || Date.now() - restingSince >= REST_BEFORE_MODEL))
      return known;
    hasAsked = true;
    const action = healer.recall(actions)?.action ?? likeliest(actions);
    const picked = isTie ? undefined : await healer.fromPlugins(driver, action, purposeOf(action));
    return picked ?? (healer.problem ? undefined : healer.fromModel(driver, action, purposeOf(action), isTie));
  };
}
