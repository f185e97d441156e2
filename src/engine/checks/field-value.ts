import type { Readout } from '../../browser/in-page/reading.ts';
import type { Located } from '../../browser/scan.ts';
import { saysEmpty } from '../../language/tones.ts';
import { includesText } from '../../matching/match.ts';
import { passesTest } from '../../matching/text-test.ts';
import { plural, quote } from '../../shared/text.ts';
import { cannotTell, matchesOf, observeOne } from './elements.ts';
import type { CheckHandler, Observation } from './handler.ts';
import { visibleTextCheck } from './visible-text.ts';
export const fieldValueCheck: CheckHandler<'field_value'> = {
  expectation: ({ target, equals, isDenied }) =>
    `${target.phrase} ${isDenied ? 'not ' : ''}to ${equals ? `hold ${quote(equals)}` : 'be empty'}`,
  observe: async (driver, { target, equals, whole, isDenied }, scan) => {
    const fields = await matchesOf(driver, target, 'field');
    // "The cart is empty" may be about a part of the page.
    if (fields.count === 0 && equals === '')
      return observeOne(target, await matchesOf(driver, target, 'area'), observeEmptyArea);
    // "Status is set to 'Paid'" may be about a value that the page only shows.
    if (fields.count === 0 && whole && target.readings.every(({ kind }) => !kind))
      return visibleTextCheck.observe(driver, { kind: 'visible_text', target, equals, whole }, scan);
    return observeOne(target, fields, (_, { values, text, isSecret }) => ({
      holds: values.some((value) => passesTest(value, { equals, whole })),
      observed: text ? `it holds ${isSecret ? `${isDenied ? 'a' : 'another'} value` : quote(text)}` : 'it is empty',
      // One of several chips, or the same words in another letter case.
      isClose: equals !== '' && text.split(', ').some((one) => includesText(one, equals) && includesText(equals, one)),
    }));
  },
};

function observeEmptyArea(_: Located, { content: { items, text } }: Readout): Observation {
  if (items > 0) return { holds: false, observed: `it has ${plural(items, 'item')}` };
  return text === '' || saysEmpty(text)
    ? { holds: true, observed: '' }
    : cannotTell('it has text, but no rows or list items');
}
