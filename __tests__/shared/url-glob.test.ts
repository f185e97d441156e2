import { expect, test } from 'vitest';
import { urlMatcher } from '../../src/shared/url-glob.ts';

const BASE = 'https://ada:pw@shop.test/app/home';

test.each([
  ['/api/rates', 'https://shop.test/api/rates', true],
  ['/api/rates', 'https://other.test/api/rates', false],
  ['/api/rates', 'https://shop.test/api/rates?a=1', false],
  ['/api/rates*', 'https://shop.test/api/rates?a=1', true],
  ['/api/rates?a=1', 'https://shop.test/api/ratesXa=1', false],
  ['api/rates', 'https://shop.test/app/api/rates', true],
  ['/api/*', 'https://shop.test/api/a/b', false],
  ['/api/**', 'https://shop.test/api/a/b', true],
  ['/api/**/b', 'https://shop.test/api/b', true],
  ['**/api/rates', 'http://other.test/v1/api/rates', true],
  ['**/api/rates', 'http://other.test/myapi/rates', false],
  ['**/*.{png,jpg}', 'https://shop.test/a/b.jpg', true],
  ['**/*.{png,jpg}', 'https://shop.test/a/b.gif', false],
  ['**/a\\*', 'https://shop.test/ab', false],
  ['https://API.test', 'https://api.test/', true],
  ['https://*.test/a', 'https://api.test/a', true],
  ['/städte/a b', 'https://shop.test/st%C3%A4dte/a%20b', true],
])('%s on %s is %s', (glob, url, matches) => {
  expect(urlMatcher(glob, BASE)(url)).toBe(matches);
});

test('with no base URL, a path matches on any origin', () => {
  expect(['http://a.test:81/x', 'http://a.test/y/x'].map(urlMatcher('/x', undefined))).toEqual([true, false]);
});
