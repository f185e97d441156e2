// What can be said about where an element is.

import { collapse, squash } from '../../matching/match.ts';
import { ancestry, closest } from './dom.ts';
import { displayName } from './names.ts';
import { pageIndex } from './page-index.ts';
import { AREAS, CONTROLS, DIALOGS, FIELDS, HEADINGS, ITEMS, ROWS } from './roles.ts';
import { shortTextOf } from './search.ts';
import { visibleText } from './text.ts';

const LANDMARKS = ['dialog', 'footer', 'menu', 'header', 'sidebar', 'form', 'table', 'main'] as const;
const LONGEST_TEXT = 80;
const LINES_OF_RECORD = 3;
/** A text that the page shows more often than this names no place, and a list with more items is a long one. */
const MANY = 50;

export type Landmark = (typeof LANDMARKS)[number];

/** The texts around an element, each list with the most telling first. */
export interface Surroundings {
  row: string[];
  /** The header of its table column. */
  column: string[];
  /** Of the list item or card that it is in. */
  item: string[];
  /** The titles and labels of the parts that it is in. */
  sections: string[];
  /** In the smallest box around it that has any other text. */
  neighbours: string[];
  /** The first texts of the nearest boxes around it that the page repeats, as it does an accordion's panels. */
  block: string[];
  landmarks: Landmark[];
  /** If very many rows or items have the same control, which of them it is in, from 1. No wider place singles it out. */
  positionInLongList: number | undefined;
}

export function surroundingsOf(element: Element): Surroundings {
  const outers = [...ancestry(element)].slice(1);
  const cell = element.closest('td');
  const box = outers.slice(0, 6).find((outer) => shortTextOf(outer) && linesBeside(element, outer).length > 0);
  const titles = [closest(element, 'fieldset')?.querySelector('legend'), headingAbove(element)];
  // A label on a wrapper of the control alone, such as "Select this row", is no section's.
  const labels = outers
    .filter(
      (outer) =>
        outer.hasAttribute('aria-label') && (outer.textContent?.trim() || outer.querySelectorAll(CONTROLS).length > 1),
    )
    .map((outer) => outer.getAttribute('aria-label') as string);
  const { row, item } = recordTextsOf(element);
  return {
    row: [...row, ...laterLineOfRow(element, row), ...valuesInRow(element)].filter(isRare),
    item: item.filter(isRare),
    column: linesBeside(element, cell?.closest('table')?.rows[0]?.querySelectorAll('th')[cell.cellIndex]).slice(0, 1),
    sections: [
      ...titles.flatMap((title) => linesBeside(element, title).slice(0, 1)),
      ...labels.filter(isShort).slice(0, 2),
    ],
    neighbours: linesBeside(element, box).slice(0, 2).filter(isRare),
    block: outers.filter(isRepeated).slice(0, 2).flatMap(firstTexts).filter(isRare),
    landmarks: LANDMARKS.filter((kind) => closest(element, AREAS[kind] ?? DIALOGS)),
    positionInLongList: positionInLongList(element),
  };
}

function timesShown(text: string): number {
  const key = squash(text);
  return pageIndex().keys.filter((other) => other === key).length;
}

function isRare(text: string): boolean {
  return timesShown(text) <= MANY;
}

/** The rows of a log may all start alike, and differ only in a later column. */
function laterLineOfRow(element: Element, first: string[]): string[] {
  const isOwn = (text: string): boolean => timesShown(text) === 1;
  if (first.length < LINES_OF_RECORD || first.some(isOwn)) return [];
  const line = linesBeside(element, closest(element, ROWS)).find((text) => /\p{L}/u.test(text) && isOwn(text));
  return line ? [line] : [];
}

/** An editable table shows a row's name in its first field. */
function valuesInRow(element: Element): string[] {
  const field = element.closest('tr')?.querySelector<HTMLInputElement>('input[type=text], input:not([type])');
  // What has just been typed is not yet the row's name.
  return field && field !== element && field.value === field.defaultValue ? [field.value].filter(isShort) : [];
}

function positionInLongList(element: Element): number | undefined {
  const record = closest(element, `${ROWS}, ${ITEMS}`);
  if (!record?.parentElement?.children[MANY]) return undefined;
  const name = displayName(element);
  const hasTwin = (other: Element | null): boolean =>
    [...(other?.getElementsByTagName(element.localName) ?? [])].some((twin) => displayName(twin) === name);
  if (![record.previousElementSibling, record.nextElementSibling].some(hasTwin)) return undefined;
  // Counting stops at a position that no sentence would use.
  let position = 1;
  for (let other = record.previousElementSibling; other && position <= MANY; other = other.previousElementSibling)
    if (hasTwin(other)) position++;
  return position;
}

export function recordTextsOf(element: Element): Pick<Surroundings, 'row' | 'item'> {
  const linesOf = (selector: string): string[] => linesBeside(element, closest(element, selector));
  return {
    row: linesOf(ROWS).slice(0, LINES_OF_RECORD),
    item: linesOf(`${ITEMS}, .card, .tile, .product`).slice(0, LINES_OF_RECORD),
  };
}

/** Words come before bare numbers, which are often counts or positions. A long line is left out, never cut. */
function linesBeside(element: Element, area: Element | null | undefined): string[] {
  if (!area || area === element) return [];
  const text = visibleText(area, (inner) => inner === element || inner.matches(`button, ${FIELDS}`));
  const lines = [...new Set(text.split('\n'))].filter(isShort);
  const hasLetter = (line: string): number => Number(/\p{L}/u.test(line));
  return lines.sort((a, b) => hasLetter(b) - hasLetter(a));
}

function isRepeated(box: Element): boolean {
  const isAlike = (other: Element | null): boolean =>
    other?.localName === box.localName && other.classList[0] === box.classList[0];
  return !box.matches('td, tr') && (isAlike(box.previousElementSibling) || isAlike(box.nextElementSibling));
}

/** Reads no further than it needs to, since the box may be most of the page. */
function firstTexts(box: Element): string[] {
  const texts: string[] = [];
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  while (texts.length < LINES_OF_RECORD && walker.nextNode()) {
    const text = collapse(walker.currentNode.textContent ?? '');
    if (isShort(text)) texts.push(text);
  }
  return texts;
}

function isShort(text: string): boolean {
  return text.length <= LONGEST_TEXT && /[\p{L}\p{N}]/u.test(text);
}

/** The nearest heading that comes before the element, in it or around it. */
export function headingAbove(element: Element): Element | undefined {
  for (const outer of [...ancestry(element)].slice(0, 8)) {
    let sibling = outer.previousElementSibling;
    for (let passed = 0; sibling && passed < 30; passed++, sibling = sibling.previousElementSibling) {
      const isTitleBar =
        sibling.childElementCount <= 3 &&
        !sibling.matches(outer.localName === 'div' ? 'table' : `table, ${outer.localName}`);
      const heading = sibling.matches(HEADINGS)
        ? sibling
        : isTitleBar && sibling.querySelector(`:scope > :is(${HEADINGS})`);
      if (heading) return heading;
    }
  }
  return undefined;
}
