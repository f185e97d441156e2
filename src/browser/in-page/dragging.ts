// Where to let go of a dragged item, and whether the drag has put it there.

import { ancestry, closest, holds, parentOf } from './dom.ts';
import { areAlike, itemOf, peersOf, runsAcross } from './drag-items.ts';
import { isMoving } from './motion.ts';
import { reactions } from './reactions.ts';
import { recording } from './recording.ts';
import { DIALOGS } from './roles.ts';
import { visibleText } from './text.ts';
import { boxOf, visibilityOf } from './visibility.ts';

export type Side = 'before' | 'after';
export interface Point {
  x: number;
  y: number;
}

/** A hover effect moves things by a few pixels. */
const LEAST_MOVE = 8;
/** The part of an item, from its edge, in which a drop means "beside it" and not "into it". */
const EDGE = 0.15;

interface Arrangement {
  /** From the destination to the dragged element, which no scrolling and no banner above them changes. */
  x: number;
  y: number;
  texts: string;
}

interface Drag {
  source: Element;
  destination: Element;
  before: Arrangement;
  pageText: string;
  /** The rows or cards that the two are part of. */
  item: Element;
  target: Element;
  targetPlace: DOMPoint;
  /** The target's list at first. A library may take the item out of it, and leave a stand-in. */
  peers: Element[];
  /** The column that the item was in, if it is dragged to another. */
  home: Element | undefined;
  isNative?: boolean;
  /** From the item's middle to where it is held. */
  hold: Point;
  /** An item that the list may move aside, and where that was at first. */
  pushed?: { element: Element; place: DOMPoint };
}

let drag: Drag | undefined;

export function willDrag(source: Element, destination: Element, grip: Element): void {
  const [item, target] = [itemOf(source, destination), itemOf(destination, source)];
  const [middle, held] = [middleOf(boxOf(item)), middleOf(boxOf(grip))];
  addEventListener('dragstart', () => drag && Object.assign(drag, { isNative: true }), { capture: true, once: true });
  drag = {
    source,
    destination,
    before: arrangementOf(source, destination),
    pageText: visibleText(document.body),
    item,
    target,
    targetPlace: placeOf(target),
    peers: peersOf(target),
    home: columnOf(source, destination),
    hold: { x: held.x - middle.x, y: held.y - middle.y },
  };
}

/** The box around the element that is built like the destination, and is not the destination. */
function columnOf(element: Element, destination: Element): Element | undefined {
  const isColumn = (outer: Element): boolean =>
    areAlike(outer, destination) && (outer.className !== '' || outer.localName !== 'div');
  const column = closest(parentOf(element), isColumn);
  return column && !holds(column, destination) && !holds(destination, column) ? column : undefined;
}

export function isInThirdColumn(): boolean {
  const source = drag && redrawn(drag.source);
  if (!source || !drag?.home?.isConnected || !drag.destination.isConnected || areAlike(drag.item, drag.destination))
    return false;
  const column = columnOf(source, drag.destination);
  return column !== undefined && column !== drag.home;
}

/** Whether the page has shown any sign of a drag since that time. */
export function hasDragStarted(since: number): boolean {
  return drag?.isNative === true || (recording()?.lastChange ?? since) >= since;
}

function middleOf({ left, top, width, height }: DOMRect): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

/** The point at which the dragged item lies exactly over the other. Libraries go by either the pointer or the item. */
function over(other: Element, { hold }: Drag): Point {
  const box = boxOf(other);
  const within = (shift: number, size: number): number => Math.max(-size / 2 + 3, Math.min(size / 2 - 3, shift));
  const { x, y } = middleOf(box);
  return { x: x + within(hold.x, box.width), y: y + within(hold.y, box.height) };
}

/** The middle of the destination or, if it is a list of such items, the free room after the last of them. */
function endOf(destination: Element, item: Element): Point {
  const box = boxOf(destination);
  const middle = middleOf(box);
  const last = [...destination.children].findLast((child) => areAlike(child, item));
  const y = last && !runsAcross(last) ? Math.min(boxOf(last).bottom + 12, box.bottom - 4) : middle.y;
  // A tall column's middle may be off the screen.
  return { x: middle.x, y: Math.max(Math.min(y, innerHeight - 10), box.top + 2) };
}

function pastMiddle({ x, y }: Point, item: Element, way: number): Point {
  const middle = middleOf(boxOf(item));
  return runsAcross(item) ? { x: middle.x + way * 2, y } : { x, y: middle.y + way * 2 };
}

function edgeOf(side: Side, target: Element, current: Drag): Point {
  const { left, top, width, height } = boxOf(target);
  const share = side === 'before' ? EDGE : 1 - EDGE;
  const point = over(target, current);
  return runsAcross(target) ? { ...point, x: left + width * share } : { ...point, y: top + height * share };
}

/**
 * Where to move the pointer, in this document's viewport. A list that makes room as the pointer moves gives the dragged
 * item the place of the one that it is over, so `first` is the item that now has the wanted place. Any other list
 * goes by the edge at which the item is dropped, which is `edge`.
 */
export function wayOfDrag(side: Side | undefined, takesOtherEdge: boolean): { first: Point; edge?: Point } | undefined {
  if (!drag?.destination.isConnected) return undefined;
  const { item, target, destination, peers } = drag;
  const [from, to] = [peers.indexOf(item), peers.indexOf(target)];
  if (!side && (from < 0 || !areAlike(item, target))) return { first: endOf(destination, item) };
  // Just past the middle is the far side for a list that goes by halves, and still "into" for a folder.
  if (!side) return { first: pastMiddle(over(target, drag), target, Math.sign(to - from)) };
  // Lists differ on what an item's lower edge means. Its upper edge means "before", unless it is reached from above.
  const next = peers[to + 1];
  const prefersNext = side === 'after' && next && next !== item && (from < 0 || from > to || takesOtherEdge);
  const edge = prefersNext ? edgeOf('before', next, drag) : edgeOf(side, target, drag);
  if (from < 0) return { first: edge };
  const isOnNearSide = from < to === (side === 'before');
  const element = peers[isOnNearSide ? to + Math.sign(from - to) : to] as Element;
  drag.pushed = { element, place: placeOf(element) };
  return { first: over(element, drag), edge };
}

/** Whether the list has moved an item aside for the one that is being dragged. */
export function hasMadeRoom(): boolean {
  if (!drag?.pushed) return false;
  const { element, place } = drag.pushed;
  const now = placeOf(element);
  return Math.hypot(now.x - place.x, now.y - place.y) >= LEAST_MOVE;
}

/** If another list has made room in the wrong place, the point that leads to the right one. */
export function correctionOfDrag(side: Side): Point | undefined {
  if (!drag || drag.pushed || !drag.target.isConnected) return undefined;
  const { item, target, targetPlace } = drag;
  const now = placeOf(target);
  // Some lists take the item in at once. Others only move their own items on.
  const isWrong = peersOf(target).includes(item)
    ? sideNow() !== side
    : side === 'after' && Math.max(now.x - targetPlace.x, now.y - targetPlace.y) >= LEAST_MOVE;
  return isWrong ? edgeOf(side, target, drag) : undefined;
}

export function isDragSettled(): boolean {
  return !drag || ![drag.item, drag.target].some((element) => isMoving(element.parentElement ?? element));
}

/** The side of the destination at which the source is its direct neighbour. */
export function sideNow(): Side | undefined {
  const target = drag && redrawn(drag.target);
  if (!drag || !target) return undefined;
  const peers = peersOf(target).filter((peer) => peer.textContent?.trim() || peer === target || peer === drag?.item);
  const at = peers.indexOf(target);
  const { item, before } = drag;
  const [name = ''] = before.texts.split('\n');
  const isSource = (peer: Element | undefined): boolean =>
    peer !== undefined &&
    (name ? visibleText(peer).split('\n').includes(name) || peer.textContent === item.textContent : peer === item);
  return isSource(peers[at - 1]) ? 'before' : isSource(peers[at + 1]) ? 'after' : undefined;
}

export function hasLandedAt(side: Side): boolean {
  return asksToConfirm() || (isDragSettled() && sideNow() === side);
}

function asksToConfirm(): boolean {
  return reactions().some((element) => element.matches(DIALOGS) || element.querySelector(DIALOGS));
}

/** Whether the page says something that it did not say before the drag. A list that is drawn again as it was does not. */
export function hasDrawnNewText(): boolean {
  const lines = reactions().flatMap((element) => visibleText(element).split('\n'));
  return lines.some((line) => !drag?.pageText.includes(line));
}

export function hasMoved(): boolean {
  if (!drag) return true;
  const [source, destination] = [drag.source, drag.destination].map(redrawn);
  if (!source || !destination || visibilityOf(source) === 'hidden') return true;
  // It may be on its way back to where it came from.
  if ([source, destination].some((element) => closest(element, (outer) => isMoving(outer, false)))) return false;
  const { x, y, texts } = arrangementOf(source, destination);
  const { before } = drag;
  return Math.hypot(x - before.x, y - before.y) >= LEAST_MOVE || texts !== before.texts || asksToConfirm();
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
