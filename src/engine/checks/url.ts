import type { CheckOf } from '../../language/types.ts';
import { joinWithAnd, quote } from '../../shared/text.ts';
import type { CheckHandler, Observation } from './handler.ts';
export const urlCheck: CheckHandler<'url'> = {
  expectation: ({ pathIs, endsWith, contains }) =>
    joinWithAnd(
      pathIs && `the path ${pathIs}`,
      endsWith && `an address that ends with ${quote(endsWith)}`,
      contains && `an address that contains ${quote(contains)}`,
    ),
  observe: async (driver, check) => observeAddress(driver.tabs.current.url(), check),
};

function observeAddress(address: string, { pathIs, contains, endsWith = '' }: CheckOf<'url'>): Observation {
  const url = new URL(address);
  const decoded = (text: string): string =>
    text.replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
  const isAtPath = (path: string): boolean => {
    const wanted = new URL(path, 'http://any/');
    const trimmed = (text: string): string => decoded(text).replace(/\/$/, '');
    const same = (part: 'search' | 'hash'): boolean => !wanted[part] || trimmed(wanted[part]) === trimmed(url[part]);
    return (
      trimmed(wanted.pathname) === trimmed(url.pathname) &&
      same('search') &&
      same('hash') &&
      (wanted.host === 'any' || wanted.host === url.host)
    );
  };
  const holds =
    (!pathIs || isAtPath(pathIs)) &&
    [address, address.replace(/\/$/, '')].some((form) => decoded(form).endsWith(decoded(endsWith))) &&
    (!contains || decoded(address).toLowerCase().includes(decoded(contains).toLowerCase()));
  return { holds, observed: `the address is ${address}` };
}
