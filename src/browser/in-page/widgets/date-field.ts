// What a field shows of being a date picker, and of the way in which it writes dates.

import { byIds, closest, holds, parentOf } from '../dom.ts';
import { wiredLabels } from '../labels.ts';
import { FIELDS } from '../roles.ts';
import { Search } from '../search.ts';
import { visibleText } from '../text.ts';
import { boxOf, isVisible } from '../visibility.ts';
import { calendarOf, monthsIn } from './calendar.ts';
import { BUTTONS, floatingAround, iconWords, markupWords, wrappersOf } from './parts.ts';
import { notePopup } from './popup.ts';

const PICKER_WORDS =
  /\b(calendar|event|clock|schedule|(date|time|range) ?picker|(choose|pick|select|change) (a )?(date|time))\b/;

export interface DateField {
  /** Its placeholder, label and hint, any of which may spell out the format. */
  prompt: string;
  isPicker: boolean;
  /** The months that its open calendar shows. */
  months: string[];
}

export function dateFieldOf(field: Element): DateField {
  const captions = [...wiredLabels(field), ...byIds(field, 'aria-describedby')].map((caption) => visibleText(caption));
  const calendar = calendarOf(field);
  const isCalledSo = [field, ...wrappersOf(field).slice(0, 3)].some((part) =>
    /picker|calendar/.test(markupWords(part)),
  );
  return {
    prompt: [field.getAttribute('placeholder'), ...captions, field.getAttribute('title')].join('\n'),
    isPicker:
      calendar !== undefined || isCalledSo || field.matches('[aria-haspopup=dialog]') || openerOf(field) !== undefined,
    months: calendar ? monthsIn(calendar).map(({ month }) => month) : [],
  };
}

/** Notes the picker that typing has brought up, be it a calendar or a clock. */
export function findPopup(field: Element): void {
  if (calendarOf(field)) return;
  const isTime = (text: Text): boolean => /^\d\d?(:\d\d.{0,3})?$/.test(text.data.trim());
  const entries = new Search().index.texts.filter(isTime).flatMap((text) => parentOf(text) ?? []);
  const floating = entries.filter((entry) => isVisible(entry) && floatingAround(entry, field));
  const [first] = floating;
  const isNear = first && Math.abs(boxOf(floatingAround(first, field) ?? first).left - boxOf(field).left) < 300;
  if (isNear && floating.length >= 12) notePopup(field, first);
}

/** The button or icon beside the field that opens its calendar or its list. */
export function openerOf(field: Element): Element | undefined {
  const isOpener = (part: Element): boolean =>
    !holds(part, field) &&
    isVisible(part) &&
    getComputedStyle(part).pointerEvents !== 'none' &&
    !floatingAround(part, field) &&
    !part.querySelector(FIELDS) &&
    (part.matches('[aria-haspopup]') ||
      PICKER_WORDS.test(iconWords(part)) ||
      /[📅📆🗓]/u.test(part.textContent ?? '')) &&
    !/\b(clear|close|remove|delete)\b/.test(iconWords(part));
  for (const wrapper of [field, ...wrappersOf(field).slice(0, 3)]) {
    const opener = [...wrapper.querySelectorAll(`${BUTTONS}, svg, i, img`)].find(isOpener);
    if (opener) return closest(opener, (outer) => outer.matches(BUTTONS) && !holds(outer, field)) ?? opener;
  }
  return undefined;
}
