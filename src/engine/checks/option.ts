import { fitOf, leads } from '../../matching/match.ts';
import { quote } from '../../shared/text.ts';
import { cannotTell, matchesOf, observeOne } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { excerptOf } from './texts.ts';
export const optionCheck: CheckHandler<'option'> = {
  expectation: ({ target, name, isDenied }) => `${target.phrase} ${isDenied ? 'not ' : ''}to offer ${quote(name)}`,
  observe: async (driver, { target, name }) => {
    const fields = await matchesOf(driver, target, 'field');
    const matches = fields.count > 0 ? fields : await matchesOf(driver, target, 'area');
    return observeOne(target, matches, (_, { offered }) => {
      if (offered.length === 0) return { ...cannotTell('it shows no options'), hint: 'Open the list first' };
      return {
        holds: offered.some((label) => fitOf(name, label) !== undefined || leads(name, label)),
        observed: `it offers ${excerptOf(driver, offered.join(' · '))}`,
      };
    });
  },
};
