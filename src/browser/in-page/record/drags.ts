// Where a dragged thing was dropped.

import { ancestry, closest, holds, inPageOrder } from '../dom.ts';
import { areAlike, itemOf } from '../drag-items.ts';
import { onSameLine } from '../visibility.ts';
import type { Named } from './messages.ts';
import { named, report } from './outlet.ts';
import { titleOf } from './targets.ts';

const SHORTEST_DRAG = 12;

export interface Press {
  id: string;
  source: Element;
  /** The row or card that would be dragged. */
  item: Element;
  target: Named;
  x: number;
  y: number;
  /** Where the item and its like were, since a list makes room while one is dragged. */
  places: Map<Element, DOMRect>;
}

export function pressOn(source: Element, { clientX, clientY }: MouseEvent): Omit<Press, 'id' | 'target'> {
  // A grip has no words of its own, and belongs to the nearest thing that has.
  const worded = [...ancestry(source)].slice(0, 5).find((outer) => /[\p{L}\p{N}]/u.test(outer.textContent ?? ''));
  const item = itemOf(worded ?? source, document.head);
  const items = [...(item.parentElement?.children ?? [])].filter((other) => areAlike(other, item)).slice(0, 200);
  const places = new Map([item, ...items].map((one) => [one, one.getBoundingClientRect()]));
  return { source, item, x: clientX, y: clientY, places };
}

/** The pointer has left what it pressed, and has not merely selected text. */
export function isDrag({ x, y, item, places }: Press, event: MouseEvent): boolean {
  const isFar = Math.hypot(event.clientX - x, event.clientY - y) >= SHORTEST_DRAG;
  return isFar && !isIn(places.get(item) as DOMRect, event) && !String(getSelection() ?? '').trim();
}

export function reportDrop(press: Press, event: MouseEvent): void {
  const { element, side } = destinationOf(press, event) ?? {};
  const onto = element
    ? named(titleOf(element) ?? element, side ? 'point' : 'drop', element)
    : { key: '', use: 'drop' as const, wordings: [], label: 'the place of the drop' };
  report({ type: 'drag', target: press.target, onto, side }, { replaces: press.id });
}

function destinationOf(
  { item, places }: Press,
  event: MouseEvent,
): { element: Element; side?: 'before' | 'after' } | undefined {
  const own = places.get(item) as DOMRect;
  const [peer, place] = [...places].find(([other, box]) => other !== item && isIn(box, event)) ?? [];
  if (peer && place) {
    const isLater = onSameLine(own, place) ? place.left > own.left : place.top > own.top;
    const hasMadeRoom = !isIn(peer.getBoundingClientRect(), event) || inPageOrder(item, peer) > 0 === isLater;
    return { element: peer, side: hasMadeRoom ? (isLater ? 'after' : 'before') : undefined };
  }
  // What follows the pointer is the item itself, or a copy of it.
  const isItem = (element: Element): boolean =>
    holds(item, element) ||
    closest(element, (outer) => outer.textContent === item.textContent && areAlike(outer, item)) !== undefined;
  const hit = document.elementsFromPoint(event.clientX, event.clientY).find((element) => !isItem(element));
  const titled = [...ancestry(hit ?? null)].find((outer) => {
    const title = titleOf(outer);
    return title && !isItem(title);
  });
  return titled && !titled.matches('body, html') ? { element: titled } : undefined;
}

function isIn({ left, right, top, bottom }: DOMRect, { clientX, clientY }: MouseEvent): boolean {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}
