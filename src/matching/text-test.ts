// Whether a text or an address is, contains, starts with or ends with what a check says. Pure, and copied into exported tests.
import type { AddressTest, TextTest } from '../language/check-types.ts';
import { collapse, includesText } from './match.ts';
import { isSameText, showsText } from './shown-text.ts';

/** A rating that holds 4 is "4 stars". */
export function passesTest(text: string, { equals, contains, startsWith, endsWith, whole }: TextTest): boolean {
  const folded = (value: string): string => collapse(value).toLowerCase();
  return (
    (!contains || (whole ? showsText(text, contains) : includesText(text, contains))) &&
    (equals === undefined ||
      (whole
        ? isSameText(text, equals) || isSameText(`${text} stars`, equals.replace(/ star$/, ' stars'))
        : collapse(text) === collapse(equals))) &&
    (!startsWith || folded(text).startsWith(folded(startsWith))) &&
    (!endsWith || folded(text).endsWith(folded(endsWith)))
  );
}

export function isAtAddress(address: string, { pathIs, contains, startsWith, endsWith = '' }: AddressTest): boolean {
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
  const starts = [address, url.pathname + url.search + url.hash];
  return (
    (!pathIs || isAtPath(pathIs)) &&
    (!startsWith || starts.some((form) => decoded(form).startsWith(decoded(startsWith)))) &&
    [address, address.replace(/\/$/, '')].some((form) => decoded(form).endsWith(decoded(endsWith))) &&
    (!contains || decoded(address).toLowerCase().includes(decoded(contains).toLowerCase()))
  );
}
