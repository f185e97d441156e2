import { showsNativeDialog, unmarkedMatch } from './absence.ts';
import { areDoubtful, cannotTell, DOUBTFUL, matchesOf, notOnPage } from './elements.ts';
import type { CheckHandler } from './handler.ts';
export const elementVisibleCheck: CheckHandler<'element_visible'> = {
  expectation: ({ target }) => `${target.phrase} to be shown`,
  observe: async (driver, { target }, scan) => {
    const { elements } = await matchesOf(driver, target, 'thing');
    if (elements.length === 0 && (await unmarkedMatch(target, scan))) return { holds: true, observed: '' };
    if (areDoubtful(elements)) return cannotTell(DOUBTFUL);
    return elements.length > 0 || showsNativeDialog(driver, target) ? { holds: true, observed: '' } : notOnPage(target);
  },
  confirmsPage: true,
};
