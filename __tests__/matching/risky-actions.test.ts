import { expect, test } from 'vitest';
import { recognise, veto } from '../../src/matching/vetoes.ts';

const button = (name, more) => ({ role: 'button', tag: 'button', name, ...more });
const wanting = (element) => ({ name: element.name, remembered: { element, shared: [], others: [] } });
const heals = (before, after) => recognise(wanting(before), [{ description: after }]) !== undefined;
const pairs = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' > '));

test.each(
  pairs(`
    Delete product > Delete production
    Delete post > Delete page
    Delete book > Delete booking
    Delete record > Delete recording
    Delete message > Delete note
    Delete profile > Delete account
    Delete file > Remove folder
    Delete comment > Delete comment thread
    Delete comment > Report comment
    Remove member > Remove membership
    Remove from cart > Remove from wishlist
    Erase disk > Wipe phone
    Clear filters > Clear history
    Empty basket > Empty bin
    Close ticket > Close account
    Cancel order > Cancel subscription
    Cancel order > Confirm order
    Cancel transfer > Cancel payment
    Cancel invitation > Cancel invoice
    Revoke token > Revoke access
    End session > End subscription
    Pay invoice > Pay invitation
    Pay deposit > Pay balance
    Pay rent > Buy credits
    Pay $10 > Pay $100
    Place order > Place bid
    Confirm order > Confirm address
    Buy ticket > Purchase gift card
    Send invoice > Send invite
    Send invoice > Pay invoice
    Send invoice > Download invoice
    Send message > Send money
    Send to Ann > Send to Anna
    Save and send quote > Save and send contract
    Submit review > Submit revision
    Transfer money > Transfer ownership
    Transfer domain > Translate domain
    Kommentar löschen > Konto löschen`),
)('%s never becomes %s', (before, after) => {
  for (const id of ['go-btn', before.replace(/\W+/g, '-'), after.replace(/\W+/g, '-')]) {
    const marks = { id, testId: 'the-control', href: '/act' };
    expect(heals(button(before, marks), button(after, marks)), id).toBe(false);
  }
  // As when a model proposes it, with only the sentence to go by.
  expect(veto({ name: before, remembered: undefined }, button(after))).toBeDefined();
});

test.each(
  pairs(`
    Delete comment > Remove comment
    Delete photo > Remove this picture
    Delete reply > Delete replies
    Delete account > Yes, delete my account
    Delete > Remove
    Delete > Löschen
    Delete > 🗑
    Remove > Remove item
    Remove from cart > Remove from basket
    Cancel order > Cancel purchase
    Cancel booking > Cancel my reservation
    Cancel subscription > Cancel plan
    Cancel > Close
    Cancel > Discard changes
    Close > Done
    Place order > Complete purchase
    Place order > Buy now
    Place order > Confirm and pay
    Submit order > Place your order
    Pay now > Pay $12.00
    Pay now > Make payment
    Pay invoice > Pay bill
    Pay > Bezahlen
    Checkout > Proceed to checkout
    Send > Send message
    Send > Submit
    Send message > Submit
    Send invite > Send invitation
    Send money > Transfer funds
    Post comment > Submit comment
    Submit > Create account
    View transfer > See details of the transfer`),
)('%s may become %s', (before, after) => {
  expect(heals(button(before, { id: 'go-ahead' }), button(after, { id: 'go-ahead' }))).toBe(true);
});

test.each([
  ['Delete', 'Delete comment', { id: 'deleteComment' }],
  ['Delete', 'Delete Oak', { row: 'Oak | 3 kg' }],
  ['Delete', 'Delete project', { near: 'Delete this project?' }],
  ['Cancel', 'Cancel order', { testId: 'order-cancel' }],
  ['Send', 'Send invoice', { title: 'Send the invoice' }],
  ['Pay', 'Pay rent', { href: '/rent/pay' }],
])('%s and %s are one control only with %o', (short, long, context) => {
  for (const names of [
    [short, long],
    [long, short],
  ]) {
    const healsWith = (more) =>
      heals(...names.map((name) => button(name, { id: 'do-it', near: long.split(' ')[1], ...more })));
    expect([healsWith(context), healsWith({})]).toEqual([true, false]);
  }
});

test("a dialog's button does not heal when its question is about another thing", () => {
  const confirm = (name, near) => button(name, { id: 'confirm', near });
  const before = confirm('OK', 'Delete this comment?');
  expect(heals(before, confirm('Confirm', 'Delete this community?'))).toBe(false);
  expect(heals(before, confirm('Confirm', 'Do you want to remove this comment?'))).toBe(true);
});

test('a series of heals does not drift to another object', () => {
  const wanted = { ...wanting(button('Delete', { id: 'delete-comment-or-user' })), name: 'Delete comment' };
  expect(veto(wanted, button('Delete user'))).toBe('it acts on something else');
});

test("a checkbox's label may be reworded freely, but not to another object", () => {
  const box = (name) => ({ role: 'checkbox', tag: 'input', name, field: 'extra' });
  expect(heals(box('Send me the news'), box('Subscribe to our newsletter'))).toBe(true);
  expect(heals(box('Delete attachments too'), box('Delete backups too'))).toBe(false);
});
