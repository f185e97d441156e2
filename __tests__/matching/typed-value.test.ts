import { expect, test } from 'vitest';
import { holdsTyped } from '../../src/matching/typed-value.ts';

const holds = (value, held, before = '', style = 'text') => holdsTyped({ value, before, style }, held);

test.each([
  [' ada ', 'ADA'],
  ['5', '5.00'],
  ['.5', '0.50'],
  ['1234.5', '$1,234.50'],
  ['1234.5', '1.234,50 €'],
  ['5', '05'],
  ['1230', '12/30'],
  ['4242424242424242', '4242 4242 4242 4242'],
  ['5551234567', '+1 (555) 123-4567', '+1 (___) ___-____'],
  ['030 1234', '+49 30 1234', '+49'],
  ['example.org', 'https://example.org', 'https://'],
  ['Paris', 'Paris, France', 'Rome, Italy'],
  ['3/9/2032', '03/09/2032'],
  ['2032-03-09', 'Mar 9, 2032'],
  ['7pm', '19:00'],
  ['', '0.00', '12.00'],
  ['', '+1 (___) ___-____', '+1 (555) 123-4567'],
  ['**bold**', 'bold', '', 'editor'],
])('%j is held as %j', (...typing) => {
  expect(holds(...typing)).toBe(true);
});

test.each([
  ['abc', ''],
  ['abcdef', 'abc'],
  ['abc', 'abcabc'],
  ['new', 'old new', 'old'],
  ['new', 'newold', 'old'],
  ['new', 'new\nhalf', 'first half', 'editor'],
  ['5', '50'],
  ['500', '10'],
  ['1.5', '15'],
  ['-5', '5'],
  ['5.678', '5.68'],
  ['01234', '1234'],
  ['a@b.org', 'ab.org'],
  ['2032-03-09', 'Mar 10, 2032'],
  ['', 'old', 'old'],
  ['Secret', 'secret', '', 'exact'],
])('%j is not held as %j', (...typing) => {
  expect(holds(...typing)).toBe(false);
});
