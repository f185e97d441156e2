// The parts of a page that a noun alone stands for, such as "the sidebar" or "the second result".

import type { Kind, Reading } from '../../language/types.ts';
import { wordsOf } from '../../matching/match.ts';
import { isDataRow } from './cells.ts';
import { ancestry, closest, codeWords, holds, parentOf } from './dom.ts';
import { AREAS, DIALOGS, HEADINGS, ITEMS, POPUP_MENUS, ROWS } from './roles.ts';
import type { Search } from './search.ts';
import { drawnSidebars, drawnTopBars, isWide, placeInSiteFrame } from './site-frame.ts';
import { visibleText } from './text.ts';

export function outermost(elements: Element[]): Element[] {
  return elements.filter((element) => !elements.some((other) => other !== element && holds(other, element)));
}

export function areasOfKind(search: Search, kind: Kind, { noun = '', position, scope }: Reading): Element[] {
  // "The row for Tea" is about to be narrowed down by its text, which is not worth the layout of a whole long table.
  const shown = (elements: Element[]): Element[] =>
    scope?.name && scope.relation === 'near' && elements.length > 300
      ? elements.filter((element) => element.checkVisibility())
      : elements.filter((element) => search.visibility(element) === 'visible');
  const all = (selector: string | undefined): Element[] => shown(selector ? search.index.all(selector) : []);
  if (noun === 'header row')
    return all(ROWS).filter((row) => !isDataRow(row) && row.querySelector('th, [role=columnheader]'));
  if (kind === 'row' || kind === 'item') {
    const isContent = (element: Element): boolean =>
      !closest(element, 'nav, header, footer, aside, thead, tfoot, [role=navigation]');
    const rows = all(ROWS).filter((row) => isContent(row) && isDataRow(row));
    if (kind === 'row' && all(ROWS).some((row) => closest(row, 'thead') || isContent(row))) return rows;
    const called = shown(itemsCalled(search, noun.split(' ').at(-1) ?? '')).filter(isContent);
    if (called.length > 0) return called;
    const items = all(ITEMS).filter(isContent);
    // With several lists on the page, "the first result" would be a guess.
    const isOneList = new Set([...items, ...rows].map(parentOf)).size === 1;
    return isOneList || /^(row|item|list item)$/.test(noun) ? (items.length > 0 ? items : rows) : [];
  }
  if (kind === 'dialog') {
    const dialogs = outermost(all(DIALOGS));
    const { overlay } = search;
    return dialogs.length > 0 || !overlay ? dialogs : [overlay, ...shown([overlay.nextElementSibling ?? []].flat())];
  }
  if (kind === 'menu' && /drop|context|sub/.test(noun)) {
    const floats = (menu: Element): boolean =>
      !placeInSiteFrame(menu) &&
      [...ancestry(menu)].slice(0, 3).some((box) => /absolute|fixed/.test(getComputedStyle(box).position));
    return outermost([...new Set([...all(POPUP_MENUS), ...all('[class*=menu i]:has(li)').filter(floats)])]);
  }
  if (noun === 'top bar' || (position?.vertical === 'top' && /bar$/.test(noun))) {
    const marked = outermost(
      all(`${AREAS.header}, nav`).filter((bar) => bar.getBoundingClientRect().top < 60 && isWide(bar)),
    );
    return marked.length > 0 ? marked : drawnTopBars();
  }
  const isAtSide =
    position?.horizontal &&
    !position.vertical &&
    /^(menu|nav|navigation|panel|pane|bar|column|side(bar)?)\b/.test(noun);
  if (kind === 'sidebar' || isAtSide) {
    const marked = all(kind === 'menu' ? `${AREAS.sidebar}, ${AREAS.menu}` : AREAS.sidebar).filter(
      (bar) => !isWide(bar),
    );
    const found = outermost([...new Set([...marked, ...(marked.length === 0 || isAtSide ? drawnSidebars() : [])])]);
    // A page with little style stacks its sidebar, or its menu, at full width.
    if (found.length > 0) return found;
  }
  if (kind === 'header' || kind === 'footer') {
    const found = outermost(all(AREAS[kind]));
    const ofPage = found.filter((element) => !closest(parentOf(element), `article, section, main, ${DIALOGS}`));
    return ofPage.length > 0 ? ofPage : found;
  }
  if (kind === 'notice') return outermost(all(AREAS.notice).filter((element) => visibleText(element)));
  if (kind === 'heading' && noun.startsWith('page')) return all('h1');
  if (kind === 'section' && noun === 'list') return all('ul, ol, [role=list]').filter((list) => !closest(list, 'nav'));
  if (kind === 'image') {
    const isCalledSo = (image: Element): boolean =>
      [...codeWords(image), ...wordsOf(image.getAttribute('alt') ?? '')].includes(noun);
    return /avatar|logo/.test(noun) ? all(AREAS.image).filter(isCalledSo) : all('img');
  }
  // Without a name, "the bar" or "the box" could be any element.
  if (kind === 'section' && !/^(section|fieldset|group|panel|region)$/.test(noun)) return [];
  return kind === 'section' || kind === 'heading' ? all(AREAS[kind]) : outermost(all(AREAS[kind]));
}

/** The elements that the markup calls by the noun, such as `.result`, or the children of `#results`. */
function itemsCalled(search: Search, noun: string): Element[] {
  if (!/^[a-z]+$/.test(noun)) return [];
  const coded = search.index.all(
    `[class*=${noun} i], [id*=${noun} i], [data-testid*=${noun} i], [aria-label*=${noun} i]`,
  );
  const ending = new RegExp(`(^|[-_])${noun}([-_](card|item|tile|row))?$`, 'i');
  const items = coded.filter((element) =>
    [...element.classList, element.getAttribute('data-testid') ?? ''].some((name) => ending.test(name)),
  );
  if (items.length > 0) return items;
  const lists = coded.filter((element) =>
    [...codeWords(element), ...wordsOf(element.getAttribute('aria-label') ?? '')].some(
      (word) => word === `${noun}s` || (word === noun && element.matches('ul, ol')),
    ),
  );
  return [
    ...new Set(
      lists.flatMap((list) =>
        list.querySelector(ITEMS)
          ? [...list.querySelectorAll(ITEMS)]
          : [...list.children].filter((child) => !child.matches(HEADINGS)),
      ),
    ),
  ];
}
