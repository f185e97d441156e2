import { expect, test } from 'vitest';
import { namingOf } from '../../src/engine/model/naming.ts';
import { likeliest } from '../../src/language/likeliest.ts';
import { parseSentence } from '../../src/language/parse.ts';
import { moodOf } from '../../src/language/prose.ts';
import { isElementAction } from '../../src/language/types.ts';
import { unfilled } from '../../src/language/variables.ts';

test.each([
  ["Click 'Save'", 'named'],
  ['Click Place order', 'named'],
  ['click checkout', 'named'],
  ['Click the checkout button', 'named'],
  ['Click the third row', 'named'],
  ['Click Edit in the row for Oak', 'named'],
  ["Click 'Add' for the cheapest product", 'namesakes'],
  ['Click View on the invoice that is overdue', 'namesakes'],
  ['Click any tag', 'described'],
  ['Click the cheapest', 'described'],
  ['Click the most expensive product', 'described'],
  ['Hover over a product that is on sale', 'described'],
])('the target of "%s" is %s', (sentence, naming) => {
  const [{ options }] = parseSentence(sentence, unfilled);
  expect(namingOf(likeliest(options.filter(isElementAction)))).toBe(naming);
});

test.each([
  ['Check out as a German customer', 'goal'],
  ['Check any two toppings', 'goal'],
  ['Add a product whose price is under 10', 'goal'],
  ['The user adds the cheapest mug', 'goal'],
  ['Check the overdue invoices', 'either'],
  ['Check that the totals add up', 'statement'],
  ['Check the tone is friendly', 'statement'],
  ['The prices rise from left to right', 'statement'],
])('"%s" is a %s', (sentence, mood) => {
  expect(moodOf(sentence)).toBe(mood);
});
