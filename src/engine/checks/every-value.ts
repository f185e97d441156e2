import { passesTest } from '../../matching/text-test.ts';
import type { CheckHandler } from './handler.ts';
import { observeListed } from './listed.ts';
import { excerptOf } from './texts.ts';
import { listInWords, testInWords } from './wording.ts';
export const everyValueCheck: CheckHandler<'every_value'> = {
  expectation: (check) => `all ${listInWords(check)} ${testInWords(check)}`,
  observe: (driver, check, scan) =>
    observeListed(driver, check, scan, 'all', (values) => {
      const other = values.find((value) => !passesTest(value, check));
      return { holds: other === undefined, observed: `one shows ${other ? excerptOf(driver, other) : 'nothing'}` };
    }),
  needsRest: true,
};
