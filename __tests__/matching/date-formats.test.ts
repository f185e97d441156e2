import { expect, test } from 'vitest';
import {
  endsOf,
  formatInPrompt,
  formatOfLocale,
  formatsOfSample,
  showsMoment,
  writeAs,
} from '../../src/matching/date-formats.ts';
import { monthsNamedIn } from '../../src/matching/dates.ts';

test.each([
  ['mm/dd/yyyy', 'MM/DD/YYYY'],
  ['Geburtstag (TT.MM.JJJJ)', 'DD.MM.YYYY'],
  ['jj/mm/aaaa', 'DD/MM/YYYY'],
  ['YYYY-MM-DD HH:mm:ss', 'YYYY-MM-DD HH:mm:ss'],
  ['hh:mm aa', 'hh:mm A'],
  ['Pick a day', undefined],
  ['mm/mm/yyyy', undefined],
])('the prompt %s gives the format %s', (prompt, format) => {
  expect(formatInPrompt(prompt)).toBe(format);
});

test.each([
  ['2032-06-17', ['YYYY-MM-DD']],
  ['17/06/2032', ['DD/MM/YYYY']],
  ['6/17/32', ['M/D/YY']],
  ['05/06/2032', ['MM/DD/YYYY', 'DD/MM/YYYY']],
  ['05.06.2032', ['DD.MM.YYYY']],
  ['June 17, 2032', ['MMMM D, YYYY']],
  ['07-Jun-2032', ['DD-MMM-YYYY']],
  ['9:00 AM', ['h:mm A']],
  ['09:00pm', ['hh:mma']],
  ['2032-06-17 08:15:00', ['YYYY-MM-DD HH:mm:ss']],
  ['Oak 17 2032', []],
  ['', []],
])('the value "%s" may have the formats %j', (sample, formats) => {
  expect(formatsOfSample(sample)).toEqual(formats);
});

test.each([
  ['DD/MM/YYYY', '2032-06-05', '', '05/06/2032'],
  ['MMM D, YY', '2032-06-05', '', 'Jun 5, 32'],
  ['h:mm A', '00:05', '', '12:05 AM'],
  ['YYYY-MM-DD HH:mm', '2032-06-05', '2030-01-01T08:15', '2032-06-05 08:15'],
  ['DD/MM/YYYY', '2032-06-05T08:15', '', undefined],
  ['HH:mm', '2032-06-05', '', undefined],
])('%s writes %s, with the rest from "%s", as %s', (format, moment, rest, text) => {
  expect(writeAs(format, moment, rest)).toBe(text);
});

test('a locale gives a format only if it settles the order', () => {
  expect(['en-US', 'de', 'en', undefined].map(formatOfLocale)).toEqual([
    'MM/DD/YYYY',
    'DD.MM.YYYY',
    undefined,
    undefined,
  ]);
});

test.each([
  ['05/06/2032', 'DD/MM/YYYY', true],
  ['05/06/2032', 'MM/DD/YYYY', false],
  ['June 5th, 2032', undefined, true],
  ['2032-06-05 08:15', undefined, true],
  ['May 6, 2032', undefined, false],
  ['Tomorrow', undefined, undefined],
])('whether "%s" in the format %s is 5 June 2032', (text, format, verdict) => {
  expect(showsMoment(text, '2032-06-05', format)).toBe(verdict);
});

test('a period is cut at its sign, and not inside a date', () => {
  expect(endsOf('2032-06-05 - 2032-06-09')).toEqual(['2032-06-05', '2032-06-09']);
  expect(endsOf('2032-06-05')).toEqual(['2032-06-05']);
});

test("a calendar's heading names a month only beside its year", () => {
  expect(monthsNamedIn('Sat, Jun 5 ‹ July 2032 › 2032 août', 'fr')).toEqual(['2032-07', '2032-08']);
  expect(monthsNamedIn('2032年 6月', 'ja')).toEqual(['2032-06']);
});
