// Brings a document into a state in which every picture of it is the same, and marks the parts that a check names.
import type { Found } from './find.ts';
import { pageIndex } from './page-index.ts';
import { found } from './results.ts';
import { isVisible } from './visibility.ts';

let marked: { element: Element; attribute: string }[] = [];
const scrolled = new Map<Element, ScrollToOptions>();
const paused = new Set<SVGSVGElement>();

/** Marks the results of the last search, so that a locator can find them. */
export function markFound(ids: number[], attribute: string): void {
  for (const id of ids) {
    const { element: named, extent } = found[id] as Found;
    for (const element of extent ?? [named]) {
      element.setAttribute(attribute, '');
      marked.push({ element, attribute });
    }
  }
}

export function unmarkFound(): void {
  for (const { element, attribute } of marked) element.removeAttribute(attribute);
  marked = [];
}

/** Starts what loads lazily, and names a font or image that is still on its way. */
export function stillLoading(): string | undefined {
  const index = pageIndex(true);
  for (const lazy of index.all('img[loading=lazy], iframe[loading=lazy]')) lazy.setAttribute('loading', 'eager');
  // Playwright stops CSS animations, but not those of SVG.
  for (const { ownerSVGElement: svg } of index.all('animate, animateTransform, animateMotion') as SVGElement[]) {
    if (!svg || svg.animationsPaused()) continue;
    svg.pauseAnimations();
    svg.setCurrentTime(0);
    paused.add(svg);
  }
  const image = (index.all('img') as HTMLImageElement[]).find((one) => !one.complete && one.checkVisibility());
  if (image) return `the image ${image.currentSrc || image.src}`;
  const font = [...document.fonts].find(({ status }) => status === 'loading');
  return font && `the font ${font.family}`;
}

export function pageExtent(): { height: number; windowHeight: number; windowWidth: number; x: number; y: number } {
  const { scrollHeight } = document.scrollingElement ?? document.documentElement;
  return { height: scrollHeight, windowHeight: innerHeight, windowWidth: innerWidth, x: scrollX, y: scrollY };
}

export function scrollWindowTo(top: number): void {
  rememberScrolling();
  scrollTo({ top, left: 0, behavior: 'instant' });
}

/** Scrolls only if a part of what is marked is out of sight, since scrolling closes some menus. */
export function revealMarked(attribute: string): void {
  const element = marked.find((one) => one.attribute === attribute && isVisible(one.element))?.element;
  if (!element) return;
  rememberScrolling();
  const before = element.getBoundingClientRect();
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  // At the window's edge, a sticky header or footer would lie over it.
  if (element.getBoundingClientRect().y !== before.y) element.scrollIntoView({ block: 'center', behavior: 'instant' });
}

function rememberScrolling(): void {
  if (scrolled.size > 0) return;
  for (const element of pageIndex(true).all('*'))
    if (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth)
      scrolled.set(element, { top: element.scrollTop, left: element.scrollLeft, behavior: 'instant' });
  scrolled.set(document.scrollingElement ?? document.documentElement, {
    top: scrollY,
    left: scrollX,
    behavior: 'instant',
  });
}

/** Later steps find the page as it was. */
export function restoreAfterPictures(): void {
  unmarkFound();
  for (const [element, position] of scrolled) element.scrollTo(position);
  scrolled.clear();
  for (const svg of paused) svg.unpauseAnimations();
  paused.clear();
}
