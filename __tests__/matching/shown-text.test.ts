import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSameText, showsText } from '../../src/matching/shown-text.ts';

test.each([
  ['Total: 5.00', '5'],
  ['Total: $1,200.50', 'total: 1200.5'],
  ['1.200,50 €', '€1200.50'],
  ['1 200 kr', '1200'],
  ['Charged 13.20 USD.', '$13.20'],
  ['Order #12.', '12'],
  ['Due 2031-03-27T10:00', '2031-03-27'],
  ['Kettle - 5', '5'],
  ['Tea\n4\n120', '4'],
  ['3 items', 'item'],
  ['Uploaded', 'Upload'],
  ['TypeError', 'error'],
  ['Saving…', 'Saving...'],
  ['合計5円です', '5円'],
])('%j shows %j', (text, wanted) => {
  expect(showsText(text, wanted)).toBe(true);
});

test.each([
  ['100', '10'],
  ['10.99', '10'],
  ['0.5', '5'],
  ['-5', '5'],
  ['−$5.00', '$5'],
  ['1,000', '1'],
  ['1.000 €', '1'],
  ['2031-03-27', '27'],
  ['01067', '1067'],
  ['INV-70', 'INV-7'],
  ['v2', '2'],
  ['12.00 USD', '€12'],
  ['12.00', '€12'],
  ['Unpaid', 'paid'],
  ['Annabel', 'Ann'],
])('%j does not show %j', (text, wanted) => {
  expect(showsText(text, wanted)).toBe(false);
});

test('a number is found in every spelling of its value, and in no other number', () => {
  const cents = fc.integer({ min: 0, max: 99_999_999 });
  const spell = (value, locale) => (value / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
  fc.assert(
    fc.property(cents, fc.integer({ min: 0, max: 7 }), fc.constantFrom('en', 'de', 'fr'), (value, cut, locale) => {
      const piece = Number(String(value).slice(cut) || '0');
      const page = `Total ${spell(value, locale)} due`;
      expect(showsText(page, spell(value, 'en'))).toBe(true);
      expect(showsText(page, spell(piece, 'en'))).toBe(piece === value);
    }),
    { seed: 12, numRuns: 200 },
  );
});

test('the same text may differ only in how its amounts are spelt', () => {
  expect([isSameText('$42.00', '42'), isSameText('42.00 left', '42'), isSameText('paid', 'Paid')]).toEqual([
    true,
    false,
    false,
  ]);
});
