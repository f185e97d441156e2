import { collapse } from '../../matching/match.ts';
import { quote } from '../../shared/text.ts';
import type { CheckHandler } from './handler.ts';
import { hasText } from './texts.ts';
export const titleCheck: CheckHandler<'title'> = {
  expectation: ({ contains, equals }) =>
    `a page title ${contains ? 'that contains ' : ''}${quote(contains ?? equals ?? '')}`,
  observe: async (driver, { contains, equals = '', whole }) => {
    const title = collapse(await driver.tabs.current.title());
    return {
      holds: contains ? hasText(title, contains, whole) : title === collapse(equals),
      observed: `it is ${quote(title)}`,
    };
  },
  confirmsPage: true,
};
