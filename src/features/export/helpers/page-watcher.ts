// The script that runs inside each page. Playwright sends its source there, so it can use no other helper.

export type WatchedWindow = {
  reportNotice(text: string): void;
  isVisuallyHidden(element: Element): boolean;
  isCutOff(node: Text | Element): boolean;
  timersDueAt?: number;
};

/** Runs in each document before its own scripts, and records its short timers and its toasts. */
export function watchPage(noticeSelector: string): void {
  const watched = window as unknown as WatchedWindow;
  // Playwright counts an element as visible even if it is transparent, collapsed or moved off the page.
  watched.isVisuallyHidden = (element) => {
    const { opacity, overflow, position, display, transform } = getComputedStyle(element);
    if (opacity === '0') return true;
    const clips = overflow !== 'visible' && !/^(inline|contents)$/.test(display);
    const isMoved = /absolute|fixed/.test(position) || transform !== 'none';
    if (element.matches('html, body') || !(clips || isMoved)) return false;
    const { width, height, top, right, bottom, left } = element.getBoundingClientRect();
    if (width <= 1 || height <= 1) return clips;
    if (position === 'fixed') return right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
    return (
      isMoved &&
      (element as HTMLElement).offsetParent === document.body &&
      (right + scrollX <= 0 || bottom + scrollY <= 0)
    );
  };
  // Nor does it know what an ancestor with `overflow: hidden` cuts off, such as a carousel's other slides.
  watched.isCutOff = (node) => {
    const range = document.createRange();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    const containerOf = (inner: Node): Element | null =>
      inner instanceof HTMLElement && /absolute|fixed/.test(getComputedStyle(inner).position)
        ? inner.offsetParent
        : inner.parentElement;
    for (let outer = containerOf(node); outer && !outer.matches('html, body'); outer = containerOf(outer)) {
      const { overflow, overflowX, overflowY, display } = getComputedStyle(outer);
      if (overflow === 'visible' || /^(inline|contents)$/.test(display)) continue;
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      if (/hidden|clip/.test(overflowX) && (box.right <= left + 1 || box.left >= right - 1)) return true;
      if (/hidden|clip/.test(overflowY) && (box.bottom <= top + 1 || box.top >= bottom - 1)) return true;
      // What can be scrolled to is shown, as long as the scrolling box itself is.
      if (/auto|scroll/.test(overflow)) return watched.isCutOff(outer);
    }
    return false;
  };
  window.setTimeout = new Proxy(window.setTimeout, {
    apply(original, _, args) {
      const delay = Number(args[1] ?? 0);
      if (delay <= 2500) watched.timersDueAt = Math.max(watched.timersDueAt ?? 0, Date.now() + delay);
      return Reflect.apply(original, window, args);
    },
  });
  const last = new WeakMap<Element, string>();
  new MutationObserver(() => {
    document.querySelectorAll<HTMLElement>(noticeSelector).forEach((element) => {
      const isVisible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      // A carousel is a live region too, and shows only one of its slides. A toast is cut off only while it slides in.
      const parts = Array.from(element.children).filter((part) => part.textContent?.trim() && part.checkVisibility());
      const isCarousel = parts.length > 1 && new Set(parts.map(watched.isCutOff)).size > 1;
      const text = isVisible && !isCarousel ? element.innerText : '';
      if (text && text !== last.get(element)) watched.reportNotice(text);
      last.set(element, text);
    });
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}
