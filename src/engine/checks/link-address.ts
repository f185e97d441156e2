import { isAtAddress } from '../../matching/text-test.ts';
import { cannotTell, matchesOf, notOnPage, readAll } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { testInWords } from './wording.ts';
export const linkAddressCheck: CheckHandler<'link_address'> = {
  expectation: (check) => `the address of ${check.target.phrase} ${testInWords(check)}`,
  observe: async (driver, check) => {
    const { target } = check;
    const { elements, count } = await matchesOf(driver, target, 'thing');
    if (count === 0) return notOnPage(target);
    const addresses = [...new Set((await readAll(elements)).map(({ address }) => address))];
    // A path alone is one of the app's own.
    const { host } = new URL(driver.tabs.current.url());
    const fitting = addresses.filter(
      (address) =>
        address && isAtAddress(address, check) && (!check.pathIs?.startsWith('/') || new URL(address).host === host),
    );
    const isAnyLink = target.readings.some(
      ({ kind, name, ordinal }) => kind === 'link' && name === undefined && !ordinal,
    );
    if (isAnyLink && fitting.length === 0 && count > elements.length)
      return cannotTell('there are too many links to read');
    if (isAnyLink)
      return { holds: fitting.length > 0, observed: `${fitting.length > 0 ? 'a' : 'no'} link leads there` };
    if (!addresses.every(Boolean)) return cannotTell('it has no address');
    const observed = `it leads to ${addresses.slice(0, 3).join(' and ')}`;
    if (fitting.length === 0 || fitting.length === addresses.length) return { holds: fitting.length > 0, observed };
    return { ...cannotTell(observed), hint: 'Say which one is meant' };
  },
};
