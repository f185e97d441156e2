import { describe, expect, test } from 'vitest';
import { parseAssertion } from '../../src/language/parse.ts';
import { unfilled } from '../../src/language/variables.ts';

const checksOf = (sentence) => parseAssertion(sentence, unfilled)?.checks;

const AFFIRMING = ['is', 'should be', 'will be', 'must still be', 'remains', 'has been', 'is now'];
const DENYING = ['is not', "isn't", 'should not be', "won't be", 'is no longer', 'should never be', 'has not been'];

describe.each([
  ["'Saved' … shown", { kind: 'visible_text' }, { kind: 'absent_text' }],
  ["The invoice 'INV-7' … listed in the table", { contains: 'INV-7', noun: 'invoice' }, { anyOf: ['INV-7'] }],
  ['The Save button … visible on the page', { kind: 'element_visible' }, { kind: 'element_absent' }],
  ['An error message … displayed under the Email field', { shown: true }, { shown: false }],
  ['The Name field … read-only', { is: 'read-only' }, { is: 'editable' }],
  ['The Name field … focused', { is: 'focused' }, { is: 'unfocused' }],
  ["The status … 'Paid'", { equals: 'Paid' }, { equals: 'Paid', isDenied: true }],
  ['The total … at least $5', { is: 'at least', than: '$5' }, { is: 'at least', isDenied: true }],
  ['The URL … /cart', { pathIs: '/cart' }, { pathIs: '/cart', isDenied: true }],
  ['The Orders page … displayed', { name: 'Orders' }, { name: 'Orders', isDenied: true }],
  ['The list … sorted by date, newest first', { column: 'date', order: 'descending' }, { isDenied: true }],
])('%s', (frame, affirmed, denied) => {
  test('combines with every form of the verb', () => {
    for (const verb of AFFIRMING) {
      const checks = checksOf(frame.replace('…', verb));
      expect(checks, verb).toMatchObject([affirmed]);
      expect(checks[0].isDenied, verb).toBeUndefined();
    }
    for (const verb of DENYING) expect(checksOf(frame.replace('…', verb)), verb).toMatchObject([denied]);
  });
});

test.each([
  ['The Programs list shows "Maths"', { contains: 'Maths', target: { phrase: 'The Programs list' } }],
  ['Pay now is disabled', { is: 'disabled', target: { phrase: 'Pay now' } }],
  ['Signed in as Ada is shown', { contains: 'Signed in as Ada', target: undefined }],
  ['I should get the error "Too short"', { contains: 'Too short', isMessage: true }],
  ['A dialog appears with the message "Sure?"', { contains: 'Sure?', target: { phrase: 'A dialog' } }],
  ['I see a row with "Mug" and "$4"', { kind: 'texts_together', texts: ['$4'] }],
  ['I see "Mug" but not "Jam"', { checks: [{ contains: 'Mug' }, { anyOf: ['Jam'] }] }],
  ['I see "Mug" twice', { kind: 'text_count', times: 2 }],
  ['The table does not have more than 3 rows', { equals: 3, bound: 'at most' }],
  ['The ".title" element contains "Hi"', { target: { readings: [{ selector: { value: '.title' } }] } }],
  ['The element with selector "#a" is not visible', { kind: 'element_absent', target: { phrase: "'css=#a'" } }],
  ['Verify the absence of the Save button', { kind: 'element_absent', target: { phrase: 'the Save button' } }],
  ['The "Mug" item has quantity 2', { contains: '2', noun: 'quantity' }],
  ['Only the "Read" checkbox is checked', { checks: [{ is: 'checked' }, { howMany: 1 }] }],
  ['The Cart page URL contains /cart', { checks: [{ isGuard: true }, { contains: '/cart' }] }],
  ['"Pay" button NOT visible', { kind: 'element_absent' }],
  ['No error messages displayed', { kind: 'message', shown: false }],
  ['Name and town fields are disabled', { checks: [{ is: 'disabled' }, { is: 'disabled' }] }],
  ['The page is not displaying an error', { kind: 'message', shown: false }],
  ['"Peru" is listed in the Country dropdown', { kind: 'option', name: 'Peru' }],
  ['I am on the Billing tab', { is: 'checked' }],
])('%s is read whole', (sentence, check) => {
  expect(checksOf(sentence)).toMatchObject([check]);
});

test.each([
  'The button does not have the class "active"',
  'I do not see the chart "Sales"',
  'I do not see the value "Ada"',
  'The Status column should only contain "Paid"',
  'All checkboxes are not checked',
  'Not all checkboxes are checked',
  'I see a crossed-out "$40"',
  'The table does not have 3 rows',
  'The total is shown correctly',
  '"Mug" is deleted',
  'I stay on the same page',
  'The table is sorted correctly',
  'The list is sorted by Name and then by Price',
  'Email is required',
  '"Ada" as the name',
  'The status is Not started',
])('%s would lose a word or could not fail, and is refused', (sentence) => {
  expect(checksOf(sentence)).toBeUndefined();
});
