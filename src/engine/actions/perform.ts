import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '../../browser/driver.ts';
import { broken, Stop } from '../../browser/stop.ts';
import { isGone } from '../../browser/toolkit.ts';
import type { PlannedClause } from '../../language/plan.ts';
import { acts } from '../../language/plan.ts';
import { type Check, type ElementAction, isElementAction, type Option, type PageAction } from '../../language/types.ts';
import { labelOf } from '../../matching/element-label.ts';
import { messageOf } from '../../shared/errors.ts';
import { verify } from '../checks/verify.ts';
import type { StepHealer } from '../healing/step-healer.ts';
import { type Resolved, type ResolveOptions, resolve } from '../locate/resolve.ts';
import { answerDialog, isOnPage, logIn, search, typeUnnamed } from './goals.ts';
import { chooseElement, select } from './lists.ts';
import { open, scroll, settle, switchTab, travel } from './navigation.ts';
import { click, clickOn, drag, toggle } from './pointer.ts';
import { fill, upload } from './typing.ts';

/** Carries out one clause, and returns the option that it turned out to mean. */
export async function perform(driver: Driver, clause: PlannedClause, healer?: StepHealer): Promise<Option | undefined> {
  const { options, optional } = clause;
  if (acts(clause)) driver.dialogs.plan(clause.answers);
  const onElements = options.filter((option): option is Option & ElementAction => isElementAction(option));
  // If "Press Delete" was a button last time, the key is no stand-in for it. A dialog's button may become a native one.
  const wasElement = healer?.recall(onElements) !== undefined;
  const onPage = options.find(
    (option): option is PageAction => !isElementAction(option) && (!wasElement || option.type === 'dialog'),
  );
  const deadline = Date.now() + driver.settings.timeoutMs;
  const isAnswered = onPage?.type === 'dialog' && driver.dialogs.hasUnclaimed(driver.traffic.actionStartedAt);
  while (onElements.length > 0 && !isAnswered) {
    const options = {
      ...resolveOptionsFor(driver, onElements[0] as ElementAction),
      mayBeAbsent: optional || Boolean(onPage),
      healer,
    };
    const element = await resolve(driver, onElements, { ...options, timeoutMs: Math.max(0, deadline - Date.now()) });
    if (!element) break;
    if (element.action.swallowsNext) driver.dialogs.plan(clause.answersIfJoined);
    try {
      await onElement(driver, element);
      return element.action;
    } catch (error) {
      // Playwright finds that out before it sends any input, so trying the redrawn element cannot act twice.
      const wasRedrawn = isGone(error) && messageOf(error).includes('not attached');
      if (!wasRedrawn || Date.now() > deadline) throw explained(error, element);
    } finally {
      element.handle.dispose().catch(() => undefined);
    }
  }
  if (onPage?.type === 'check' && optional) return (await holdsAtRest(driver, onPage.check)) ? onPage : undefined;
  if (onPage) await onWholePage(driver, onPage, optional);
  else if (optional) driver.notes.push(`${onElements.at(-1)?.target.phrase} was not shown`);
  return onPage;
}

/** Carries out an action on an element that is already in hand. */
export function actOn(driver: Driver, element: Resolved): Promise<void> {
  return onElement(driver, element).catch((error: unknown) => {
    throw explained(error, element);
  });
}

async function holdsAtRest(driver: Driver, check: Check): Promise<boolean> {
  await settle(driver, 'presence', true);
  const [miss] = await verify(driver, [check], 0);
  return !miss;
}

function resolveOptionsFor(driver: Driver, action: ElementAction): ResolveOptions {
  if (action.type === 'visit') return { whenMissing: (scan) => isOnPage(driver, action.target, scan) };
  // A long list may load or draw its rows only as it is scrolled.
  return action.type === 'reveal' ? { whenMissing: () => scroll(driver, 'down').then(() => false) } : {};
}

function onElement(driver: Driver, element: Resolved): Promise<void> {
  const { action, handle } = element;
  const timeout = driver.settings.timeoutMs;
  switch (action.type) {
    case 'click':
      return element.role === 'radio' && !action.count && !action.button
        ? toggle(driver, element, true)
        : click(driver, element, action);
    case 'visit':
    case 'submit':
    case 'focus':
      return clickOn(driver, element);
    case 'choose':
      return chooseElement(driver, element);
    case 'hover':
      return driver.act(() => handle.hover({ timeout }));
    case 'reveal':
      return driver.act(() => handle.evaluate(bringIntoView));
    case 'fill':
      return fill(driver, element, action.value, action.append);
    case 'select':
      return select(driver, element, action.values, action.deselect);
    case 'toggle':
      return toggle(driver, element, action.on);
    case 'upload':
      return upload(driver, element, action.files);
    case 'drag':
      return drag(driver, element, action.onto);
    case 'press-in':
      return driver.act(() => handle.press(action.keys, { timeout }));
  }
}

async function bringIntoView(element: Element): Promise<void> {
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  // A box with a scroll bar of its own, such as terms to be read, is scrolled through as well.
  element.scrollTo({ top: element.scrollHeight, behavior: 'instant' });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function onWholePage(driver: Driver, action: PageAction, optional: boolean): Promise<void> {
  // These go to whatever has the focus, which a page often moves in a timer.
  const needsFocus = action.type === 'type' || (action.type === 'press' && /Arrow|.\+/.test(action.keys));
  if (/^(press|type|scroll)$/.test(action.type)) await settle(driver, 'action', needsFocus);
  switch (action.type) {
    case 'open':
      return open(driver, action.address);
    case 'history':
      return travel(driver, action);
    case 'tab':
      return switchTab(driver, action);
    case 'scroll':
      return scroll(driver, action.to);
    case 'press':
      return driver.act(() => driver.tabs.current.keyboard.press(action.keys));
    case 'type':
      return typeUnnamed(driver, action.value);
    case 'dialog':
      return answerDialog(driver, action, optional);
    case 'log-in':
      return logIn(driver, action);
    case 'search':
      return search(driver, action);
    case 'pause':
      return sleep(action.ms, undefined, { signal: driver.settings.signal });
    case 'settle':
      return settle(driver, 'absence', true);
    case 'check': {
      const [miss] = await verify(driver, [action.check]);
      if (miss) throw new Stop(miss.notFiled ? 'broken' : 'failed', miss);
    }
  }
}

/** Playwright's call log says what it was waiting for when it gave up. */
function explained(error: unknown, element: Resolved): unknown {
  const log = messageOf(error);
  if (error instanceof Stop || !/Timeout \d+ms exceeded|not attached/.test(log)) return error;
  const expected = `${labelOf(element)} to be usable`;
  if (/action done/.test(log)) return broken('the next page to load', 'it did not answer in time');
  const reasons: [RegExp, string][] = [
    [/intercepts pointer events/, 'it stays covered by something else'],
    [/not enabled/, 'it stays disabled'],
    [/not editable/, 'it stays read-only'],
    [/not stable/, 'it keeps moving'],
    [/not attached/, 'the page keeps redrawing it'],
    [/not visible|outside of the viewport/, 'it cannot be brought into view'],
  ];
  return broken(expected, reasons.find(([sign]) => sign.test(log))?.[1] ?? 'the page did not respond in time');
}
