// A popup that sets a time: a list of times, a column for each part, or a small field for each part.

import { momentsOf, unitsOf } from '../../../matching/date-formats.ts';
import { closest, parentOf } from '../dom.ts';
import { Search } from '../search.ts';
import { isVisible } from '../visibility.ts';
import { floatingAround, looksDisabled, markupWords } from './parts.ts';
import { notePopup } from './popup.ts';

export interface ClockPart {
  element: Element;
  /** What to type, if the element is a field. Otherwise it is clicked. */
  value?: string;
}

/** What to click or fill in, in order. Empty if the field has opened no such popup, or that does not offer the time. */
export function clockParts(field: Element, time: string): ClockPart[] {
  const { hour = 0, minute = 0 } = unitsOf(time);
  const search = new Search(true);
  const isShown = (element: Element): boolean => isVisible(element) && floatingAround(element, field) !== undefined;
  const showing = (pattern: RegExp): Element[] =>
    search.index.texts.flatMap((text) => (pattern.test(text.data.trim()) && parentOf(text)) || []).filter(isShown);
  const halves = showing(/^[ap]m$/i);
  const half = halves.find((one) => /^p/i.test(one.textContent?.trim() ?? '') === hour >= 12);
  const shownHour = halves.length > 0 ? hour % 12 || 12 : hour;

  const listed = showing(/^\d{1,2}:\d\d/).find((entry) => momentsOf(entry.textContent ?? '').includes(time));
  const inputs = ['hour', 'minute'].map((unit) =>
    search.index.all('input').find((input) => markupWords(input).includes(unit) && isShown(input)),
  );
  const [hours, minutes] = columnsOf(showing(/^\d{1,2}$/));
  const cells = [hours?.get(shownHour), minutes?.get(minute)];
  let parts: ClockPart[] = [];
  if (listed) parts = [{ element: listed }];
  else if (inputs[0] && inputs[1]) {
    // One word stands for both halves of the day, and a click changes it to the other.
    const toggle = half ? [] : halves.map((element) => ({ element }));
    parts = [
      { element: inputs[0], value: String(shownHour) },
      { element: inputs[1], value: String(minute) },
      ...toggle,
    ];
  } else if (cells.every(Boolean)) parts = [...cells, half].flatMap((element) => (element ? [{ element }] : []));
  if (parts[0]) notePopup(field, parts[0].element);
  return parts.some(({ element }) => looksDisabled(element)) ? [] : parts;
}

/** The numbers of each list that scrolls by itself, from left to right. A calendar's days are in none. */
function columnsOf(numbers: Element[]): Map<number, Element>[] {
  const columns = new Map<Element, Map<number, Element>>();
  for (const number of numbers) {
    const list = closest(number, 'ul, [role=listbox], table, [role=grid]');
    if (!list?.matches('ul, [role=listbox]')) continue;
    columns.set(list, (columns.get(list) ?? new Map()).set(Number(number.textContent), number));
  }
  return [...columns.values()];
}
