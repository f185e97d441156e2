// Where to take hold of something, and whether a drag has moved it.

import { ancestry, closest, holds } from './dom.ts';
import { reactions } from './reactions.ts';
import { DIALOGS, ITEMS, ROWS } from './roles.ts';
import { visibleText } from './text.ts';
import { boxOf, visibilityOf } from './visibility.ts';

/** A hover effect moves things by a few pixels. */
const LEAST_MOVE = 8;

interface Arrangement {
  /** From the destination to the dragged element, which no scrolling and no banner above them changes. */
  x: number;
  y: number;
  texts: string;
}

let drag: { source: Element; destination: Element; before: Arrangement } | undefined;

/** The one grip of the source's row or card, or else the source itself. */
export function gripOf(source: Element, destination: Element): Element {
  const isGrip = (element: Element): boolean =>
    /^(grab|move|all-scroll|ns-resize)$/.test(getComputedStyle(element).cursor) ||
    element.matches('[draggable=true], [aria-roledescription=sortable], [aria-roledescription=draggable]') ||
    /\b(drag|grip|reorder|handle)\b/i.test(`${element.getAttribute('aria-label')} ${element.getAttribute('class')}`);
  for (const item of [...ancestry(source)].slice(0, 4)) {
    if (holds(item, destination)) break;
    const grips = [...item.querySelectorAll('*')].filter((part) => isGrip(part) && visibilityOf(part) !== 'hidden');
    const [grip, ...others] = grips.filter((part) => !grips.includes(part.parentElement as Element));
    if (grip && holds(grip, source)) break;
    // A wider container's grip would move the whole column.
    const isOwn = item.matches(`${ROWS}, ${ITEMS}`) || boxOf(item).height < boxOf(source).height * 2 + 40;
    if (grip && others.length === 0 && isOwn && !/^(grab|move)$/.test(getComputedStyle(item).cursor)) return grip;
    if (grip || item.matches(`${ROWS}, ${ITEMS}`)) break;
  }
  return source;
}

export function willDrag(source: Element, destination: Element): void {
  drag = { source, destination, before: arrangementOf(source, destination) };
}

export function hasMoved(): boolean {
  if (!drag) return true;
  const [source, destination] = [drag.source, drag.destination].map(redrawn);
  if (!source || !destination || visibilityOf(source) === 'hidden') return true;
  const isSliding = (element: Element): boolean =>
    element.getAnimations().some((animation) => animation.effect?.getTiming().iterations !== Infinity);
  // It may be on its way back to where it came from.
  if (closest(source, isSliding) || closest(destination, isSliding)) return false;
  const { x, y, texts } = arrangementOf(source, destination);
  const { before } = drag;
  const asksToConfirm = reactions().some((element) => element.matches(DIALOGS) || element.querySelector(DIALOGS));
  return Math.hypot(x - before.x, y - before.y) >= LEAST_MOVE || texts !== before.texts || asksToConfirm;
}

function arrangementOf(source: Element, destination: Element): Arrangement {
  const [from, to] = [source, destination].map(placeOf) as [DOMPoint, DOMPoint];
  return { x: from.x - to.x, y: from.y - to.y, texts: `${visibleText(source)}\n${visibleText(destination)}` };
}

/** Where the element would be if nothing were scrolled. */
function placeOf(element: Element): DOMPoint {
  const { left, top } = boxOf(element);
  const place = new DOMPoint(left, top);
  for (const outer of ancestry(element)) {
    if (outer !== element) {
      place.x += outer.scrollLeft;
      place.y += outer.scrollTop;
    }
    if (/fixed|sticky/.test(getComputedStyle(outer).position)) break;
  }
  return place;
}

/** The element itself or, if the page has drawn its list again, the one with the same text. */
function redrawn(element: Element): Element | undefined {
  if (element.isConnected) return element;
  return [...document.getElementsByTagName(element.localName)].find(
    (other) => other.textContent === element.textContent && other.childElementCount === element.childElementCount,
  );
}
