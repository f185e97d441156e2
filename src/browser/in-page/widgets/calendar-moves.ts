// The way to a day in an open calendar, one click at a time.

import { holds, parentOf } from '../dom.ts';
import { visibleText } from '../text.ts';
import { boxOf, elementOnTopOf, isVisible } from '../visibility.ts';
import { calendarOf, type Month, monthNamedBy, monthsIn } from './calendar.ts';
import {
  BUTTONS,
  iconWords,
  looksDisabled,
  looksSelected,
  markupWords,
  textNodesIn,
  withBareWrappers,
} from './parts.ts';

/** Further away than this, going through the list of years is quicker than turning the months. */
const MANY_MONTHS = 14;

export interface Move {
  /** `day` is the wanted day itself. `jump` goes to another view, month or year, and is tried only once. */
  kind: 'day' | 'chosen day' | 'not offered' | 'turn' | 'jump' | 'none';
  element?: Element;
  /** What to select or type, if the element is a list or a field. */
  value?: string;
  /** Names a jump, so that one which did nothing can be left out. */
  key?: string;
  /** For an arrow: 1 if it leads forwards, and -1 if it leads back. */
  way?: number;
}

/** It changes whenever the calendar shows something else. Undefined if none is open. */
export function calendarView(field: Element): string | undefined {
  const panel = calendarOf(field);
  return panel && `${monthsIn(panel).map(({ month }) => month)} ${visibleText(panel).slice(0, 200)}`;
}

/** What an open calendar shows, and what is wanted of it. */
interface View {
  panel: Element;
  /** Each element in it that has a text of its own. */
  holders: Element[];
  year: number;
  month: number;
  /** Gives nothing for a jump that has been tried. */
  jump(key: string, element: Element | undefined, value?: string): Move | undefined;
}

export function moveToDay(field: Element, date: string, tried: string[]): Move {
  const panel = calendarOf(field);
  if (!panel) return { kind: 'none' };
  const [year, month, day] = date.split('-').map(Number) as [number, number, number];
  const holders = [...new Set(textNodesIn(panel).flatMap((text) => parentOf(text) ?? []))].filter(
    (holder) => !holder.matches('option') && isVisible(holder),
  );
  const jump: View['jump'] = (key, element, value) =>
    element && !tried.includes(key) ? { kind: 'jump', element, key, value } : undefined;
  const view = { panel, holders, year, month, jump };
  const months = monthsIn(panel);
  const element = months.find((shown) => shown.month === date.slice(0, 7))?.days[day - 1];
  // The months or the years may be listed beside the days, or over them.
  const inList = element && !isCovered(element) ? undefined : (amongYears(view) ?? amongMonths(view));
  return inList ?? (element ? onDay(element) : months[0] ? towardsMonth(view, months[0]) : { kind: 'none' });
}

function isCovered(day: Element): boolean {
  const hit = elementOnTopOf(day);
  return hit !== null && !holds(hit, day) && !withBareWrappers(day).some((part) => holds(part, hit));
}

function onDay(element: Element): Move {
  const takesNoClick = withBareWrappers(element).every((part) => getComputedStyle(part).pointerEvents === 'none');
  if (takesNoClick || looksDisabled(element)) return { kind: 'not offered', element };
  return { kind: looksSelected(element) ? 'chosen day' : 'day', element };
}

function clickOn(element: Element | undefined): Move | undefined {
  return element && { kind: looksDisabled(element) ? 'not offered' : 'turn', element };
}

function amongYears({ panel, holders, year }: View): Move | undefined {
  const years = holders.filter((holder) => /^\d{4}$/.test(textOf(holder)));
  if (years.length < 8) return undefined;
  const wanted = years.findLast((holder) => Number(textOf(holder)) === year);
  return clickOn(wanted) ?? turn(panel, year - Number(textOf(years.at(-1) as Element)), true);
}

function amongMonths({ panel, holders, year, month, jump }: View): Move | undefined {
  const names = holders.filter((holder) => monthNamedBy(holder) > 0);
  if (names.length < 12) return undefined;
  const heading = holders.findLast((holder) => /\b\d{4}\b/.test(textOf(holder)) && textOf(holder).length < 30);
  const distance = year - Number(/\d{4}/.exec(heading?.textContent ?? '')?.[0] ?? year);
  if (distance === 0) return clickOn(names.findLast((name) => monthNamedBy(name) === month));
  return (Math.abs(distance) > 2 && jump('years', yearButton(panel) ?? heading)) || turn(panel, distance, true);
}

function towardsMonth({ panel, holders, year, month, jump }: View, shown: Month): Move {
  const distance = year * 12 + month - countOf(shown);
  const shownYear = shown.month.slice(0, 4);
  const isYear = Number(shownYear) === year;
  const fits = (option: HTMLOptionElement): boolean =>
    (isYear ? monthNamedBy(option) === month : textOf(option) === String(year)) && !option.selected && !option.disabled;
  const options = [...panel.querySelectorAll('select')]
    .filter((list) => list.checkVisibility())
    .flatMap((list) => [...list.options]);
  const option = options.find(fits);
  const yearField = [...panel.querySelectorAll('input')].find((input) => input.value === shownYear && !isYear);
  // An arrow that turns a year is slower than the list of years, but works the same in every calendar.
  const isFar = Math.abs(distance) > MANY_MONTHS && !arrowsFor(panel, distance).yearly;
  return (
    (option && jump(`option ${option.label}`, option.closest('select') ?? undefined, option.value)) ??
    jump('year', yearField, String(year)) ??
    (isFar ? jump('months', yearButton(panel) ?? headingOf(holders, shown)) : undefined) ??
    turn(panel, distance, Math.abs(distance) > 6)
  );
}

function textOf(element: Element): string {
  return element.textContent?.trim() ?? '';
}

function countOf({ month }: Month): number {
  return Number(month.slice(0, 4)) * 12 + Number(month.slice(5));
}

/** The text with the year that stands nearest above the days, if it can be clicked. */
function headingOf(holders: Element[], { month, days }: Month): Element | undefined {
  const above = holders.slice(0, holders.indexOf(days[0] as Element));
  const heading = above.findLast((holder) => textOf(holder).includes(month.slice(0, 4)));
  return heading && (heading.closest(BUTTONS) || getComputedStyle(heading).cursor === 'pointer') ? heading : undefined;
}

function yearButton(panel: Element): Element | undefined {
  return [...panel.querySelectorAll(BUTTONS)].find(
    (button) =>
      /\byears?\b/i.test(button.getAttribute('aria-label') ?? '') && directionOf(button) === 0 && isVisible(button),
  );
}

function directionOf(element: Element): number {
  const own = `${markupWords(element)} ${textOf(element).toLowerCase()}`;
  const signs: [string, RegExp, RegExp][] = [
    [own, /\b(next|forward)\b|^\W*[›»>→▶]+$|\s[›»>→▶]+$/, /\b(prev|previous|back)\b|\s[‹«<←◀]+$/],
    [iconWords(element), /\b(next|forward|right)\b/, /\b(prev|previous|back|before|left)\b/],
  ];
  const [words = '', forward, back] = signs.find(([text, ...ways]) => ways.some((way) => way.test(text))) ?? [];
  return Number(forward?.test(words) ?? 0) - Number(back?.test(words) ?? 0);
}

function turn(panel: Element, way: number, byYear: boolean): Move {
  const { monthly, yearly } = arrowsFor(panel, way);
  const move = clickOn(byYear ? (yearly ?? monthly) : (monthly ?? yearly));
  return move ? { ...move, way: Math.sign(way) } : { kind: 'none' };
}

/** The arrows that lead that way. Of two, the outer one turns a year. */
function arrowsFor(panel: Element, way: number): { monthly?: Element; yearly?: Element } {
  const isArrow = (element: Element): boolean =>
    !/\d/.test(textOf(element)) && textOf(element).length < 20 && isVisible(element);
  const buttons = [...panel.querySelectorAll(`${BUTTONS}, a`)].filter(isArrow);
  const leading = (elements: Element[]): Element[] =>
    elements.filter((element) => directionOf(element) === Math.sign(way));
  const drawn = (): Element[] =>
    leading([...panel.querySelectorAll('*')].filter(isArrow)).filter(
      (one, _, all) => !all.some((other) => other !== one && holds(other, one)),
    );
  const outwards = (elements: Element[]): Element[] =>
    elements.sort((a, b) => Math.sign(way) * (boxOf(a).left - boxOf(b).left));
  const bare = outwards(buttons.filter((button) => textOf(button) === ''));
  const unnamed = bare.length === 2 || bare.length === 4 ? bare.slice(bare.length / 2) : [];
  const arrows = outwards([leading(buttons), drawn(), unnamed].find((some) => some.length > 0) ?? []);
  const yearly = arrows.find((arrow) => /\b(year|super|double)\b/.test(iconWords(arrow))) ?? arrows[1];
  return { monthly: arrows.find((arrow) => arrow !== yearly), yearly };
}
