// A date or a time in a text field or behind a button, which may have a picker and a format of its own.

import type { Driver } from '../../browser/driver.ts';
import { ask } from '../../browser/toolkit.ts';
import { momentsOf } from '../../matching/date-formats.ts';
import { openPicker } from './calendar.ts';
import { formatsOf, pickAndReadBack, wantedIn } from './dates.ts';
import { selectFromList } from './list.ts';
import { fillFromFirstPart } from './segments.ts';
import { typeDate } from './typed-date.ts';
import type { Choice, KnownField, Widget } from './widget.ts';

export const dateField: Widget = {
  fits: ({ info }, value) =>
    (info.kind === 'custom-list' || /^(text|tel|date|time|datetime-local)$/.test(info.type)) &&
    momentsOf(value, info.lang).length > 0,
  async fill(driver, field, input) {
    if (!takesTyping(field)) return choose(driver, field, { values: [input.value] });
    if (!(await fillFromFirstPart(driver, field, input))) await typeDate(driver, field, input);
  },
  select: choose,
};

function takesTyping({ info }: KnownField): boolean {
  return info.kind === 'text' && !info.readOnly;
}

/** A list may well offer dates or times, so what opens decides. */
async function choose(driver: Driver, field: KnownField, choice: Choice): Promise<void> {
  const { frame, handle } = field;
  const value = choice.values.join(', ');
  if (choice.deselect) return selectFromList(driver, field, choice);
  if (await fillFromFirstPart(driver, field, { value, commits: true })) return;
  await ask(frame, 'willOpenCalendar', handle);
  const look = await ask(frame, 'dateFieldOf', handle);
  if (takesTyping(field) && look.isPicker) return typeDate(driver, field, { value, commits: true });
  const [moment = ''] = momentsOf(value, field.info.lang);
  const isListed = !look.isPicker && !moment.includes('-') && field.role === 'combobox';
  if (isListed) return selectFromList(driver, field, choice);
  const isOpen = await ask(frame, 'willOpen', handle, value);
  const isList = isOpen && look.months.length === 0;
  if (!isList && (await openPicker(driver, field, moment))) {
    const { months } = await ask(frame, 'dateFieldOf', handle);
    return pickAndReadBack(driver, field, wantedIn(driver, field, value, formatsOf(field, { ...look, months })));
  }
  const isPlain =
    takesTyping(field) &&
    field.role !== 'combobox' &&
    (formatsOf(field, look).length > 0 || !(await ask(frame, 'offersOption', handle, value)));
  return isPlain ? typeDate(driver, field, { value, commits: true }) : selectFromList(driver, field, choice, true);
}
