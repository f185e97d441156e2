import { isAtAddress } from '../../matching/text-test.ts';
import { joinWithAnd, quote } from '../../shared/text.ts';
import type { CheckHandler } from './handler.ts';
import { testInWords } from './wording.ts';
export const urlCheck: CheckHandler<'url'> = {
  expectation: (check) => {
    const { pathIs, startsWith, endsWith, contains, isDenied } = check;
    if (isDenied || startsWith) return `the address ${testInWords(check)}`;
    return joinWithAnd(
      pathIs && `the path ${pathIs}`,
      endsWith && `an address that ends with ${quote(endsWith)}`,
      contains && `an address that contains ${quote(contains)}`,
    );
  },
  observe: async (driver, check) => {
    const address = driver.tabs.current.url();
    return { holds: isAtAddress(address, check), observed: `the address is ${address}` };
  },
};
