// What a site shows around every page's own content: its header, navigation, sidebars and footer.

import type { Candidate } from '../../matching/types.ts';
import { ancestry, closest } from './dom.ts';
import { AREAS, CONTROLS, DIALOGS, FIELDS, PAGERS, POPUP_MENUS } from './roles.ts';
import { boxOf, elementAt } from './visibility.ts';

const FOOTERS = 'footer, [role=contentinfo], #footer';
const PARTS = `header, [role=banner], #header, nav, [role=navigation], ${FOOTERS}, ${AREAS.sidebar}`;
/** A header or a menu in one of these belongs to the content. */
const CONTENT = `main, [role=main], article, section, form, table, ${DIALOGS}`;

/** Undefined for an element of the content, or of a menu that has just been opened. */
export function placeInSiteFrame(element: Element): Candidate['inSiteFrame'] {
  const part = [...ancestry(element)].findLast(
    (outer) => outer.matches(PARTS) && !(outer.matches(AREAS.sidebar as string) && isWide(outer)),
  );
  if (!part || closest(part, CONTENT) || closest(element, `${PAGERS}, ${DIALOGS}`)) return undefined;
  const menu = closest(element, POPUP_MENUS);
  if (menu && /absolute|fixed/.test(getComputedStyle(menu).position)) return undefined;
  if (element.matches(FIELDS)) return part.matches(AREAS.sidebar as string) ? 'rival' : 'second';
  const link = closest(element, 'a[href]') as HTMLAnchorElement | undefined;
  const leadsHere = link?.href === location.href && !/^#?$/.test(link.getAttribute('href') ?? '');
  return link && (leadsHere || link.matches('[aria-current=page]') || part.matches(FOOTERS)) ? 'second' : 'rival';
}

/** A class such as `has-sidebar` is on the whole layout. */
export function isWide(element: Element): boolean {
  return boxOf(element).width > Math.max(innerWidth / 2, 500);
}

/** Narrow columns of controls at the sides of the screen, whatever their markup. */
export function drawnSidebars(): Element[] {
  const isColumn = (box: DOMRect): boolean =>
    box.width < innerWidth * 0.35 &&
    box.height > 120 &&
    box.height > box.width * 0.6 &&
    (box.left < 40 || box.right > innerWidth - 40);
  const points = [20, innerWidth - 36].flatMap((x) =>
    [0.15, 0.3, 0.5].map((share) => [x, innerHeight * share] as const),
  );
  return outermostAt(points, isColumn);
}

/** A low band across the top of the screen. */
export function drawnTopBars(): Element[] {
  const isBand = (box: DOMRect): boolean => box.top < 40 && box.height < 160 && box.width > innerWidth * 0.6;
  return outermostAt([[innerWidth / 2, 20]], isBand);
}

function outermostAt(points: (readonly [number, number])[], hasShape: (box: DOMRect) => boolean): Element[] {
  const found = points.flatMap(
    ([x, y]) =>
      [...ancestry(elementAt(x, y))].findLast(
        (outer) => !outer.matches('html, body, tr, td') && hasShape(boxOf(outer)),
      ) ?? [],
  );
  return [...new Set(found)].filter((part) => part.querySelector(CONTROLS));
}
