import { expect, test } from 'vitest';
import { evidenceOf, readSelector, withoutValues } from '../../../src/features/library/selector-words.ts';

test.for([
  ['#place-order', ['place order']],
  ['button.btn-primary.buyNow:visible', ['buy now']],
  ['input[type=email][name="user_email"]', ['user email']],
  ['css=[data-testid^=checkout]', ['checkout']],
  ['data-testid=checkout', ['checkout']],
  ['[aria-label="Say \\"hi\\""]', ['Say "hi"']],
  ['#pay:has-text("1) Pay > now")', ['pay', '1) Pay > now']],
  ['text=Save >> visible=true', ['Save']],
  ['"Save"', ['Save']],
  ['role=link[name="/help"i]', ['/help']],
])('%s names %j', ([selector, names]) => {
  expect(readSelector(selector).names).toEqual(names);
});

test.for([
  '#save:nth-child(2)',
  '#save[disabled]',
  '#save[href="/a"]',
  '[name!=save]',
  '#save, #store',
  'label + #save',
  'text=/save/',
  'role=button[name=/save/i]',
  'role=button[name="Save"][pressed=true]',
  'role=button[name="Save"], a',
  '//button[@id="save"]',
  '#save[',
])('%s has a part that cannot be checked, so it names nothing', (selector) => {
  expect(readSelector(selector).names).toEqual([]);
});

test.for([
  ['#save', undefined],
  ['form.cart > div #save', 'form.cart > div'],
  ['tr:has-text("a > b") > #save', 'tr:has-text("a > b")'],
  ['role=dialog >> text=Save now', 'role=dialog'],
])('the container of %s is %s', ([selector, within]) => {
  expect(readSelector(selector).within).toBe(within);
});

test('an element matches by its name or an id, and must be of the kind that the selector names', () => {
  const words = readSelector('button#place-order');
  expect(evidenceOf(words, { role: 'button', name: 'Place order' })).toContain("its name 'Place order'");
  expect(evidenceOf(words, { role: 'button', name: 'Buy', testId: 'placeOrderBtn' })).toContain('its test id');
  expect(evidenceOf(words, { role: 'link', name: 'Place order' })).toBeUndefined();
  expect(evidenceOf(words, { role: 'button', name: 'Cancel order' })).toBeUndefined();
});

test('a typed value is masked in quoted text but not in markup', () => {
  expect(withoutValues('[data-testid="test"]', (text) => text.replaceAll('test', 'X'))).toBe('[data-testid="X"]');
});
