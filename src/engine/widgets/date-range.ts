// A period, written "A to B": in one field, in one field for each end, or behind a button.

import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { endsOf, momentsOf } from '../../matching/date-formats.ts';
import { labelOf } from '../../matching/element-label.ts';
import { quote } from '../../shared/text.ts';
import { openPicker } from './calendar.ts';
import { dateField } from './date-field.ts';
import { momentIn, pickAndReadBack } from './dates.ts';
import { selectFromList } from './list.ts';
import { nativeValue } from './native-value.ts';
import { textField } from './text-field.ts';
import { elementsOf, type Input, type KnownField, type Widget } from './widget.ts';

export const dateRange: Widget = {
  fits: ({ info }, value) =>
    info.kind === 'range' || ((info.kind === 'custom-list' || info.type === 'text') && isPeriod(value)),
  fill,
};

function isPeriod(value: string): boolean {
  const ends = endsOf(value);
  return ends.length === 2 && ends.every((end) => momentsOf(end).some((moment) => moment.includes('-')));
}

async function fill(driver: Driver, field: KnownField, input: Input): Promise<void> {
  const { frame, handle, info } = field;
  const { value } = input;
  if (!isPeriod(value))
    throw broken(
      `${labelOf(field)} to take ${quote(value)}`,
      'it has two ends',
      'Write it like 2031-03-09 to 2031-03-12',
    );
  const whole = info.kind === 'range' ? handle : (await askHandle(frame, 'rangeAround', handle)).asElement();
  const ends = whole ? await elementsOf(askHandle(frame, 'endsIn', whole)) : [];
  const range = { ...field, handle: whole ?? handle };
  const isOpenList = (await ask(frame, 'willOpen', handle, value)) && !(await ask(frame, 'calendarView', handle));
  await ask(frame, 'willOpenCalendar', range.handle);
  const moments = endsOf(value).map((end) => momentIn(driver, field, end));
  if (!isOpenList && (await openPicker(driver, range, moments[0] as string, ends[0])))
    return pickAndReadBack(driver, range, { value, moments });
  if (!whole)
    return info.kind === 'text'
      ? textField.fill(driver, field, input)
      : selectFromList(driver, field, { values: [value] }, true);
  for (const [at, end] of ends.entries()) {
    const part = { ...field, handle: end, info: await ask(frame, 'fieldInfoForTyping', end) };
    const text = endsOf(value)[at] as string;
    await (nativeValue.fits(part, text) ? nativeValue : dateField).fill(driver, part, { value: text, commits: true });
  }
}
