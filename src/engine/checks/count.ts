import { showsText } from '../../matching/shown-text.ts';
import { doubtAboutAbsence } from './absence.ts';
import { cannotTell, matchesOf } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { pageText } from './texts.ts';
export const countCheck: CheckHandler<'count'> = {
  expectation: ({ bound, equals, target }) =>
    `${bound ? `${bound} ` : ''}${equals} ${target.css || /^the /i.test(target.phrase) ? 'of ' : ''}${target.phrase}`,
  observe: async (driver, { bound, equals, target, text }, scan) => {
    if (text && !bound && showsText(await pageText(scan), text)) return { holds: true, observed: '' };
    const { count } = await matchesOf(driver, target, 'thing');
    const holds = bound === 'at least' ? count >= equals : bound === 'at most' ? count <= equals : count === equals;
    const doubt = count === 0 ? await doubtAboutAbsence(driver, target, scan) : undefined;
    // "3 new messages" may be the page's own words, and "3 items" may count other things than its lists hold.
    const isUnsure =
      target.isProvisional &&
      ((target.readings.some(({ name }) => name) &&
        !target.readings.some(({ qualifiers }) => qualifiers && count > 0)) ||
        showsText(await pageText(scan), `${equals} ${target.phrase}`));
    // Finding no "users" may only mean that their markup has no such word.
    if (text && count === 0) return cannotTell('nothing on the page is recognised as one');
    return doubt ?? { holds, observed: `there ${count === 1 ? 'is' : 'are'} ${count}`, isUnsure };
  },
  needsRest: true,
  claimsAbsence: ({ bound, equals }) => equals === 0 || bound === 'at most',
};
