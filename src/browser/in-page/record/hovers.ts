// Which controls show only because the pointer rests on something else.

import { ancestry, closest, holds } from '../dom.ts';
import { listensTo } from '../recording.ts';
import { DIALOGS } from '../roles.ts';
import { floatingAround } from '../widgets/parts.ts';
import { named, report } from './outlet.ts';
import { controlAround, hasOwnText, titleOf } from './targets.ts';
import { shownControls } from './tentative.ts';

const LOOKS_AFTER_MS = [0, 150, 600];
const MOST_LEVELS = 3;

let shown = new Map<Element, boolean>();
let triggers = new WeakMap<Element, Element>();
let hovered: Element | undefined;
/** What appears after a click or a key is due to that. */
let acted: Element | undefined;

/** By now a style sheet has reacted to the element that is entered, and a script to the one that is left. */
export function pointerEntered(entered: Element): void {
  const [left, before] = [hovered, shown];
  [hovered, shown] = [entered, shownControls()];
  for (const [control, isShown] of shown) {
    if (!isShown || before.get(control)) continue;
    const isByStyle = before.has(control) && isRevealedByStyle(control, entered, left);
    const trigger = isByStyle ? entered : left && isRevealedByScript(control, left) ? left : undefined;
    if (trigger) triggers.set(control, trigger);
    else triggers.delete(control);
  }
}

function isRevealedByStyle(control: Element, entered: Element, left: Element | undefined): boolean {
  const around = [...ancestry(entered)].slice(0, 4).find((outer) => holds(outer, control));
  return Boolean(around && !around.matches('body, html, main') && !(left && holds(around, left)));
}

function isRevealedByScript(control: Element, left: Element): boolean {
  const reacts = (outer: Element): boolean =>
    !outer.matches('body, html') &&
    // A framework's root listens to every event.
    !listensTo(outer, 'compositionend') &&
    (listensTo(outer, 'mouseenter', 'mouseover', 'pointerenter', 'pointerover') ||
      outer.matches('[aria-haspopup], [aria-expanded=true]'));
  const wasUsed = acted && (holds(acted, left) || holds(left, acted));
  const isMenu = floatingAround(control, left) !== undefined && closest(control, DIALOGS) === closest(left, DIALOGS);
  return !wasUsed && isMenu && [...ancestry(left)].slice(0, 3).some(reacts);
}

export function hasActedOn(element: Element): void {
  acted = element;
  refreshSoon();
}

export function refreshSoon(): void {
  const resting = hovered;
  for (const delay of LOOKS_AFTER_MS)
    setTimeout(() => {
      if (hovered === resting) shown = shownControls();
    }, delay);
}

/** Reports the hovers that brought the control into view, the outermost first. */
export function reportHovers(control: Element): void {
  const chain: Element[] = [];
  for (let next = triggers.get(control); next?.isConnected && chain.length < MOST_LEVELS; ) {
    const trigger = controlAround(next) ?? (hasOwnText(next) ? next : (titleOf(next) ?? next));
    // A checkbox that is merely transparent can be used as it is.
    if (trigger === control || control.matches('input') || chain.includes(trigger)) break;
    chain.unshift(trigger);
    next = triggers.get(trigger);
  }
  for (const trigger of chain) report({ type: 'hover', target: named(trigger, 'point') });
  triggers = new WeakMap();
}
