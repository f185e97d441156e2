import { expect, test } from 'vitest';
import { areRelated, contradiction } from '../../src/matching/meaning.ts';

test.each([
  ['Subscribe', 'Unsubscribe', 'it means the opposite'],
  ['Log in', 'Log out', 'it does something else'],
  ['Approve', 'Reject', 'it does something else'],
  ['Save', 'Löschen', 'it does something else'],
  ['Edit', '🗑', 'it does something else'],
  ['Delete', 'Delete all', 'it does more or less than that'],
  ['Save draft', 'Save', 'it does more or less than that'],
  ['Pay monthly', 'Pay yearly', 'it is another of its kind'],
  ['Export as PDF', 'Export as CSV', 'it is another of its kind'],
  ['Add 1 seat', 'Add 5 seats', 'it is another of its kind'],
])('%s cannot become %s: %s', (before, after, reason) => {
  expect(contradiction(before, after)).toBe(reason);
});

test.each([
  ['Log in', 'Sign in'],
  ['Delete', 'Remove'],
  ['Close', '×'],
  ['Last name', 'Family name'],
  ['Place order', 'Complete purchase'],
])('%s may become %s', (before, after) => {
  expect(contradiction(before, after)).toBeUndefined();
});

test.each([
  ['Prices', 'Pricing', true],
  ['Category', 'Categories', true],
  ['Ship', 'shippingAddress', true],
  ['Copied', 'Copy', true],
  ['Boxes', 'Box', true],
  ['Baskets', 'Cart', true],
  ['Contact', 'Contract', false],
  ['Comment', 'Commit', false],
  ['Transfer', 'Transcript', false],
  ['Plans', 'Planets', false],
  ['Notes', 'Not', false],
])('%s and %s are related: %s', (one, other, expected) => {
  expect(areRelated(one, other)).toBe(expected);
});
