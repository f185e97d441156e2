import type { Driver } from '../../browser/driver.ts';
import type { Target } from '../../language/types.ts';
import { showsText } from '../../matching/shown-text.ts';
import { doubtAboutAbsence } from './absence.ts';
import { cannotTell, matchesOf, readAll } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { pageText } from './texts.ts';
export const countCheck: CheckHandler<'count'> = {
  expectation: ({ bound, equals, target }) =>
    `${bound ? `${bound} ` : ''}${equals} ${target.css || /^the /i.test(target.phrase) ? 'of ' : ''}${target.phrase}`,
  observe: async (driver, { bound, equals, target, text }, scan) => {
    if (text && !bound && showsText(await pageText(scan), text)) return { holds: true, observed: '' };
    const count = (await chipsIn(driver, target)) ?? (await matchesOf(driver, target, 'thing')).count;
    const holds = bound === 'at least' ? count >= equals : bound === 'at most' ? count <= equals : count === equals;
    const doubt = count === 0 ? await doubtAboutAbsence(driver, target, scan) : undefined;
    // "3 new messages" may be the page's own words, and "3 items" may count other things than its lists hold.
    const isUnsure =
      target.isProvisional &&
      ((target.readings.some(({ name }) => name) &&
        !target.readings.some(({ qualifiers }) => qualifiers && count > 0)) ||
        showsText(await pageText(scan), `${equals} ${target.phrase}`));
    // A cart with two lines may itself say "3 items".
    const countsItems = target.readings.some(({ noun }) => noun === 'item');
    if (!holds && !bound && countsItems && showsText(await pageText(scan), `${equals} item`))
      return cannotTell(`there ${count === 1 ? 'is' : 'are'} ${count}, but the page itself speaks of ${equals}`);
    // Finding no "users" may only mean that their markup has no such word.
    if (text && count === 0) return cannotTell('nothing on the page is recognised as one');
    return doubt ?? { holds, observed: `there ${count === 1 ? 'is' : 'are'} ${count}`, isUnsure };
  },
  needsRest: true,
  claimsAbsence: ({ bound, equals }) => equals === 0 || bound === 'at most',
};

/** "The Tags field has 2 tags" counts what that field holds. */
async function chipsIn(driver: Driver, target: Target): Promise<number | undefined> {
  const readings = target.readings.flatMap(({ noun = '', name, scope }) =>
    !name && /^(tag|chip|pill|value|item)$/.test(noun) && scope?.kind === 'field' ? scope : [],
  );
  const { elements } =
    readings.length > 0 ? await matchesOf(driver, { ...target, readings }, 'field') : { elements: [] };
  return elements.length === 1 ? (await readAll(elements))[0]?.held.length : undefined;
}
