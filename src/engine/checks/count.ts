import { matchesOf } from './elements.ts';
import type { CheckHandler } from './handler.ts';
export const countCheck: CheckHandler<'count'> = {
  expectation: ({ equals, target }) => `${equals} of ${target.phrase}`,
  observe: async (driver, { equals, target }) => {
    const { count } = await matchesOf(driver, target, 'thing');
    return { holds: count === equals, observed: `there ${count === 1 ? 'is' : 'are'} ${count}` };
  },
  needsRest: true,
  claimsAbsence: ({ equals }) => equals === 0,
};
