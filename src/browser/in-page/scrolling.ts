// Which box scrolls, and scrolling it.

import type { ActionOf } from '../../language/types.ts';
import { closest, parentOf } from './dom.ts';
import { nextFrame } from './motion.ts';
import { pageIndex } from './page-index.ts';
import { currentOverlay, isBehind } from './visibility.ts';

/** The properties of an element and of a rectangle along one direction. */
export const DOWN = {
  at: 'scrollTop',
  whole: 'scrollHeight',
  shown: 'clientHeight',
  overflow: 'overflowY',
  start: 'top',
  end: 'bottom',
} as const;
export const ACROSS = {
  at: 'scrollLeft',
  whole: 'scrollWidth',
  shown: 'clientWidth',
  overflow: 'overflowX',
  start: 'left',
  end: 'right',
} as const;
export type Axis = typeof DOWN | typeof ACROSS;

export function pageScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

export function canScroll(element: Element, axis: Axis, overflows = /auto|scroll/): boolean {
  return (
    element[axis.whole] > element[axis.shown] + 4 &&
    (element === pageScroller() || overflows.test(getComputedStyle(element)[axis.overflow]))
  );
}

/** The largest first. */
export function scrollersAmong(elements: Element[], axis: Axis, overflows?: RegExp): Element[] {
  const areaOf = (element: Element): number => element.clientWidth * element.clientHeight;
  return elements
    .filter((element) => element !== pageScroller() && canScroll(element, axis, overflows))
    .sort((a, b) => areaOf(b) - areaOf(a));
}

/** A box's own scroll bar, or that of its body. */
function scrollerIn(place: Element, axis: Axis): Element | undefined {
  const boxes = [place, ...place.querySelectorAll(':not(textarea)')];
  // A list with a scroll bar of its own making hides the browser's.
  const isLongList = (box: Element): boolean => box.clientHeight > 80 && box[axis.whole] > box[axis.shown] * 3;
  return scrollersAmong(boxes, axis)[0] ?? scrollersAmong(boxes, axis, /hidden/).find(isLongList);
}

export function scrollPage(way: ActionOf<'scroll'>['to']): Promise<void> {
  const axis = axisOf(way);
  const overlay = currentOverlay();
  // Many apps scroll a panel and not the document, and an open dialog scrolls in the page's place.
  const panel = (): Element | undefined =>
    scrollersAmong(pageIndex().all('*'), axis).find((element) => !isBehind(element, overlay));
  const scroller = canScroll(pageScroller(), axis) && !overlay ? undefined : panel();
  return scrollBy(scroller ?? pageScroller(), way);
}

/** Like a mouse wheel over the place, which scrolls what is around it if the place itself does not scroll. */
export function scrollPlace(place: Element, way: ActionOf<'scroll'>['to']): Promise<void> {
  const axis = axisOf(way);
  const around = closest(parentOf(place), (outer) => canScroll(outer, axis));
  return scrollBy(scrollerIn(place, axis) ?? around ?? pageScroller(), way);
}

function axisOf(way: string): Axis {
  return /left|right|start|end/.test(way) ? ACROSS : DOWN;
}

async function scrollBy(scroller: Element, way: string): Promise<void> {
  const axis = axisOf(way);
  const distance = /top|bottom|start|end/.test(way) ? scroller[axis.whole] : scroller[axis.shown] * 0.9;
  scroller.scrollBy({ [axis.start]: /top|up|left|start/.test(way) ? -distance : distance, behavior: 'instant' });
  await nextFrame();
  // A virtual list corrects its length by a little as it measures its last items. An endless one grows by a page.
  for (let tries = 0; way === 'bottom' && tries < 4; tries++) {
    await nextFrame();
    const left = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;
    if (left < 2 || scroller.scrollHeight > distance * 1.05) break;
    scroller.scrollBy({ top: left, behavior: 'instant' });
  }
}

export async function bringIntoView(element: Element): Promise<void> {
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  // A box with a scroll bar of its own, such as terms to be read, is scrolled through as well.
  const parent = parentOf(element);
  const wrapper = parent?.childElementCount === 1 ? scrollersAmong([parent], DOWN)[0] : undefined;
  const scroller = scrollerIn(element, DOWN) ?? wrapper ?? element;
  await scrollBy(scroller, 'bottom');
}

/** Scrolls the page and each of its panels on, since any of them may load more items at its end. */
export function scrollAllDown(): Promise<void> {
  const overlay = currentOverlay();
  const panels = scrollersAmong(pageIndex().all(':not(textarea)'), DOWN).filter((panel) => !isBehind(panel, overlay));
  for (const scroller of [pageScroller(), ...panels])
    scroller.scrollBy({ top: scroller.clientHeight * 0.9, behavior: 'instant' });
  return nextFrame();
}
