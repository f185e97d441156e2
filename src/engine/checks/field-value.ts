import type { Readout } from '../../browser/in-page/reading.ts';
import type { Located } from '../../browser/scan.ts';
import { saysEmpty } from '../../language/tones.ts';
import { anyDateValues, dateValues } from '../../matching/dates.ts';
import { includesText } from '../../matching/match.ts';
import { passesTest } from '../../matching/text-test.ts';
import { plural, quote } from '../../shared/text.ts';
import { cannotTell, matchesOf, observeOne } from './elements.ts';
import type { CheckHandler, Observation } from './handler.ts';
import { visibleTextCheck } from './visible-text.ts';
export const fieldValueCheck: CheckHandler<'field_value'> = {
  expectation: ({ target, equals, isDenied }) =>
    `${target.phrase} ${isDenied ? 'not ' : ''}to ${equals ? `hold ${quote(equals)}` : 'be empty'}`,
  observe: async (driver, { target, equals, whole, isAmong, isDenied }, scan) => {
    const fields = await matchesOf(driver, target, 'field');
    // "The cart is empty" may be about a part of the page.
    if (fields.count === 0 && equals === '')
      return observeOne(target, await matchesOf(driver, target, 'area'), observeEmptyArea);
    // "Status is set to 'Paid'" may be about a value that the page only shows.
    if (fields.count === 0 && whole && target.readings.every(({ kind }) => !kind))
      return visibleTextCheck.observe(driver, { kind: 'visible_text', target, equals, whole }, scan);
    return observeOne(target, fields, (_, readout) => {
      const { values, held, text, isSecret } = readout;
      const holds = [...values, ...(isAmong ? held : [])].some((value) => passesTest(value, { equals, whole }));
      const observed = text
        ? `it holds ${isSecret ? `${isDenied ? 'a' : 'another'} value` : quote(text)}`
        : 'it is empty';
      const asDate = !holds && whole && compareDates(readout, equals, driver.settings.locale);
      // One of several chips, or the same words in another letter case.
      const isClose = held.some((one) => includesText(one, equals) && includesText(equals, one));
      return asDate ? { ...asDate, observed } : { holds, observed, isClose };
    });
  },
};

/** The browser spells a date field's value as it likes. In any other field, the spelling may be what is tested. */
function compareDates(
  { text, inputType }: Readout,
  wanted: string,
  locale = 'en-US',
): Omit<Observation, 'observed'> | undefined {
  if (/^(date|time|datetime-local|month)$/.test(inputType))
    return { holds: dateValues(inputType, wanted, { locale }).join() === text && text !== '' };
  const isSameDate = anyDateValues(text).some((date) => anyDateValues(wanted).includes(date));
  return isSameDate ? { holds: false, isUnsure: true, hint: 'Write the date as the field shows it' } : undefined;
}

function observeEmptyArea(_: Located, { content: { items, text, filled } }: Readout): Observation {
  if (filled > 0 && items === 0 && !saysEmpty(text))
    return { holds: false, observed: `it has ${plural(filled, 'filled field')}` };
  if (items > 0) return { holds: false, observed: `it has ${plural(items, 'item')}` };
  return text === '' || saysEmpty(text)
    ? { holds: true, observed: '' }
    : cannotTell('it has text, but no rows or list items');
}
