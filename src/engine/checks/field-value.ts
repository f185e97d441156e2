import type { Readout } from '../../browser/in-page/reading.ts';
import type { Located } from '../../browser/scan.ts';
import { saysEmpty } from '../../language/tones.ts';
import { collapse } from '../../matching/match.ts';
import { isSameText } from '../../matching/shown-text.ts';
import { plural, quote } from '../../shared/text.ts';
import { cannotTell, matchesOf, observeOne } from './elements.ts';
import type { CheckHandler, Observation } from './handler.ts';
export const fieldValueCheck: CheckHandler<'field_value'> = {
  expectation: ({ target, equals }) => `${target.phrase} to ${equals ? `hold ${quote(equals)}` : 'be empty'}`,
  observe: async (driver, { target, equals, whole }) => {
    const fields = await matchesOf(driver, target, 'field');
    // "The cart is empty" may be about a part of the page.
    if (fields.count === 0 && equals === '')
      return observeOne(target, await matchesOf(driver, target, 'area'), observeEmptyArea);
    return observeOne(target, fields, (_, { values, text, isSecret }) => ({
      holds: values.some((value) => (whole ? isSameText(value, equals) : collapse(value) === collapse(equals))),
      observed: text ? `it holds ${isSecret ? 'another value' : quote(text)}` : 'it is empty',
    }));
  },
};

function observeEmptyArea(_: Located, { content: { items, text } }: Readout): Observation {
  if (items > 0) return { holds: false, observed: `it has ${plural(items, 'item')}` };
  return text === '' || saysEmpty(text)
    ? { holds: true, observed: '' }
    : cannotTell('it has text, but no rows or list items');
}
