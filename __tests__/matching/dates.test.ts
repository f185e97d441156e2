import { expect, test } from 'vitest';
import { dateValues } from '../../src/matching/dates.ts';

test.each([
  ['date', '2032-11-25', undefined, ['2032-11-25']],
  ['date', '11/25/2032', 'de', ['2032-11-25']],
  ['date', '25.11.2032', 'en-US', ['2032-11-25']],
  ['date', 'Thursday, 25th of November 2032', undefined, ['2032-11-25']],
  ['date', 'Sept. 5, 2032', undefined, ['2032-09-05']],
  ['date', '5. März 2032', 'de', ['2032-03-05']],
  ['date', '5/6/2032', 'en-US', ['2032-05-06']],
  ['date', '5/6/2032', 'en_GB', ['2032-06-05']],
  ['date', '5.6.2032', undefined, ['2032-06-05']],
  ['date', '6/6/2032', undefined, ['2032-06-06']],
  ['date', '5/6/2032', 'en', ['2032-06-05', '2032-05-06']],
  ['date', '5/6/2032', '{{ lang }}', ['2032-06-05', '2032-05-06']],
  ['date', '31/4/2032', undefined, []],
  ['date', '25/11/32', undefined, []],
  ['date', 'tomorrow', undefined, []],
  ['time', '7:30 p.m.', undefined, ['19:30']],
  ['time', '12 AM', undefined, ['00:00']],
  ['time', 'noon', undefined, ['12:00']],
  ['time', '9:05:30', undefined, ['09:05:30']],
  ['time', '13:00 PM', undefined, []],
  ['time', '9', undefined, []],
  ['datetime-local', '2032-11-25T09:05', undefined, ['2032-11-25T09:05']],
  ['datetime-local', 'Nov 25, 2032 at 7pm', undefined, ['2032-11-25T19:00']],
  ['month', 'November 2032', undefined, ['2032-11']],
  ['month', '3/2032', undefined, ['2032-03']],
])('%s %s in the locale %s', (type, text, locale, values) => {
  expect(dateValues(type, text, { locale })).toEqual(values);
});
