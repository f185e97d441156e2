// A calendar is known by its days, whose labels are whole dates.

import { dateValues } from '../../matching/dates.ts';
import { closest, codeWords, wordsOfCode } from './dom.ts';
import { isVisible } from './visibility.ts';

const SHORTEST_MONTH = 28;

/** In the open calendar: the day with that date, or else the button that turns a month towards it. */
export function wayToDay(date: string): { day?: Element; turn?: Element } {
  const days = [...document.querySelectorAll('[aria-label], [title]')].flatMap((element) => {
    const label = element.getAttribute('aria-label') ?? element.getAttribute('title') ?? '';
    const dates = /\d{4}/.test(label) ? dateValues('date', label.replace(/^(choose|select) /i, '')) : [];
    return dates.length === 1 && isVisible(element) ? [{ element, date: dates[0] as string }] : [];
  });
  const [first] = days;
  if (!first || days.length < SHORTEST_MONTH) return {};
  const day = days.find((one) => one.date === date)?.element;
  if (day) return { day };
  const direction = date > first.date ? /\bnext\b/ : /\bprev(ious)?\b/;
  const turns = (element: Element): boolean => {
    const name = `${element.getAttribute('aria-label') ?? ''} ${element.getAttribute('title') ?? ''}`;
    const words = [...wordsOfCode(name), ...codeWords(element)].join(' ');
    const isDay = days.some((one) => one.element.contains(element));
    return direction.test(words) && !/\b(year|super)\b/.test(words) && !isDay && isVisible(element);
  };
  // Outside the pop-up, "Next" would be the form's own button.
  const popUp = closest(first.element, (outer) => /absolute|fixed/.test(getComputedStyle(outer).position));
  return { turn: [...(popUp?.querySelectorAll('*') ?? [])].find(turns) };
}
