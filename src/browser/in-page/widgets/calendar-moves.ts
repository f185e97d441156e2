// The way to a day in an open calendar, one click at a time.

import { holds, parentOf } from '../dom.ts';
import { visibleText } from '../text.ts';
import { boxOf, isVisible } from '../visibility.ts';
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
}

/** It changes whenever the calendar shows something else. Undefined if none is open. */
export function calendarView(field: Element): string | undefined {
  const panel = calendarOf(field);
  return panel && `${monthsIn(panel).map(({ month }) => month)} ${visibleText(panel).slice(0, 200)}`;
}

export function moveToDay(field: Element, date: string, tried: string[]): Move {
  const panel = calendarOf(field);
  if (!panel) return { kind: 'none' };
  const [year, month, day] = date.split('-').map(Number) as [number, number, number];
  const holders = [...new Set(textNodesIn(panel).flatMap((text) => parentOf(text) ?? []))].filter(
    (holder) => !holder.matches('option') && isVisible(holder),
  );
  const years = holders.filter((holder) => /^\d{4}$/.test(textOf(holder)));
  const monthNames = holders.filter((holder) => monthNamedBy(holder) > 0);
  const yearHeading = holders.findLast((holder) => /\b\d{4}\b/.test(textOf(holder)) && textOf(holder).length < 30);
  const open = (key: string, element: Element | undefined, value?: string): Move | undefined =>
    element && !tried.includes(key) ? { kind: 'jump', element, key, value } : undefined;
  const pick = (element: Element | undefined): Move | undefined =>
    element && { kind: looksDisabled(element) ? 'not offered' : 'turn', element };

  if (years.length >= 8) {
    const wanted = years.findLast((holder) => Number(textOf(holder)) === year);
    return pick(wanted) ?? turn(panel, year - Number(textOf(years.at(-1) as Element)));
  }
  if (monthNames.length >= 12) {
    const shownYear = Number(/\d{4}/.exec(yearHeading?.textContent ?? '')?.[0] ?? year);
    if (shownYear === year)
      return pick(monthNames.findLast((name) => monthNamedBy(name) === month)) ?? { kind: 'none' };
    return (
      (Math.abs(year - shownYear) > 2 && open('years', yearButton(panel) ?? yearHeading)) ||
      turn(panel, year - shownYear)
    );
  }
  const months = monthsIn(panel);
  const element = months.find((shown) => shown.month === date.slice(0, 7))?.days[day - 1];
  if (element) {
    const isOff =
      looksDisabled(element) ||
      withBareWrappers(element).every((part) => getComputedStyle(part).pointerEvents === 'none');
    return { kind: isOff ? 'not offered' : looksSelected(element) ? 'chosen day' : 'day', element };
  }
  const [shown] = months;
  if (!shown) return { kind: 'none' };
  const distance = year * 12 + month - countOf(shown);
  const shownYear = shown.month.slice(0, 4);
  const fields = [...panel.querySelectorAll<HTMLSelectElement | HTMLInputElement>('select, input')].filter((one) =>
    one.checkVisibility(),
  );
  const lists = fields.filter((one) => one instanceof HTMLSelectElement);
  const optionIn = (list: HTMLSelectElement, fits: (option: HTMLOptionElement) => boolean): Move | undefined => {
    const option = [...list.options].find((one) => fits(one) && !one.selected && !one.disabled);
    return option && open(`option ${option.label}`, list, option.value);
  };
  const shortcuts =
    Number(shownYear) === year
      ? lists.map((list) => optionIn(list, (option) => monthNamedBy(option) === month))
      : [
          ...lists.map((list) => optionIn(list, (option) => textOf(option) === String(year))),
          open(
            'year',
            fields.find((one) => one.matches('input') && one.value === shownYear),
            String(year),
          ),
          Math.abs(distance) > MANY_MONTHS ? open('months', yearButton(panel) ?? headingOf(holders, shown)) : undefined,
        ];
  return shortcuts.find(Boolean) ?? turn(panel, distance, Math.abs(distance) > 6);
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

/** The arrow that leads that way. Of two, the outer one turns a year. */
function turn(panel: Element, way: number, byYear = false): Move {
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
  const element = (byYear ? yearly : arrows.find((arrow) => arrow !== yearly)) ?? arrows[0];
  if (!element) return { kind: 'none' };
  return { kind: looksDisabled(element) ? 'not offered' : 'turn', element };
}
