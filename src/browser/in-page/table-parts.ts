// What a person sees as part of a table or a row, though the markup puts it elsewhere.

import { ancestry, closest, holds, inPageOrder } from './dom.ts';
import { wiredLabels } from './labels.ts';
import { displayName } from './names.ts';
import { AREAS, HEADINGS, PAGERS, ROWS, roleOf } from './roles.ts';
import type { Search } from './search.ts';
import { boxOf } from './visibility.ts';

const TURNS_PAGE =
  /^\W*((go to )?(the )?(next|prev(ious)?|first|last)( page)?|(page )?\d+|(load|show) more|[‹›«»<>]+)\W*$/i;
const MOST_WRAPPERS = 6;
const MOST_BOXES_IN_ROW = 5;
/** In pixels. */
const LARGEST_ICON = 48;

/** A grid with frozen columns draws each row in several pieces. */
export function partsOfRow(row: Element): Element[] {
  const index = row.matches(ROWS) ? row.getAttribute('aria-rowindex') : null;
  const grid = index ? closest(row, `${AREAS.table}, [role=treegrid]`) : undefined;
  return grid ? [...grid.querySelectorAll(`:is(${ROWS})[aria-rowindex="${CSS.escape(index ?? '')}"]`)] : [row];
}

/** Beside the box that selects a row, a pin or a star is a checkbox only in the markup. */
export function withoutIconToggles(search: Search, boxes: Element[]): Element[] {
  if (boxes.length < 2 || boxes.length > MOST_BOXES_IN_ROW) return boxes;
  const selectsRow = (box: Element): boolean =>
    closest(box, ROWS) !== undefined && search.names(box).own.some((name) => /\bselect/i.test(name));
  const isDrawnAsIcon = (box: Element): boolean =>
    search.visibility(box) !== 'visible' &&
    wiredLabels(box).some((label) => label.querySelector('svg, i, img') && boxOf(label).width <= LARGEST_ICON);
  const others = boxes.filter((box) => selectsRow(box) || !isDrawnAsIcon(box));
  return others.length > 0 && others.every(selectsRow) ? others : boxes;
}

/** The pager and the filter fields beside a table. A button there may act on something else, so it does not count. */
export function controlsOfTable(table: Element, elements: Element[]): Element[] {
  const serves = (element: Element): boolean =>
    closest(element, PAGERS) !== undefined ||
    element.matches('[type=search]') ||
    (/button|link|clickable/.test(roleOf(element)) && TURNS_PAGE.test(displayName(element)));
  for (const outer of [...ancestry(table)].slice(1, MOST_WRAPPERS)) {
    const dividers = [...outer.querySelectorAll(`${AREAS.table}, ${HEADINGS}`)].filter(
      (other) => !holds(table, other) && !holds(other, table) && other.checkVisibility(),
    );
    const isShared = dividers.some((other) => !other.matches(HEADINGS)) || outer.matches('body, main');
    // Where tables share a wrapper, each has what follows it, up to the next table or title.
    const isOwn = (element: Element): boolean =>
      (!isShared || inPageOrder(table, element) < 0) &&
      !(isShared && element.matches('[type=search]')) &&
      !dividers.some((other) => inPageOrder(table, other) < 0 && inPageOrder(other, element) < 0);
    const found = elements.filter(
      (element) =>
        holds(outer, element) && !closest(element, AREAS.table as string) && isOwn(element) && serves(element),
    );
    if (found.length > 0 || isShared) return found;
  }
  return [];
}
