import { expect, test } from 'vitest';
import { fitOfPage } from '../../src/matching/page-name.ts';
import { showsText, showsValue } from '../../src/matching/shown-text.ts';
import { isInOrder } from '../../src/matching/sort-order.ts';

test.each([
  [['2', '10', '10', '33'], true],
  [['10', '2', '33'], false],
  [['-$5', '$0.50', '$1,200', '—'], true],
  [['999,50 €', '1.200 €'], true],
  [['900 KB', '1.5 MB'], true],
  [['Mar 9, 2030', 'Jan 2, 2031'], true],
  [['13/01/2031', '02/02/2031'], true],
  [['3 days ago', 'an hour ago', 'just now'], true],
  [['apple', 'Fig', 'pear'], true],
  [['Fig', 'apple', 'Pear'], false],
  [['Item 2', 'Item 10'], true],
  [['01/02/2031', '02/01/2031'], expect.any(String)],
  [['Low', 'Medium', 'High'], expect.any(String)],
  [['$5', '€6'], expect.any(String)],
  [['1.2', '1.9', '1.10'], expect.any(String)],
  [['Zoe Abel', 'Al Boyd', 'Mo Cole'], expect.any(String)],
  [['Zoe Boyd', 'Al Abel', 'Mo Cole'], false],
  [['4', '4'], expect.any(String)],
])('%j ascend: %s', (values, verdict) => {
  expect(isInOrder(values, 'ascending')).toEqual(verdict);
  if (verdict === true) expect(isInOrder(values, 'descending')).toBe(false);
});

test.each([
  ['orders', 'Acme', 'Your orders', '/', 'same'],
  ['login', 'Acme', 'Sign in to Acme', '/session/new', 'same'],
  ['account settings', 'Acme', '', '/account/settings', 'same'],
  ['cart', 'Acme', '', '/#/basket', 'same'],
  ['home', 'Acme', 'Big sale', '/', 'same'],
  ['home', 'Home – Acme', '', '/en', 'same'],
  ['registration', 'Acme', 'Registration form', '/', 'same'],
  ['home', 'Acme', 'Cart', '/cart', 'other'],
  ['dashboard', 'Cart', 'Cart', '/cart?next=/dashboard', 'other'],
  ['orders', 'Acme', 'Order 7', '/orders/7', 'unsure'],
  ['login', 'Acme', 'Login successful', '/done', 'unsure'],
  ['Admin', 'Admin', 'Users', '/users', 'unsure'],
  ['checkout overview', 'Acme', 'Checkout: Complete', '/done', 'unsure'],
  ['dashboard', 'Dashboard', 'Page not found', '/dashboard', 'unsure'],
  ['admin', 'Acme', 'Access denied', '/admin', 'unsure'],
  ['error', 'Acme', 'Something went wrong', '/error', 'same'],
  ['confirmation', 'Acme', 'Thank you', '/done', 'unnamed'],
])('the %s page, with the title %j and the heading %j at %s: %s', (name, title, heading, path, fit) => {
  const signs = { title, headings: [heading], address: `http://app${path}`, links: [], asksForPassword: false };
  expect(fitOfPage(name, signs)).toBe(fit);
});

test.each([
  ['In stock (3)', 'In stock', true],
  ['Back in stock soon', 'In stock', false],
  ['In stock soon', 'In stock', false],
  ['Draft saved', 'Saved', true],
  ['Thank you for your order', 'Thank you', true],
  ['Signed in as Ada', 'Ada', true],
])('%j shows the unquoted words %j: %s', (text, words, isShown) => {
  expect(showsValue(text, words, false)).toBe(isShown);
});

test.each([
  ['-$10.00', false],
  ['Discount-$10.00', false],
  ['Discount: – $10.00', false],
  ['Discount − $10', false],
  ['$–10', false],
  ['$5–$10', true],
  ['Tea - $10', true],
])("%j shows '$10': %s", (text, isShown) => {
  expect(showsText(text, '$10')).toBe(isShown);
});
