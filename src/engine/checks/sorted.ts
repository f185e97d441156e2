import { isInOrder } from '../../matching/sort-order.ts';
import { cannotTell } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { observeListed } from './listed.ts';
import { excerptOf } from './texts.ts';
import { listInWords } from './wording.ts';
export const sortedCheck: CheckHandler<'sorted'> = {
  expectation: (check) =>
    `${listInWords(check)} ${check.isDenied ? 'not ' : ''}to be ${check.order ? `in ${check.order} order` : 'sorted'}`,
  observe: (driver, check, scan) =>
    observeListed(driver, check, scan, 'name', (values) => {
      const verdict = isInOrder(values, check.order, check.isByValue);
      const observed = `they are ${excerptOf(driver, values.join(' · '))}`;
      return typeof verdict === 'string' ? cannotTell(`${verdict}: ${observed}`) : { holds: verdict, observed };
    }),
  needsRest: true,
};
