// What a model may choose besides controls: tags, a chart's shapes, pictures, texts, and whatever it points at.

import type { Description } from '../../matching/description.ts';
import { Fit } from '../../matching/match.ts';
import type { Query } from '../../matching/types.ts';
import { ancestry, closest, inPageOrder } from './dom.ts';
import type { Found } from './find.ts';
import { keyOf } from './keys.ts';
import { listensTo } from './recording.ts';
import { CONTROLS, HEADINGS, isControl, roleOf } from './roles.ts';
import { inScope } from './scope.ts';
import { Search } from './search.ts';
import { descriptionOf } from './snapshot.ts';
import { elementAt, elementOnTopOf } from './visibility.ts';

const MOST_EXAMINED = 3000;
const MOST_CONTROLS = 200;
const MOST_OTHERS = 60;
const MOST_PINNED = 40;
const LONGEST_TEXT = 80;
const LARGEST_ICON = 64;

/** Elements that are listed although nothing marks them as targets. */
let pinned: Element[] = [];

/** The controls, and after them the other things that the pointer can be used on. */
export function withOtherTargets(search: Search, controls: Found[], { purpose, reading }: Query): Found[] {
  if (!/^(click|visit|choose|thing|area)$/.test(purpose)) return controls;
  const listed = new Set(controls.map(({ element }) => element));
  const isNew = (element: Element): boolean => !listed.has(element) && search.visibility(element) !== 'hidden';
  const ranks = new Map<Element, number>();
  for (const element of nearViewport(search.index.all('*'))) {
    const rank = rankOf(element);
    if (rank === undefined || !isNew(element)) continue;
    const isWhole = (outer: Element): boolean => isControl(outer) || listed.has(outer) || ranks.has(outer);
    const whole = closest(element, isWhole);
    // A chart's shapes are items of their own, and so is a card's title if the card has other texts.
    const isOwn =
      element.matches(HEADINGS) || isShape(element) || whole?.textContent?.trim() !== element.textContent?.trim();
    if (!whole || (isOwn && !isControl(whole))) ranks.set(element, rank);
  }
  const best = inScope(search, [...ranks.keys()], reading.scope, () => true)
    .sort((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)))
    .slice(0, MOST_OTHERS);
  const extra = inScope(search, pinned, reading.scope, (element) => element.isConnected);
  const others = [...new Set([...best, ...extra])].filter(isNew).sort(inPageOrder);
  return [
    ...controls.filter(({ element }, at) => at < MOST_CONTROLS || pinned.includes(element)),
    ...others
      .map((element) => ({ element, fit: Fit.exact, inert: /^(text|heading|image)$/.test(roleOf(element)) }))
      .sort((a, b) => Number(a.inert) - Number(b.inert)),
  ];
}

/** A shape in a large drawing is an item. In a small one it is a stroke of an icon. */
function isShape(element: Element): boolean {
  const drawing = element instanceof SVGGeometryElement ? element.ownerSVGElement : null;
  return drawing !== null && drawing.getBoundingClientRect().width > LARGEST_ICON;
}

/** A box with a scroll bar of its own. */
function scrolls(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 4 && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/** How far the element is above or below the window, in pixels. */
export function distanceFromView(element: Element): number {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

function nearViewport(elements: Element[]): Element[] {
  if (elements.length <= MOST_EXAMINED) return elements;
  const first = elements.findIndex((element) => !element.firstElementChild && isOnScreenInFlow(element));
  const start = Math.max(0, first - MOST_EXAMINED / 4);
  return elements.slice(start, start + MOST_EXAMINED);
}

/** A fixed header is always on screen, and so says nothing about how far the page is scrolled. */
function isOnScreenInFlow(element: Element): boolean {
  return element.checkVisibility() && distanceFromView(element) === 0 && !element.closest('header, nav, aside');
}

/** The lower, the likelier it is that a step means the element. Undefined if it is no target. */
function rankOf(element: Element): number | undefined {
  if (element.matches('html, body, head, head *, option') || element.closest('label')?.control) return undefined;
  // A chart with no name of its own would be listed under that of its first item.
  if (element.matches('svg:not([aria-label], :has(> title)):has([aria-label] ~ [aria-label])')) return undefined;
  const reacts = roleOf(element) === 'clickable' || listensTo(element, 'mouseenter', 'dragover', 'drop');
  if (reacts && (element.matches('[draggable=true]') || !element.querySelector(CONTROLS))) return 0;
  if (element.matches('svg :is([aria-label], :has(> title), text)')) return 1;
  if ((isShape(element) && element.matches('[id], [data-testid]')) || scrolls(element)) return 2;
  if (element.matches('img, canvas, svg, [role=img], i[class]:empty')) return 2;
  const text = [...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : '')).join('');
  if (!text || text.length > LONGEST_TEXT) return undefined;
  const { backgroundColor, borderTopWidth, borderTopLeftRadius } = getComputedStyle(element);
  const isPill = borderTopLeftRadius !== '0px' && (backgroundColor !== 'rgba(0, 0, 0, 0)' || borderTopWidth !== '0px');
  return isPill ? 1 : element.closest('td') ? 4 : 3;
}

/** Has the next lists include the elements that are built like a remembered one. */
export function pinLike(like: Pick<Description, 'tag' | 'path' | 'classes' | 'name'> | undefined): void {
  pinned = [];
  if (!like?.path) return;
  const search = new Search();
  const pathOf = (element: Element): string =>
    [...ancestry(element)]
      .slice(0, -2)
      .map(({ localName }) => localName)
      .reverse()
      .join('/');
  const hasName = (element: Element): number => Number(element.textContent?.trim() === like.name);
  // An element is described by the clickable wrapper around it, if that has nothing more to show.
  const isAlike = (element: Element): boolean => {
    const { path, classes } = descriptionOf(search, element);
    return path === like.path && classes === like.classes;
  };
  pinned = search.index
    .all(CSS.escape(like.tag))
    .filter((element) => pathOf(element) === like.path)
    .flatMap((element) => [element, ...[...element.querySelectorAll(':scope > *, :scope > * > *')].filter(isWordless)])
    .sort((a, b) => hasName(b) - hasName(a))
    .slice(0, MOST_PINNED * 5)
    .filter(isAlike)
    .slice(0, MOST_PINNED);
}

function isWordless(element: Element): boolean {
  return !element.textContent?.trim() && !element.closest(CONTROLS);
}

/** The target at a point of the window, which the next lists then include. */
export function pinAt(x: number, y: number): Element | undefined {
  const hit = elementAt(x, y);
  if (!hit || hit.matches('html, body')) return undefined;
  // A box that reacts to clicks may only be catching those of its parts, so it does not stand for the part that was hit.
  const control = closest(hit, (outer) => isControl(outer) && roleOf(outer) !== 'clickable');
  const part = isShape(hit) || hit.closest('text') ? hit : (hit.closest('svg') ?? hit);
  const text = part.textContent?.trim();
  const wrapper = closest(part, (outer) => outer.textContent?.trim() !== text || roleOf(outer) === 'clickable');
  const isWrapped = text && !isShape(part) && wrapper?.textContent?.trim() === text;
  const target = hit.closest('label')?.control ?? control ?? (isWrapped ? wrapper : part);
  pinLike(descriptionOf(new Search(), target));
  pinned = [target, ...pinned.slice(0, MOST_PINNED - 1)];
  return target;
}

/** The element's key, and whether a click must go to the very point: in a picture, or where the middle is not its own. */
export function pointedAt(element: Element): { key: string; needsPoint: boolean } {
  const isPicture = element.matches('canvas, svg, img');
  const needsPoint = isShape(element)
    ? elementOnTopOf(element) !== element
    : isPicture && element.getBoundingClientRect().width > LARGEST_ICON;
  return { key: keyOf(element), needsPoint };
}
