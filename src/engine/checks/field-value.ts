import { collapse } from '../../matching/match.ts';
import { quote } from '../../shared/text.ts';
import { matchesOf, observeOne } from './elements.ts';
import type { CheckHandler } from './handler.ts';
export const fieldValueCheck: CheckHandler<'field_value'> = {
  expectation: ({ target, equals }) => `${target.phrase} to ${equals ? `hold ${quote(equals)}` : 'be empty'}`,
  observe: async (driver, { target, equals }) => {
    const fields = await matchesOf(driver, target, 'field');
    // "The cart is empty" may be about a part of the page.
    const matches = fields.count === 0 && equals === '' ? await matchesOf(driver, target, 'area') : fields;
    return observeOne(matches, (_, { values, text, isSecret }) => ({
      holds: values.some((value) => collapse(value) === collapse(equals)),
      observed: text ? `it holds ${isSecret ? 'another value' : quote(text)}` : 'it is empty',
    }));
  },
};
