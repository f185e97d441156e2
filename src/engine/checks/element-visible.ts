import { matchesOf, NOT_ON_PAGE } from './elements.ts';
import type { CheckHandler } from './handler.ts';
export const elementVisibleCheck: CheckHandler<'element_visible'> = {
  expectation: ({ target }) => `${target.phrase} to be shown`,
  observe: async (driver, { target }) => {
    const { elements } = await matchesOf(driver, target, 'thing');
    return elements.length > 0 ? { holds: true, observed: '' } : NOT_ON_PAGE;
  },
  confirmsPage: true,
};
