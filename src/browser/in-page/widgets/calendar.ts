// A calendar is known by its days: the numbers from 1 to at least 28, in order.

import { monthOf, monthsNamedIn } from '../../../matching/dates.ts';
import { ancestry, closest, holds, parentOf } from '../dom.ts';
import { Search } from '../search.ts';
import { boxOf, inSameColumn, isVisible, onSameLine } from '../visibility.ts';
import { commonAncestor, floatingAround, textNodesIn, widgetOf, withBareWrappers } from './parts.ts';
import { notePopup } from './popup.ts';

const SHORTEST_MONTH = 28;
const LONGEST_MONTH = 31;
/** Week numbers and badges may stand between two days. */
const MOST_SKIPPED = 2;

export interface Month {
  /** As HTML writes it: 2031-03. */
  month: string;
  days: Element[];
}

let shownBefore = new Set<Element | undefined>();
const panels = new WeakMap<Element, Element>();

/** A calendar that is a part of the page before the field is used is some other field's. */
export function willOpenCalendar(field: Element): void {
  panels.delete(field);
  shownBefore = new Set(runsOfDays(new Search().index.texts).map(([first]) => first));
}

/** All of the field's open calendar, with its buttons. It stays the same while it shows months or years. */
export function calendarOf(field: Element): Element | undefined {
  const known = panels.get(field);
  if (known?.isConnected && isVisible(known)) return known;
  const isOwn = (day: Element): boolean =>
    !shownBefore.has(day) || floatingAround(day, field) !== undefined || holds(widgetOf(field), day);
  const day = runsOfDays(new Search(true).index.texts)
    .flatMap((days) => days.slice(0, 1))
    .find(isOwn);
  const panel = day && (floatingAround(day, field) ?? [...ancestry(day)].findLast((outer) => !holds(outer, field)));
  if (!day || !panel || monthsIn(panel).length === 0) return undefined;
  panels.set(field, panel);
  notePopup(field, day);
  return panel;
}

export function monthsIn(panel: Element): Month[] {
  const runs = runsOfDays(textNodesIn(panel));
  return runs.flatMap((days) => {
    const month = monthByLabel(days) ?? monthByHeading(panel, days, runs);
    return month ? [{ month, days }] : [];
  });
}

export function languageOf(element: Element): string {
  return closest(element, '[lang]')?.getAttribute('lang') ?? navigator.language;
}

export function monthNamedBy(element: Element): number {
  const text = element.textContent?.trim().toLowerCase().replace(/\.$/, '') ?? '';
  return /^\p{L}+$/u.test(text) ? monthOf(text, languageOf(element)) : 0;
}

function runsOfDays(texts: Text[]): Element[][] {
  const numbers = texts.flatMap((text) => {
    const element = /^\s*\d{1,2}\s*$/.test(text.data) ? parentOf(text) : null;
    const isDay = element && !element.matches('option, th, [role=rowheader]') && element.checkVisibility();
    return isDay ? [{ element, number: Number(text.data) }] : [];
  });
  const runs: Element[][] = [];
  let [run, skipped] = [[] as Element[], 0];
  const end = (): void => {
    if (run.length >= SHORTEST_MONTH && run.length <= LONGEST_MONTH && isCalendarLike(run)) runs.push(run);
    [run, skipped] = [[], 0];
  };
  for (const { element, number } of numbers) {
    const last = run.at(-1);
    if (number === 1 && (run.length >= SHORTEST_MONTH || run.length < 2)) end();
    if (number === run.length + 1) {
      run.push(element);
      skipped = 0;
    }
    // The week's number stands before the first day of its row, and may be the same.
    else if (last && number === run.length && onSameLine(boxOf(last), boxOf(element))) run[run.length - 1] = element;
    else if (++skipped > MOST_SKIPPED) end();
  }
  end();
  return runs;
}

/** A pager or a list of minutes counts up too. */
function isCalendarLike(days: Element[]): boolean {
  const [first, second, eighth] = [0, 1, 7].map((at) => days[at]) as [Element, Element, Element];
  if (!isVisible(first)) return false;
  const isGrid = inSameColumn(boxOf(first), boxOf(eighth)) && !inSameColumn(boxOf(first), boxOf(second));
  return isGrid || monthByLabel(days) !== undefined;
}

/** From the 15th, which cannot be mistaken for a month. */
function monthByLabel(days: Element[]): string | undefined {
  const day = days[14] as Element;
  const values = withBareWrappers(day).flatMap((part) =>
    [...part.attributes].filter(({ name }) => /^(aria-label|title|datetime|abbr|data-.*)$/.test(name)),
  );
  for (const { value } of values) {
    const stamp = /^\d{12,13}$/.test(value) ? new Date(Number(value)) : undefined;
    if (stamp) return `${stamp.getFullYear()}-${String(stamp.getMonth() + 1).padStart(2, '0')}`;
    const [, year, month] = /^(\d{4})-(\d\d)-15/.exec(value) ?? [];
    if (year) return `${year}-${month}`;
    // A day in a range may name the range's ends first.
    const named =
      /15/.test(value) &&
      monthsNamedIn(value.replace(/\b\d{1,2}(st|nd|rd|th)?\b(?! ?月)/g, ''), languageOf(day)).at(-1);
    if (named) return named;
  }
  return undefined;
}

function monthByHeading(panel: Element, days: Element[], runs: Element[][]): string | undefined {
  for (const outer of ancestry(commonAncestor(days) ?? null)) {
    const inside = runs.filter(([first]) => first && holds(outer, first));
    const named = monthsNamedIn(headingText(outer), languageOf(outer));
    // A picker's title, which shows the chosen date, comes before the month's own heading.
    if (named.length >= inside.length) return named.slice(-inside.length)[inside.indexOf(days)];
    if (outer === panel) break;
  }
  return undefined;
}

/** With the month and the year that a heading shows in a list or a field. */
function headingText(root: Element): string {
  const own = (element: Element): string[] => {
    if (!element.checkVisibility({ visibilityProperty: true }) || element.matches('tfoot')) return [];
    if (element instanceof HTMLSelectElement)
      return isVisible(element) ? [element.selectedOptions[0]?.label ?? ''] : [];
    if (element instanceof HTMLInputElement) return /^\d{4}$/.test(element.value) ? [element.value] : [];
    return [...element.childNodes].flatMap((node) =>
      node instanceof Element ? own(node) : node instanceof Text ? node.data : [],
    );
  };
  return own(root).join(' ');
}
