import { showsNativeDialog } from './absence.ts';
import { areDoubtful, cannotTell, DOUBTFUL, matchesOf, notOnPage } from './elements.ts';
import type { CheckHandler } from './handler.ts';
export const elementVisibleCheck: CheckHandler<'element_visible'> = {
  expectation: ({ target }) => `${target.phrase} to be shown`,
  observe: async (driver, { target }) => {
    const { elements } = await matchesOf(driver, target, 'thing');
    if (areDoubtful(elements)) return cannotTell(DOUBTFUL);
    return elements.length > 0 || showsNativeDialog(driver, target) ? { holds: true, observed: '' } : notOnPage(target);
  },
  confirmsPage: true,
};
