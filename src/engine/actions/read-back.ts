// An action reads back its effect. Without it the case stops, unless a check comes next and can decide.

import type { Driver } from '../../browser/driver.ts';
import { noteOf } from '../../browser/effects.ts';
import type { Effect, Shortfall } from '../../browser/in-page/effects.ts';
import { scanPage, unlessGone } from '../../browser/scan.ts';
import { type Miss, Stop } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import { hasFailed, isPageOrApi } from '../../browser/traffic.ts';
import { isAtRest, pollsOnPage } from '../../browser/waiting.ts';
import type { ClickOutcome } from '../../language/types.ts';
import { anyDateValues } from '../../matching/dates.ts';
import { clip, quote } from '../../shared/text.ts';
import type { Resolved } from '../locate/resolve.ts';

/** A request that starts later than this after an action is not its result. */
const REACTION_MS = 1000;

export interface Expectation {
  control: Pick<Resolved, 'handle' | 'frame'>;
  effect: Effect;
  /** Says what is wrong, given what the control holds instead. */
  missFor(held: string): Miss;
}

/** Waits until the control shows the effect, and has it watched until the next action. */
export function expectEffect(driver: Driver, expectation: Expectation): Promise<void> {
  return awaitEffect(driver, () => lookForEffect(driver, expectation));
}

/** One look, which gives a miss if the effect is not there yet. */
export async function lookForEffect(
  driver: Driver,
  { control: { frame, handle }, effect, missFor }: Expectation,
): Promise<Miss | undefined> {
  const { effects, traffic } = driver;
  const [from, until] = [traffic.actionStartedAt, Date.now() + REACTION_MS];
  const missOf = (shortfall: Shortfall | undefined, end: number): Miss | undefined =>
    shortfall && !(shortfall.isReset && hasSentRequest(driver, from, end)) ? missFor(shortfall.held) : undefined;
  const id = effects.isCheckNext ? undefined : effects.nextId();
  const shortfall = await unlessGone(frame.page(), ask(frame, 'readBack', handle, effect, id));
  if (shortfall || id === undefined) return missOf(shortfall, from + REACTION_MS);
  // Nothing waits for this answer, so the second look costs the next step no time.
  const outcome = ask(frame, 'outcomeOfWatch', id).then(async (ended) => {
    const undone = await ended;
    const miss = missOf(undone, Math.min(until, Date.now()));
    return miss && { miss, wasOnlyLeft: undone?.wasOnlyLeft === true };
  });
  effects.watch(frame, driver.notes, outcome, effect.kind === 'typed' && anyDateValues(effect.value).length > 0);
  return undefined;
}

/** Looks until there is no miss. With a check next, the wait ends once the page is at rest. */
export async function awaitEffect(driver: Driver, look: () => Promise<Miss | undefined>): Promise<void> {
  for await (const isLast of pollsOnPage(driver)) {
    const miss = await look();
    if (!miss) return;
    driver.effects.stopIfUndone();
    if (isLast || (driver.effects.isCheckNext && (await hasComeToRest(driver)))) return fallShort(driver, miss);
  }
}

/** The effect will not come. */
export function fallShort(driver: Driver, miss: Miss): void {
  if (!driver.effects.isCheckNext) throw new Stop('broken', miss);
  const note = noteOf(miss);
  if (!driver.notes.includes(note)) driver.notes.push(note);
}

async function hasComeToRest(driver: Driver): Promise<boolean> {
  const scan = await scanPage(driver.tabs.current, [], true);
  return scan !== undefined && isAtRest(driver, scan.state, 'presence');
}

/** Whether the app has accepted a request that began with the last action. */
export function hasSentRequest(
  { traffic }: Driver,
  from = traffic.actionStartedAt,
  until = traffic.lastActivity + REACTION_MS,
): boolean {
  const earlier = new Set(traffic.exchanges.filter(({ startedAt }) => startedAt < from).map(({ url }) => url));
  return traffic.exchanges.some(
    (exchange) =>
      exchange.startedAt >= from &&
      exchange.startedAt <= until &&
      isPageOrApi(exchange) &&
      // What the page has read before may be a poll.
      (exchange.isPage || (exchange.isOwn && (exchange.method !== 'GET' || !earlier.has(exchange.url)))) &&
      exchange.status !== undefined &&
      !hasFailed(exchange),
  );
}

/** What a control holds, for a message. Part of a secret would get past the redactor, so none of it is given. */
export function describeHeld(driver: Driver, held: string, given: string, isPassword = false): string {
  const hide = (text: string): string => driver.passwords.text(driver.settings.redact(text));
  if (held.trim() === '') return 'it is empty';
  return !isPassword && hide(given) === given ? `it holds ${quote(clip(hide(held), 200))}` : 'it holds something else';
}

/** For a click on a control that shows its state. A message in place of the outcome is a refusal. */
export function expectOutcome(
  driver: Driver,
  { frame, handle }: Pick<Resolved, 'frame' | 'handle'>,
  outcome: ClickOutcome | 'selected',
  miss: Miss,
): Promise<void> {
  return awaitEffect(driver, async () => {
    const isMissing = (await unlessGone(frame.page(), ask(frame, 'hasOutcome', handle, outcome))) === false;
    const hasAsked = driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length > 0;
    return isMissing && !hasAsked && !hasSentRequest(driver) ? miss : undefined;
  });
}

/** For a click whose outcome cannot be read from the control. `address` is the page's before the click. */
export function expectReaction(
  driver: Driver,
  element: Pick<Resolved, 'frame'>,
  address: string,
  miss: Miss,
): Promise<void> {
  return awaitEffect(driver, async () => ((await hasReacted(driver, element, address)) ? undefined : miss));
}

/** A click on any control moves the focus, so that counts only `withFocus`. */
export async function hasReacted(
  driver: Driver,
  { frame }: Pick<Resolved, 'frame'>,
  address: string,
  withFocus = false,
): Promise<boolean> {
  const { actionStartedAt, exchanges } = driver.traffic;
  const page = driver.tabs.current;
  const state = (await scanPage(page, []))?.state;
  return (
    !state ||
    frame.page() !== page ||
    page.url() !== address ||
    Math.max(state.lastChange, withFocus ? state.lastReaction : 0) >= actionStartedAt ||
    driver.dialogs.messagesSince(actionStartedAt).length > 0 ||
    exchanges.some(({ startedAt }) => startedAt >= actionStartedAt)
  );
}
