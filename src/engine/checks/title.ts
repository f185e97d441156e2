import { collapse, includesText } from '../../matching/match.ts';
import { quote } from '../../shared/text.ts';
import type { CheckHandler } from './handler.ts';
export const titleCheck: CheckHandler<'title'> = {
  expectation: ({ contains, equals }) =>
    `a page title ${contains ? 'that contains ' : ''}${quote(contains ?? equals ?? '')}`,
  observe: async (driver, { contains, equals = '' }) => {
    const title = collapse(await driver.tabs.current.title());
    return {
      holds: contains ? includesText(title, contains) : title === collapse(equals),
      observed: `it is ${quote(title)}`,
    };
  },
  confirmsPage: true,
};
