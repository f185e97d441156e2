// The browser's own fields for dates, times and colours.

import type { Driver } from '../../browser/driver.ts';
import { Stop } from '../../browser/stop.ts';
import { dateValues } from '../../matching/dates.ts';
import { labelOf } from '../../matching/element-label.ts';
import { quote } from '../../shared/text.ts';
import { expectEffect } from '../actions/read-back.ts';
import { leaveLater } from './finishing.ts';
import { expectationOf } from './typing.ts';
import type { KnownField, Widget } from './widget.ts';

/** Inputs that take their value whole, not character by character. */
const WHOLE_VALUE: Record<string, string> = {
  date: '2031-03-09',
  time: '14:30',
  'datetime-local': '2031-03-09 14:30',
  month: '2031-03',
  week: '2031-W10',
  color: '#336699',
};

/** How the values that are not dates or times are written. */
const SPELLINGS: Record<string, RegExp> = {
  week: /^\d{4}-W\d\d$/,
  color: /^#[\da-f]{6}$/i,
};

export const nativeValue: Widget = {
  fits: ({ info }) => info.type in WHOLE_VALUE && !info.readOnly,
  async fill(driver, field, { value }) {
    const written = wholeValue(driver, field, field.info.type, value);
    await driver.act(() => field.handle.fill(written, { timeout: driver.settings.timeoutMs }));
    await expectEffect(driver, expectationOf(driver, field, written));
    await leaveLater(driver, field, written);
  },
};

/** The value as HTML writes it. A browser drops any other without an error. */
export function wholeValue(driver: Driver, field: KnownField, type: string, value: string): string {
  if (value === '') return value;
  const locale = driver.settings.locale ?? field.info.lang;
  const [written, other] = SPELLINGS[type]?.exec(value)?.slice(0, 1) ?? dateValues(type, value, { locale });
  if (written !== undefined && other === undefined) return written;
  throw new Stop('broken', {
    expected: `${labelOf(field)} to take ${quote(value)}`,
    observed: other ? 'the day and the month could be either way round' : `that is no value for this ${type} field`,
    hint: `Write it like ${WHOLE_VALUE[type]}${other ? ', or give the suite a locale' : ''}`,
    notFiled: 'suite_mistake',
  });
}
