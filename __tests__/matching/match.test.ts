import { expect, test } from 'vitest';
import { Fit, fitOf, includesText, isPartOf, isWithin, mentions, sameField } from '../../src/matching/match.ts';

test.each([
  ['save', ' SAVE ', 'exact'],
  ['Email', 'Email *', 'exact'],
  ["Let's go", 'Let’s\u00a0go', 'exact'],
  ['+', '+', 'exact'],
  ['Log in', 'Login', 'loose'],
  ['Cafe', 'Café', 'loose'],
  ['Terms and conditions', 'Terms & conditions', 'loose'],
  ['Inbox', 'Inbox (3)', 'loose'],
  ['Phone', 'Phone (optional)', 'loose'],
  ['Save', 'Save draft', 'none'],
  ['Copy link', 'Copy', 'none'],
  ['C', 'C++', 'none'],
  ['5', '-5', 'none'],
  ['15', '1.5', 'none'],
  ['+', '−', 'none'],
])('the fit of %s to %s is %s', (wanted, name, fit) => {
  expect(fitOf(wanted, name)).toBe(Fit[fit]);
});

test.each([
  ['Express', 'Express (1–2 days)', true],
  ['Express', 'Express €9', true],
  ['Email', 'Username or email', true],
  ['Express', 'Express delivery', false],
])('%s is a whole part of %s: %s', (wanted, name, expected) => {
  expect(isPartOf(wanted, name)).toBe(expected);
});

test.each([
  ['Email', 'Your email address', true],
  ['Country', 'Choose a country', true],
  ['Address', 'Email address', false],
  ['the', 'your', false],
])('%s is the field %s: %s', (wanted, name, expected) => {
  expect(sameField(wanted, name)).toBe(expected);
});

test.each([
  ['terms', 'I accept the terms', true],
  ['term', 'I accept the terms', false],
  ['password', 'Confirm password', false],
  ['newsletter', "Don't send the newsletter", false],
])('%s describes %s: %s', (wanted, name, expected) => {
  expect(isWithin(wanted, name)).toBe(expected);
});

test.each([
  ['Alice', 'Alice Smith', true],
  ['Apollo', 'Apollo 2', false],
  ['Apollo', 'Apollo-X', false],
  ['Apollo', 'Old Apollo', false],
  ['INV-1', 'INV-12', false],
])('%s names the row of %s: %s', (wanted, text, expected) => {
  expect(mentions(wanted, text)).toBe(expected);
});

test.each([
  ['Your\u00a0order', 'your ORDER', true],
  ['Loading…', 'Loading...', true],
  ['Ship\u00adping', 'Shipping', true],
  ['42.00 EUR', '42,00', false],
])('%s contains %s: %s', (text, part, expected) => {
  expect(includesText(text, part)).toBe(expected);
});
