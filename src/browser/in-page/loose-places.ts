// Places that people call by words which the page does not show: "the issue", "the project menu", "the bottom of the list".

import type { Reading } from '../../language/types.ts';
import { wordsOf } from '../../matching/match.ts';
import { ancestry, byIds, codeWords } from './dom.ts';
import { stemOf } from './qualifiers.ts';
import { AREAS, HEADINGS, ITEMS, ROWS } from './roles.ts';
import type { Search } from './search.ts';
import { placeInSiteFrame } from './site-frame.ts';
import { boxOf, isVisible } from './visibility.ts';

/** In pixels: how tall a list's own toolbar or footer may be, and how much wider its panel. */
const TALLEST_BAR = 120;
const PANEL_MARGIN = 48;

function isOneNoun({ name = '', literal }: Reading): boolean {
  return !literal && /^(the )?[a-z]{3,}$/.test(name);
}

function saysNoun(word: string | undefined, { name = '' }: Reading): boolean {
  return word !== undefined && stemOf(word) === stemOf(name.replace(/^the /, ''));
}

/** At /issues/3, "the issue" is what the whole page is about. */
export function isSubjectOfPage(reading: Reading): boolean {
  if (!isOneNoun(reading) || reading.kind || reading.scope || reading.ordinal) return false;
  const path = location.hash.startsWith('#/') ? location.hash : location.pathname;
  return saysNoun(/\/([a-z]+)\/[^/?]*\d[^/?]*\/?(\?|$)/.exec(path)?.[1], reading);
}

/** The content's first heading of the highest rank. */
export function titleOfPage(search: Search): Element[] {
  const headings = search.index.all(HEADINGS).filter((heading) => isVisible(heading) && !placeInSiteFrame(heading));
  return ['h1', 'h2', 'h3'].flatMap((rank) => headings.filter((heading) => heading.matches(rank))).slice(0, 1);
}

/** "The project menu" is one whose markup says so, or most of whose links lead to /projects/…. */
export function menusAbout(search: Search, reading: Reading): Element[] {
  if (!isOneNoun(reading)) return [];
  const isAbout = (menu: Element): boolean => {
    const links = [...menu.querySelectorAll<HTMLAnchorElement>('a[href]')].filter(isVisible);
    const within = links.filter(({ pathname }) => pathname.split('/', 3).some((part) => saysNoun(part, reading)));
    return codeWords(menu).some((word) => saysNoun(word, reading)) || within.length > Math.max(1, links.length / 2);
  };
  return search.index.all(`${AREAS.menu}, [id$=menu i]`).filter((menu) => isVisible(menu) && isAbout(menu));
}

/** "The preview" is the frame or region that is labelled "Message preview". */
export function areasLabelledAs(search: Search, reading: Reading): Element[] {
  if (!isOneNoun(reading)) return [];
  const labelsOf = (area: Element): (string | null)[] => [
    area.getAttribute('title'),
    area.getAttribute('aria-label'),
    ...byIds(area, 'aria-labelledby').map((label) => label.textContent),
  ];
  const found = search.index
    .all('iframe, section, aside, [role=region]')
    .filter(
      (area) => labelsOf(area).some((label) => saysNoun(wordsOf(label ?? '').at(-1), reading)) && isVisible(area),
    );
  return found.length === 1 ? found : [];
}

/** A list's first or last entry, and the bar on that side of it in its panel. */
export function edgeOf(list: Element, side: 'top' | 'bottom'): Element[] {
  const entries = [...list.querySelectorAll(`${ROWS}, ${ITEMS}`)];
  const parts = entries.length > 0 ? entries : [...list.children];
  const entry = side === 'top' ? parts.find(isVisible) : parts.findLast(isVisible);
  const next = (element: Element): Element | undefined => {
    const other = side === 'top' ? element.previousElementSibling : element.nextElementSibling;
    return other === null ? undefined : isVisible(other) ? other : next(other);
  };
  const bar = [...ancestry(list)]
    .slice(0, 4)
    .filter((inner) => inner.parentElement && boxOf(inner.parentElement).width <= boxOf(list).width + PANEL_MARGIN)
    .map(next)
    .find(Boolean);
  return [entry ?? [], bar && boxOf(bar).height <= TALLEST_BAR ? bar : []].flat();
}
