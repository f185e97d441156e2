import { labelOf } from '../../matching/element-label.ts';
import { doubtAboutAbsence, showsNativeDialog, unmarkedMatch } from './absence.ts';
import { areDoubtful, cannotTell, DOUBTFUL, matchesOf } from './elements.ts';
import type { CheckHandler } from './handler.ts';
export const elementAbsentCheck: CheckHandler<'element_absent'> = {
  expectation: ({ target }) => `${target.phrase} not to be shown`,
  observe: async (driver, { target, eventually }, scan) => {
    const { elements } = await matchesOf(driver, target, 'thing');
    const [first] = elements;
    if (areDoubtful(elements)) return cannotTell(DOUBTFUL);
    if (first) return { holds: false, observed: first.name ? `${labelOf(first)} is shown` : 'it is shown' };
    const unmarked = await unmarkedMatch(target, scan);
    if (unmarked) return { holds: false, observed: `the page shows ${unmarked}` };
    if (!eventually && showsNativeDialog(driver, target))
      return { holds: false, observed: 'the browser showed a dialog', isFinal: true };
    return (await doubtAboutAbsence(driver, target, scan, eventually)) ?? { holds: true, observed: '' };
  },
  needsRest: true,
  claimsAbsence: () => true,
};
