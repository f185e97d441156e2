// A table's columns and cells. They are matched on screen, which also copes with spanned cells and ARIA grids.

import { Fit } from '../../matching/match.ts';
import { closest } from './dom.ts';
import { AREAS, ROWS } from './roles.ts';
import type { Search } from './search.ts';
import { boxOf, centerOf, onSameLine } from './visibility.ts';

const HEADERS = 'th:not([scope=row]), thead td, [role=columnheader]';
const CELLS = 'td, th, [role=cell], [role=gridcell], [role=rowheader]';

export function headersNamed(search: Search, name: string): Element[] {
  const headers = search
    .textsFor(name)
    .flatMap(({ element, fit }) => (fit <= Fit.part && closest(element, HEADERS)) || []);
  return [...new Set(headers)].filter((header) => !isDataRow(closest(header, ROWS)));
}

/** A row that spans the table with one cell says something such as "No results". */
export function isDataRow(row: Element | undefined): boolean {
  const cells = row && !closest(row, 'thead') ? row.querySelectorAll('td, [role=cell], [role=gridcell]') : [];
  return cells.length > 1 || (cells.length === 1 && ((cells[0] as HTMLTableCellElement).colSpan ?? 1) === 1);
}

export function isUnder(header: Element, element: Element): boolean {
  const { left, right } = boxOf(header);
  const { x } = centerOf(closest(element, CELLS) ?? element);
  return closest(header, AREAS.table as string)?.contains(element) === true && x >= left && x <= right;
}

export function cellsOf(row: Element): Element[] {
  return [...row.querySelectorAll(CELLS)].filter((cell) => closest(cell, ROWS) === row && cell.checkVisibility());
}

/** The cells under a header: in the given rows, or else in all. */
export function cellsUnder(header: Element, rows?: Element[]): Element[] {
  const all = rows ?? [...(closest(header, AREAS.table as string)?.querySelectorAll(ROWS) ?? [])].filter(isDataRow);
  return all.flatMap((row) => cellsOf(row).find((cell) => isUnder(header, cell)) ?? []);
}

/** In a CSS grid that has no element for each row, the cells on the element's line. */
export function cellsInLine(element: Element): Element[] | undefined {
  const cell = closest(element, (outer) => (outer.parentElement?.childElementCount ?? 0) > 1);
  const grid = cell?.parentElement;
  if (!cell || !grid || !getComputedStyle(grid).display.includes('grid')) return undefined;
  const line = [...grid.children].filter((other) => onSameLine(boxOf(other), boxOf(cell)));
  return line.length > 1 && line.length * 2 <= grid.childElementCount ? line : undefined;
}

/** A box with texts side by side, above or below one that is built alike. */
export function isDrawnRow(box: Element): boolean {
  const isLine = ({ children: [first, second] }: Element): boolean =>
    first !== undefined && second !== undefined && onSameLine(boxOf(first), boxOf(second));
  const isAlike = (other: Element | null): boolean =>
    other?.localName === box.localName &&
    other.childElementCount === box.childElementCount &&
    other.classList[0] === box.classList[0] &&
    isLine(other);
  return isLine(box) && [box.previousElementSibling, box.nextElementSibling].some(isAlike);
}
