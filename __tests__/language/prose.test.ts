import { expect, test } from 'vitest';
import { parseAssertion, parseSentence } from '../../src/language/parse.ts';
import { restateClauses } from '../../src/language/restate.ts';
import { unfilled } from '../../src/language/variables.ts';

const checksOf = (sentence) => parseAssertion(sentence, unfilled)?.checks;

test.each([
  'Sensitive data is not shown',
  'Orders are shown',
  'Invoices are not displayed',
  'Deleted task is not shown',
  'Make sure nothing is shown',
  'Verify the totals add up',
  'Verify login',
  'Wait for the list to load',
  'Wait for a while',
  'The banner is not shown',
  'The warning icon is not shown',
  'No success message is shown',
  'The page title is correct',
  'The URL contains the order id',
  "'Ticket 5' is open",
])('%s is not searched for', (sentence) => {
  expect(checksOf(sentence)).toBeUndefined();
});

test.each([
  'Type your name into Name',
  'Enter valid email in the Email field',
  'Set Start to a random date',
  'Type some text',
  'Click Save and observe the behaviour',
  "Click 'Edit' to open the form and tidy it up",
])('%s is not carried out literally', (sentence) => {
  const clauses = parseSentence(sentence, unfilled);
  // It may still be the whole name of a control.
  const literal = clauses
    ?.flatMap(({ options }) => options)
    .filter(({ type, target }) => type !== 'click' || target.readings.some(({ name }) => /^(Save|Edit)$/.test(name)));
  expect(literal ?? []).toEqual([]);
});

test.each([
  ['Error message is not displayed', [{ kind: 'message', tone: 'error', shown: false }]],
  ['Make sure warnings are not shown', [{ kind: 'message', tone: 'warning', shown: false }]],
  ['Modal is not displayed', [{ kind: 'element_absent' }]],
  ['**Delete** is not shown', [{ kind: 'absent_text', anyOf: ['Delete'] }]],
  ['Out of stock is not shown', [{ kind: 'absent_text', anyOf: ['Out of stock'] }]],
  ['Thank you is shown', [{ contains: 'Thank you', guess: 'likely' }]],
  ['Expect welcome back', [{ contains: 'welcome back', guess: 'doubtful' }]],
  ["The footer contains '10'", [{ contains: '10', whole: false }]],
  ['Expect 1 row in the table', [{ kind: 'count', equals: 1 }]],
  ['There are more than 2 rows', [{ kind: 'count', equals: 3, bound: 'at least' }]],
  ['Expect no more than two rows', [{ kind: 'count', equals: 2, bound: 'at most' }]],
  [
    'Verify Alice and Bob are not shown',
    [
      { kind: 'absent_text', anyOf: ['Alice'] },
      { kind: 'absent_text', anyOf: ['Bob'] },
    ],
  ],
  ['Expect the Save button and the Pay button to be disabled', [{ is: 'disabled' }, { is: 'disabled' }]],
  ['The Account menu is open', [{ kind: 'element_state', is: 'expanded' }]],
  ["'css=.badge' is shown", [{ kind: 'element_visible' }]],
])('%s is read for its meaning', (sentence, checks) => {
  expect(checksOf(sentence)).toMatchObject(checks);
});

test("a variable's value is never a selector", () => {
  const [{ options }] = parseSentence("Click '${name}'", () => 'css=button');
  expect(options[0].target.readings).toEqual([{ name: 'css=button', literal: true }]);
});

test.each([
  ['Click the Save button in the row for INV-7', "click the button 'Save' in the row 'INV-7'"],
  ['Click Terms of use', "click 'Terms of use'"],
  ['Shift-click the second Edit link', "shift-click the second link 'Edit'"],
  ['Click Edit next to Oak', "click 'Edit' next to 'Oak'"],
  ['Type Ada into Name and press Enter', "type 'Ada' into 'Name'; then press the key Enter"],
  ['Wait for 2 minutes', 'wait for 120 s'],
  ['Check out as a guest', undefined],
  ['Click the cheapest product', undefined],
])('%s is restated', (sentence, reading) => {
  expect(restateClauses(parseSentence(sentence, unfilled), () => '')).toBe(reading);
});
