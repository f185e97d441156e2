import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../errors.ts';
import { describeElement } from '../../ground/explain.ts';
import type { Guide } from '../../ground/guide.ts';
import { type Resolved, resolve, type Wish } from '../../ground/resolve.ts';
import {
  type Check,
  type Clause,
  type ElementAction,
  isElementAction,
  type Option,
  type PageAction,
} from '../../steps/types.ts';
import { verify } from '../checks/verify.ts';
import type { Stage } from '../stage.ts';
import { broken, Stop } from '../stop.ts';
import { isGone } from '../toolkit.ts';
import { answerDialog, isOnPage, logIn, search, typeUnnamed } from './goals.ts';
import { chooseElement, select } from './lists.ts';
import { open, scroll, settle, switchTab, travel } from './navigation.ts';
import { click, clickOn, drag, toggle } from './pointer.ts';
import { fill, upload } from './typing.ts';

/** Carries out one clause, and returns the option that it turned out to mean. */
export async function perform(stage: Stage, { options, optional }: Clause, guide?: Guide): Promise<Option | undefined> {
  const onElements = options.filter((option): option is Option & ElementAction => isElementAction(option));
  // If "Press Delete" was a button last time, the key is no stand-in for it. A dialog's button may become a native one.
  const wasElement = guide?.recall(onElements) !== undefined;
  const onPage = options.find(
    (option): option is PageAction => !isElementAction(option) && (!wasElement || option.type === 'dialog'),
  );
  const deadline = Date.now() + stage.settings.timeoutMs;
  const isAnswered = onPage?.type === 'dialog' && stage.dialogs.hasUnclaimed(stage.traffic.actionStartedAt);
  while (onElements.length > 0 && !isAnswered) {
    const wish = { ...wishFor(stage, onElements[0] as ElementAction), mayBeAbsent: optional || Boolean(onPage), guide };
    const element = await resolve(stage, onElements, { ...wish, timeoutMs: Math.max(0, deadline - Date.now()) });
    if (!element) break;
    try {
      await onElement(stage, element);
      return element.action;
    } catch (error) {
      // Playwright finds that out before it sends any input, so trying the redrawn element cannot act twice.
      const wasRedrawn = isGone(error) && messageOf(error).includes('not attached');
      if (!wasRedrawn || Date.now() > deadline) throw explained(error, element);
    } finally {
      element.handle.dispose().catch(() => undefined);
    }
  }
  if (onPage?.type === 'check' && optional) return (await holdsAtRest(stage, onPage.check)) ? onPage : undefined;
  if (onPage) await onWholePage(stage, onPage, optional);
  else if (optional) stage.notes.push(`${onElements.at(-1)?.target.phrase} was not shown`);
  return onPage;
}

/** Carries out an action on an element that is already in hand. */
export function actOn(stage: Stage, element: Resolved): Promise<void> {
  return onElement(stage, element).catch((error: unknown) => {
    throw explained(error, element);
  });
}

async function holdsAtRest(stage: Stage, check: Check): Promise<boolean> {
  await settle(stage, 'presence', true);
  const [miss] = await verify(stage, [check], 0);
  return !miss;
}

function wishFor(stage: Stage, action: ElementAction): Wish {
  if (action.type === 'visit') return { whenMissing: (sight) => isOnPage(stage, action.target, sight) };
  // A long list may load or draw its rows only as it is scrolled.
  return action.type === 'reveal' ? { whenMissing: () => scroll(stage, 'down').then(() => false) } : {};
}

function onElement(stage: Stage, element: Resolved): Promise<void> {
  const { action, handle } = element;
  const timeout = stage.settings.timeoutMs;
  switch (action.type) {
    case 'click':
      return element.role === 'radio' && !action.count && !action.button
        ? toggle(stage, element, true)
        : click(stage, element, action);
    case 'visit':
    case 'submit':
    case 'focus':
      return clickOn(stage, element);
    case 'choose':
      return chooseElement(stage, element);
    case 'hover':
      return stage.act(() => handle.hover({ timeout }));
    case 'reveal':
      return stage.act(() => handle.evaluate(bringIntoView));
    case 'fill':
      return fill(stage, element, action.value, action.append);
    case 'select':
      return select(stage, element, action.values, action.deselect);
    case 'toggle':
      return toggle(stage, element, action.on);
    case 'upload':
      return upload(stage, element, action.files);
    case 'drag':
      return drag(stage, element, action.onto);
    case 'press-in':
      return stage.act(() => handle.press(action.keys, { timeout }));
  }
}

async function bringIntoView(element: Element): Promise<void> {
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  // A box with a scroll bar of its own, such as terms to be read, is scrolled through as well.
  element.scrollTo({ top: element.scrollHeight, behavior: 'instant' });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function onWholePage(stage: Stage, action: PageAction, optional: boolean): Promise<void> {
  // These go to whatever has the focus, which a page often moves in a timer.
  const needsFocus = action.type === 'type' || (action.type === 'press' && /Arrow|.\+/.test(action.keys));
  if (/^(press|type|scroll)$/.test(action.type)) await settle(stage, 'action', needsFocus);
  switch (action.type) {
    case 'open':
      return open(stage, action.address);
    case 'history':
      return travel(stage, action);
    case 'tab':
      return switchTab(stage, action);
    case 'scroll':
      return scroll(stage, action.to);
    case 'press':
      return stage.act(() => stage.tabs.current.keyboard.press(action.keys));
    case 'type':
      return typeUnnamed(stage, action.value);
    case 'dialog':
      return answerDialog(stage, action, optional);
    case 'log-in':
      return logIn(stage, action);
    case 'search':
      return search(stage, action);
    case 'pause':
      return sleep(action.ms, undefined, { signal: stage.settings.signal });
    case 'settle':
      return settle(stage, 'absence', true);
    case 'check': {
      const [miss] = await verify(stage, [action.check]);
      if (miss) throw new Stop(miss.notFiled ? 'broken' : 'failed', miss);
    }
  }
}

/** Playwright's call log says what it was waiting for when it gave up. */
function explained(error: unknown, element: Resolved): unknown {
  const log = messageOf(error);
  if (error instanceof Stop || !/Timeout \d+ms exceeded|not attached/.test(log)) return error;
  const expected = `${describeElement(element)} to be usable`;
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
