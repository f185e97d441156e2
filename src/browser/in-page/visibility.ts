import { ancestry, closest, holds, parentOf } from './dom.ts';

export type Visibility = 'visible' | 'transparent' | 'hidden';

/** A transparent element can still be clicked, like a row's buttons before the pointer reaches them. */
export function visibilityOf(element: Element): Visibility {
  const style = getComputedStyle(element);
  if (style.display === 'contents') {
    const parent = parentOf(element);
    return parent && style.visibility === 'visible' ? visibilityOf(parent) : 'hidden';
  }
  if (!element.checkVisibility({ visibilityProperty: true })) return 'hidden';
  const box = boxOf(element);
  if (box.width <= 1 && box.height <= 1) return 'hidden';
  if (box.width === 0 || box.height === 0 || isOutOfReach(element, box)) return 'hidden';
  if (element.checkVisibility({ opacityProperty: true })) return 'visible';
  return style.pointerEvents === 'none' ? 'hidden' : 'transparent';
}

export function isVisible(element: Element): boolean {
  return visibilityOf(element) === 'visible';
}

/** An element whose children all float or are positioned has no size of its own, but is seen through them. */
export function boxOf(element: Element): DOMRect {
  const box = element.getBoundingClientRect();
  if ((box.width > 0 && box.height > 0) || !element.firstChild || getComputedStyle(element).overflow !== 'visible')
    return box;
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

/** No scrolling brings it into view: it is off the page's edge, in a closed drawer, or in a folded panel. */
function isOutOfReach(element: Element, box: DOMRect): boolean {
  let scrollsSideways = false;
  let scrollsDown = false;
  let position = 'static';
  for (const current of ancestry(element)) {
    if (current === document.body || current === document.documentElement) break;
    const style = getComputedStyle(current);
    const clips = current !== element && (position !== 'absolute' || style.position !== 'static');
    if (clips && style.overflow !== 'visible' && style.display !== 'contents' && style.display !== 'inline') {
      const frame = current.getBoundingClientRect();
      if (frame.width <= 1 || frame.height <= 1) return true;
      scrollsSideways ||= /auto|scroll/.test(style.overflowX);
      scrollsDown ||= /auto|scroll/.test(style.overflowY);
      if (!scrollsSideways && style.overflowX !== 'visible' && !inSameColumn(box, frame)) return true;
      if (!scrollsDown && style.overflowY !== 'visible' && !onSameLine(box, frame)) return true;
    }
    if (style.position === 'fixed') {
      return !overlaps(
        scrollsSideways || scrollsDown ? boxOf(current) : box,
        new DOMRect(0, 0, innerWidth, innerHeight),
      );
    }
    if (clips || current === element) position = style.position;
  }
  const isPastStart = document.dir === 'rtl' ? box.left + scrollX >= innerWidth : box.right + scrollX <= 0;
  return !scrollsSideways && !scrollsDown && (isPastStart || box.bottom + scrollY <= 0);
}

export function overlaps(a: DOMRect, b: DOMRect): boolean {
  return onSameLine(a, b) && inSameColumn(a, b);
}

export function onSameLine(a: DOMRect, b: DOMRect): boolean {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height, 12) / 3;
}

export function inSameColumn(a: DOMRect, b: DOMRect): boolean {
  return Math.min(a.right, b.right) > Math.max(a.left, b.left);
}

export function isInViewport(element: Element): boolean {
  return overlaps(boxOf(element), new DOMRect(0, 0, innerWidth, innerHeight));
}

export function elementAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
  for (
    let inner = hit?.shadowRoot?.elementFromPoint(x, y);
    inner && inner !== hit;
    inner = hit.shadowRoot?.elementFromPoint(x, y)
  ) {
    hit = inner;
  }
  return hit;
}

export function centerOf(element: Element): { x: number; y: number } {
  const box = boxOf(element);
  return { x: Math.round(box.left + box.width / 2), y: Math.round(box.top + box.height / 2) };
}

export function elementOnTopOf(element: Element): Element | null {
  const { x, y } = centerOf(element);
  return elementAt(x, y);
}

/** A modal's backdrop, or anything else that is fixed over the whole viewport. */
export function currentOverlay(): Element | undefined {
  const fills = (element: Element): boolean => {
    if (element.matches(':modal')) return true;
    const box = element.getBoundingClientRect();
    return (
      box.width >= innerWidth * 0.95 &&
      box.height >= innerHeight * 0.95 &&
      getComputedStyle(element).position === 'fixed'
    );
  };
  return closest(elementAt(2, innerHeight / 2), fills) ?? closest(elementAt(innerWidth - 20, innerHeight - 3), fills);
}

/** Only an overlay counts. Something under a sticky bar is a scroll away, and as good a candidate as any. */
export function isBehind(element: Element, overlay: Element | undefined): boolean {
  if (closest(element, '[inert]')) return true;
  if (!overlay || holds(overlay, element)) return false;
  const panel = closest(element, (current) => /fixed|absolute/.test(getComputedStyle(current).position));
  const probe = isInViewport(element) ? element : panel;
  const hit = probe && elementOnTopOf(probe);
  return (
    !hit ||
    !(
      holds(panel ?? element, hit) ||
      (holds(hit, element) && hit !== document.body && hit !== document.documentElement)
    )
  );
}
