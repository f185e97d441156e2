import { expect, test } from 'vitest';
import { asksForState, itemConditionsIn } from '../../../src/features/library/selector-conditions.ts';

test.for([
  ['button:enabled', true],
  ['.tab.is-active', true],
  ['[class*="selected"]', true],
  ['#save:not(.busy)', true],
  ['//button[@aria-expanded="true"]', true],
  ['role=button[pressed]', true],
  ['.btn-danger', false],
  ['text="a.active"', false],
])('%s asks for a state: %s', ([selector, asks]) => {
  expect(asksForState(selector)).toBe(asks);
});

test.for([
  ['button[data-id="42"]', '', [{ text: '42', isKey: true, isOfContainer: false }]],
  ['//div[span="Bob"]/button', '', [{ text: 'Bob', isKey: false, isOfContainer: false }]],
  ['tr:has-text("Bob") .edit', 'tr:has-text("Bob")', [{ text: 'Bob', isKey: false, isOfContainer: true }]],
  ['#order-7 #edit-2', '#order-7', [{ text: 'order-7', isKey: true, isOfContainer: true }]],
  ['button.edit[type="submit"][data-testid="edit"]', '', []],
])('the conditions by which %s picks an item', ([selector, within, conditions]) => {
  expect(itemConditionsIn(selector, within)).toEqual(conditions);
});
