import { labelOf } from '../../matching/element-label.ts';
import { Fit } from '../../matching/match.ts';
import { matchesOf } from './elements.ts';
import type { CheckHandler } from './handler.ts';
export const elementAbsentCheck: CheckHandler<'element_absent'> = {
  expectation: ({ target }) => `${target.phrase} not to be shown`,
  observe: async (driver, { target }) => {
    const { elements } = await matchesOf(driver, target, 'thing');
    const [first] = elements;
    // Plain text that only includes the name is not that element.
    const holds = elements.every(({ fit, inert }) => inert && fit > Fit.loose);
    return { holds, observed: first?.name ? `${labelOf(first)} is shown` : 'it is shown' };
  },
  needsRest: true,
  claimsAbsence: () => true,
};
