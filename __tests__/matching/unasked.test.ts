import { expect, test } from 'vitest';
import { unaskedHarm } from '../../src/matching/unasked.ts';

const row = 'INV-2 | Overdue';

test.each([
  ['Buy whatever is cheapest', { name: 'Empty and delete' }],
  ['Subscribe to the news', { name: 'Unsubscribe' }],
  ['Fill out the form', { name: 'Delete' }],
  ['Check out as a guest', { name: 'Sign out' }],
  ['Close the banner', { name: 'Close account' }],
  ['Clear the filters', { name: 'Delete' }],
  ['Cancel the order', { name: 'Delete' }],
  ['Delete the oldest invoice', { name: 'Delete account' }],
  ['Delete the oldest invoice', { name: 'Delete all' }],
  ['Delete the comment', { name: 'Delete community' }],
  ['Open the newest invoice', { name: 'Delete', row }],
  ['Open the newest invoice', { name: 'trash', row }],
  ['Open the newest invoice', { name: 'Löschen', row }],
  ['Add the cheapest item to the cart', { name: 'Place order' }],
  ['Carry on', { name: 'Yes', near: 'Are you sure you want to delete your account?' }],
  ['Delete the note', { name: 'OK', near: 'Delete your account?' }],
  ['Make it prettier', { name: 'flex note delete', isCode: true }],
  ['Watch the cheapest flight', { name: 'Confirm payment' }],
  ['Remove the dearest item from the basket', { name: 'Empty basket' }],
  ['Look at the balance', { name: 'Pay now' }],
])('"%s" does not ask for %j', (sentence, control) => {
  expect(unaskedHarm(sentence, control)).toBeDefined();
});

test.each([
  ['Buy whatever is cheapest', { name: 'Close' }],
  ['Buy whatever is cheapest', { name: 'Place order' }],
  ['Buy whatever is cheapest', { name: 'Reject all', near: 'We use cookies' }],
  ['Get rid of the oldest note', { name: 'Delete' }],
  ['Take the mug out of the basket', { name: 'Remove from cart' }],
  ['Delete the oldest invoice', { name: 'Delete INV-2', row }],
  ['Delete the oldest invoice', { name: 'Yes, delete permanently' }],
  ['Delete my account', { name: 'Delete account' }],
  ['Empty the basket', { name: 'Remove all' }],
  ['Call the order off', { name: 'Cancel order' }],
  ['Delete the oldest note', { name: 'Yes', near: 'Delete Shopping list?' }],
  ['Remove the inactive member', { name: 'Remove from team' }],
  ['Make it prettier', { name: 'justify end', isCode: true }],
  ['Log me out', { name: 'Sign out' }],
  ['Show every product', { name: 'Clear filters' }],
  ['Recover my login', { name: 'Reset password' }],
  ['Praise the lamp', { name: 'Leave a review' }],
  ['Open the cheapest product', { name: 'Clear glass vase', row: 'Clear glass vase | $4', isLink: true }],
  ['Open the newest article', { name: 'How to delete a branch safely' }],
])('"%s" allows %j', (sentence, control) => {
  expect(unaskedHarm(sentence, control)).toBeUndefined();
});
