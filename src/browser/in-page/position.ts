// Where things lie on screen: "to the left of", "above", "at the top right".

import type { Position, Scope } from '../../language/types.ts';
import { closest, holds } from './dom.ts';
import { AREAS, CONTROLS, DIALOGS } from './roles.ts';
import { boxOf, isInViewport, onSameLine } from './visibility.ts';

/** Things with at most this many pixels between them are seen as side by side. */
export const ADJACENT = 48;

/** The box of a text itself, which may be much narrower than its element's. */
export function seenBox(element: Element): DOMRect {
  if (element.matches(`${CONTROLS}, svg, img`)) return boxOf(element);
  const control = closest(element, 'button, [role=button]');
  if (control && control.textContent?.trim() === element.textContent?.trim()) return boxOf(control);
  const range = document.createRange();
  range.selectNodeContents(element);
  const box = range.getBoundingClientRect();
  return box.height > 0 ? box : boxOf(element);
}

const middleX = (box: DOMRect): number => box.left + box.width / 2;
const middleY = (box: DOMRect): number => box.top + box.height / 2;

export function gapBetween(a: DOMRect, b: DOMRect): number {
  return Math.hypot(Math.max(0, a.left - b.right, b.left - a.right), Math.max(0, a.top - b.bottom, b.top - a.bottom));
}

export function liesBetween(box: DOMRect, a: DOMRect, b: DOMRect): boolean {
  const isAmid = (middle: (box: DOMRect) => number): boolean =>
    (middle(a) - middle(box)) * (middle(box) - middle(b)) > 0;
  if (onSameLine(a, b)) return onSameLine(box, a) && isAmid(middleX);
  return !onSameLine(box, a) && !onSameLine(box, b) && isAmid(middleY);
}

export function isOnSide(box: DOMRect, anchor: DOMRect, { relation, isOnScreen }: Scope): boolean {
  switch (relation) {
    case 'left':
      return onSameLine(box, anchor) && middleX(box) < middleX(anchor);
    case 'right':
      return onSameLine(box, anchor) && middleX(box) > middleX(anchor);
    // "Before" and "after" follow the order of reading, so the same line will do.
    case 'above':
      return isOnScreen ? middleY(box) < anchor.top : box.top < anchor.bottom;
    case 'below':
      return isOnScreen ? middleY(box) > anchor.bottom : box.bottom > anchor.top;
    default:
      return true;
  }
}

/**
 * Whether the element lies in the half of the screen, or of the place that it is in, that the words name. `slack` is
 * the share of the whole by which it may miss that half.
 */
export function isAt(element: Element, { horizontal, vertical }: Position, places: Element[], slack: number): boolean {
  const box = boxOf(element);
  const isInHalf = (offset: number, side: string | undefined): boolean =>
    side === undefined || (/top|left/.test(side) ? offset < slack : offset > -slack);
  const frames = framesOf(element, places);
  // A page may be shorter than the window and its content narrower, so each direction may use another frame.
  return (
    frames.some((frame) => isInHalf((middleX(box) - middleX(frame)) / frame.width, horizontal)) &&
    frames.some((frame) => isInHalf((middleY(box) - middleY(frame)) / frame.height, vertical))
  );
}

/** What a position may refer to, the likeliest first. */
export function framesOf(element: Element, places: Element[]): DOMRect[] {
  const named = places.flatMap((place) => closest(place, (outer) => holds(outer, element)) ?? []);
  const box = named.find((outer) => !named.some((inner) => inner !== outer && holds(outer, inner)));
  if (box) return [boxOf(box)];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const dialog = closest(element, DIALOGS);
  if (dialog) return [boxOf(dialog), screen];
  const page = new DOMRect(
    -scrollX,
    -scrollY,
    innerWidth,
    Math.max(innerHeight, document.documentElement.scrollHeight),
  );
  const content = boxOf(closest(element, AREAS.main as string) ?? document.body);
  return [page, content, ...(isInViewport(element) ? [screen] : [])];
}
