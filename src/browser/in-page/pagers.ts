// The controls that turn the pages of a table or a list.

import type { Icon } from '../../matching/icons/shapes.ts';
import { ancestry, closest, codeWords, holds, inPageOrder, wordsOfCode } from './dom.ts';
import { iconsOf } from './icon-reading.ts';
import { isIcon } from './icons.ts';
import { isDisabled, looksClickable, ROWS } from './roles.ts';
import { Search } from './search.ts';
import { visibleText } from './text.ts';
import { boxOf, isBehind, isVisible, onSameLine } from './visibility.ts';

export type Turn = 'next' | 'previous' | 'first' | 'last';

export interface Pager {
  box: Element;
  numbers: Map<number, Element>;
  arrows: Partial<Record<Turn, Element>>;
  current: number | undefined;
  total: number | undefined;
  /** It differs from page to page. */
  text: string;
}

const BUTTONS = 'a, button, [role=button], [role=link], input[type=button], input[type=submit]';
const CALLED_SO =
  ':is([class*=pagin i], [class*=pager i], [class*=paging i], [id*=pagin i], [id*=pager i], [aria-label*=pagin i], [aria-label=pages i])';
const TABLES = 'table, [role=grid], [role=table], [role=treegrid]';
const NO_PAGER = `[role=tablist], [role=radiogroup], [role=listbox], [class*=calendar i], [class*=stepper i], [class*=carousel i]`;
const CURRENT = '[aria-current]:not([aria-current=false]), [aria-selected=true], [aria-pressed=true]';
const PAGE_OF = /\bpage:? (\d+) ?(?:of|\/) ?(\d+)|^(\d+) ?(?:of|\/) ?(\d+)$/im;
const RANGE = /(\d+) ?(?:[-–—]|to) ?(\d+) of (\d+)/;
const TURNS: [Turn, RegExp][] = [
  ['first', /^first$/],
  ['last', /^last$/],
  ['previous', /^prev(ious)?$/],
  ['next', /^next$/],
];

/** The pagers that can be used now or, given a table or a section, those that belong to it. */
export function pagersFor(place: Element | undefined): Pager[] {
  const search = new Search();
  const seeds = [
    ...search.index.all(`${CALLED_SO}, a[rel=next], a[rel=prev], [aria-label*="next page" i], [title*="next page" i]`),
    ...search.index.texts
      .filter((text) => text.length < 60 && /^\s*(\d{1,6}|next\W*)\s*$|\bof\b|\d ?\/ ?\d/i.test(text.data))
      .flatMap(({ parentElement }) => parentElement ?? [])
      .filter((holder) => !closest(holder, ROWS) || closest(holder, 'tfoot, [colspan]')),
  ];
  const tried = new Set<Element>();
  const found: Pager[] = [];
  for (const seed of seeds) {
    for (const box of [...ancestry(seed)].slice(0, 5)) {
      if (tried.has(box) || box.matches(`body, html, ${TABLES}`) || box.querySelector(ROWS)) break;
      tried.add(box);
      const pager =
        isVisible(box) && !closest(box, NO_PAGER) && !isBehind(box, search.overlay) ? pagerIn(box) : undefined;
      if (pager) found.push(pager);
    }
  }
  const all = withoutNested(found).sort((a, b) => inPageOrder(a.box, b.box));
  const tables = search.index.all(TABLES).filter(isVisible);
  if (place) return pagersOf(place, all, tables).slice(0, 1);
  // One table may have the same pager above and below it.
  const isRepeated = tables.length <= 1 && all.every(({ text }) => text === all[0]?.text);
  return isRepeated ? all.slice(0, 1) : all;
}

/** Of boxes inside each other, the smallest that has all the parts. */
function withoutNested(pagers: Pager[]): Pager[] {
  const parts = ({ numbers, arrows, current }: Pager): number =>
    numbers.size + Object.keys(arrows).length + Number(current !== undefined);
  const isBetter = (a: Pager, b: Pager): boolean =>
    holds(a.box, b.box) ? parts(a) > parts(b) : holds(b.box, a.box) && parts(a) >= parts(b);
  return pagers.filter((pager) => !pagers.some((other) => other !== pager && isBetter(other, pager)));
}

function pagersOf(place: Element, pagers: Pager[], tables: Element[]): Pager[] {
  const own = tables.filter((table) => holds(place, table) || holds(table, place));
  const table = own[0] ?? tables.find((one) => inPageOrder(place, one) < 0 && place.matches(':not(:has(li))')) ?? place;
  for (const outer of ancestry(table)) {
    const inside = pagers.filter(({ box }) => holds(outer, box));
    const others = tables.filter((other) => holds(outer, other) && !own.includes(other) && other !== table);
    // With several tables in one box, each is followed by its own pager.
    const follows = ({ box }: Pager): boolean =>
      inPageOrder(table, box) < 0 &&
      !others.some((other) => inPageOrder(table, other) < 0 && inPageOrder(other, box) < 0);
    if (inside.length > 0) return others.length > 0 ? inside.filter(follows) : inside;
  }
  return [];
}

function pagerIn(box: Element): Pager | undefined {
  if (box.querySelectorAll('*').length > 300 || boxOf(box).height > 200) return undefined;
  const parts = [...box.querySelectorAll('*')].filter(
    (part) => isVisible(part) && !closest(part, 'select, [role=combobox], [aria-haspopup]'),
  );
  const clickables = parts.filter(
    (part) => part.matches(BUTTONS) || (looksClickable(part) && !part.querySelector(BUTTONS)),
  );
  const controls = clickables.filter((part) => !clickables.some((outer) => outer !== part && holds(outer, part)));
  const numberOf = (part: Element): number =>
    /^\d+$/.test(visibleText(part)) ? Number(visibleText(part)) : Number.NaN;
  const numbered = parts.filter(
    (part) =>
      numberOf(part) > 0 &&
      (controls.includes(part) || (!part.firstElementChild && !controls.some((one) => holds(one, part)))),
  );
  const links = numbered.filter((part) => controls.includes(part));
  const isRun =
    links.length > 0 &&
    numbered.length > 1 &&
    links.every(
      (link, at) =>
        at === 0 ||
        (numberOf(link) > numberOf(links[at - 1] as Element) && onSameLine(boxOf(link), boxOf(links[0] as Element))),
    ) &&
    numbered.some((part, at) => at > 0 && numberOf(part) === numberOf(numbered[at - 1] as Element) + 1);
  const text = visibleText(box).replaceAll('\n', ' ');
  const status = statusOf(text.replace(/(?<=\d),(?=\d{3})/g, ''), box);
  const isCalledSo =
    closest(box, CALLED_SO) !== undefined ||
    box.querySelector('a[rel=next], a[rel=prev], [aria-label*="next page" i], [title*="next page" i]') !== null;
  if (!isRun && !status && !isCalledSo) return undefined;
  const numbers = new Map(isRun ? links.map((link) => [numberOf(link), link]) : []);
  const arrows = arrowsAmong(
    controls.filter((control) => !links.includes(control)),
    isRun ? numbered[0] : undefined,
    isCalledSo,
  );
  const marked = isRun ? markedAmong(numbered, links, box) : undefined;
  const current = marked ? numberOf(marked) : status?.current;
  // A row of numbers with nothing else may as well be a rating or a choice of sizes.
  if (
    Object.keys(arrows).length === 0 &&
    !(isRun && (isCalledSo || (marked && links.every((link) => link.matches('a[href]')))))
  )
    return undefined;
  return { box, numbers, arrows, current, total: status?.total, text: `${current} ${text}` };
}

function statusOf(text: string, box: Element): { current?: number; total?: number } | undefined {
  const field = [...box.querySelectorAll('input')].find(
    (input) => /^\d+$/.test(input.value) && !input.matches('[role=combobox], [aria-hidden]') && isVisible(input),
  );
  const [current, total] = (PAGE_OF.exec(text)?.slice(1).filter(Boolean) ?? []).map(Number);
  if (current) return { current, total };
  const [from, to, count] = (RANGE.exec(text)?.slice(1) ?? []).map(Number);
  if (!from || !to || !count) {
    const [, pages] = /(?:\bof|\/) ?(\d+)/.exec(text) ?? [];
    return field && pages ? { current: Number(field.value), total: Number(pages) } : undefined;
  }
  const size = to - from + 1;
  // The last page may be shorter, and then does not tell how long a page is.
  return to === count && from > 1 ? {} : { current: (from - 1) / size + 1, total: Math.ceil(count / size) };
}

/** The current page's number is marked, is the only one that is no link, or is the only one that looks different. */
function markedAmong(numbered: Element[], links: Element[], box: Element): Element | undefined {
  const around = (part: Element): Element[] =>
    [...ancestry(part)].filter(
      (outer) => outer !== box && holds(box, outer) && numbered.filter((one) => holds(outer, one)).length === 1,
    );
  const lookOf = (part: Element): string => {
    const { backgroundColor, color, fontWeight } = getComputedStyle(part);
    return part.matches(':hover') ? '' : `${backgroundColor} ${color} ${fontWeight}`;
  };
  const tests: ((part: Element) => boolean)[] = [
    (part) => around(part).some((outer) => outer.matches(CURRENT)),
    (part) => around(part).some((outer) => codeWords(outer).some((word) => /^(active|current|selected)$/.test(word))),
    (part) => !links.includes(part) || isDisabled(part),
    (part) => numbered.length > 2 && numbered.filter((other) => lookOf(other) === lookOf(part)).length === 1,
  ];
  return tests.map((test) => numbered.filter(test)).find((some) => some.length === 1)?.[0];
}

function textBetween(elements: Element[]): string {
  const range = document.createRange();
  range.setStartAfter(elements[0] as Element);
  range.setEndBefore(elements.at(-1) as Element);
  return range.toString();
}

function isSideways({ direction }: Icon): boolean {
  return direction === 'left' || direction === 'right';
}

/** Arrows are known by their names or else by their order, which is the same in every pager. */
function arrowsAmong(controls: Element[], firstNumber: Element | undefined, isCalledSo: boolean): Pager['arrows'] {
  const arrows: Pager['arrows'] = {};
  const pictures: Element[] = [];
  for (const control of controls) {
    const parts = control.parentElement?.childElementCount === 1 ? [control, control.parentElement] : [control];
    const spoken = [
      control instanceof HTMLInputElement ? control.value : control.textContent,
      ...parts.flatMap((part) => ['aria-label', 'title', 'rel'].map((name) => part.getAttribute(name))),
    ].join(' ');
    // "Next 5 pages" and "…" jump further.
    if (/\d|…|\.\.\.|•••/.test(spoken.replace(/page \d+/i, ''))) continue;
    const named = (words: string[]): Turn | undefined =>
      TURNS.find(([, word]) => words.some((one) => word.test(one)))?.[0];
    const turn =
      named(wordsOfCode(spoken)) ?? named(parts.flatMap(codeWords).filter((word) => !/^(first|last)$/.test(word)));
    if (turn) arrows[turn] ??= control;
    else if (isIcon(control) && iconsOf(control).every(isSideways)) pictures.push(control);
  }
  if (arrows.next || arrows.previous) return arrows;
  // Pictures that are not known could be anything, unless the page's number stands between them.
  const isKnown = pictures.every((picture) => iconsOf(picture).length > 0);
  if (!isKnown && !isCalledSo && !firstNumber && !/\d/.test(textBetween(pictures))) return arrows;
  const half = pictures.length % 2 === 0 ? pictures.length / 2 : undefined;
  const count = firstNumber ? pictures.filter((picture) => inPageOrder(picture, firstNumber) < 0).length : half;
  if (count === undefined || count > 2 || pictures.length - count > 2) return arrows;
  const [previous, first] = pictures.slice(0, count).reverse();
  const [next, last] = pictures.slice(count);
  return {
    ...Object.fromEntries(Object.entries({ first, previous, next, last }).filter(([, arrow]) => arrow)),
    ...arrows,
  };
}
