import { collapse } from '../../matching/match.ts';
import { passesTest } from '../../matching/text-test.ts';
import { quote } from '../../shared/text.ts';
import type { CheckHandler } from './handler.ts';
import { testInWords } from './wording.ts';
export const titleCheck: CheckHandler<'title'> = {
  expectation: (check) => {
    const { contains, equals, isDenied } = check;
    const wanted = contains ?? equals;
    if (isDenied || wanted === undefined) return `the page title ${testInWords(check)}`;
    return `a page title ${contains ? 'that contains ' : ''}${quote(wanted)}`;
  },
  observe: async (driver, check) => {
    const title = collapse(await driver.tabs.current.title());
    return { holds: passesTest(title, check), observed: `it is ${quote(title)}` };
  },
  confirmsPage: true,
};
