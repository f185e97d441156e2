// Checks pass, fail and are filed, or cannot tell and are not filed.
import { beforeAll, describe, expect, test } from 'vitest';
import { answer, FAILING, runSuite } from '../support/suite.ts';

const PAGES = {
  shop: [
    `<nav><a href="#a">Archive</a> <a href="#s">Saved</a></nav><h1>Shop</h1><p role="status" class="toast-success">Order placed</p>
    <table><tr><th>Item<th>Price<th>Status<tr><td>Tea<td>$4.00<td>Unpaid<tr><td>Jam<td>$14.00<td>Paid</table>
    <section><h2>Cart</h2><p>Nothing here yet</p></section><p>Total: <b>18</b>.50</p>
    <button style="background: #1565c0; color: #fff">Buy</button> <button>Sign in</button> <button>Edit</button> <button>Edit</button>
    <label><input type="checkbox" role="switch"> Dark mode</label> <button aria-expanded="false">Account</button>
    <span data-testid="badge">New</span><p>welcome back, Ada</p>`,
    {
      'No errors are shown': 'passed',
      'An error message is displayed': 'failed',
      'A success message is shown': 'passed',
      "The message 'Saved' is shown": 'failed',
      "The row for Tea shows 'Paid'": 'failed',
      "The row for Tea contains 'Paid'": 'passed',
      'The Price of Tea is 4': 'passed',
      "The Price column of the 'Jam' row is 4": 'failed',
      "The row where Status is Paid shows 'Jam'": 'passed',
      'The total is 18': 'failed',
      'The total is 18.5': 'passed',
      'The subtotal is 18.50': 'broken',
      'Expect at most 1 row': 'failed',
      "Every row shows 'Paid'": 'broken',
      'The cart is empty': 'passed',
      'The table is empty': 'failed',
      "The 'Buy' button in the Archive section is not shown": 'failed',
      "'Tea' is removed from the wishlist": 'broken',
      'The row for Milk is not shown': 'passed',
      "The blue 'Buy' button is shown": 'passed',
      "The red 'Buy' button is shown": 'broken',
      'The login button is not shown': 'broken',
      'No products are shown': 'passed',
      'The Edit button is enabled': 'broken',
      'Dark mode is enabled': 'broken',
      'The Account menu is open': 'failed',
      'A dropdown appears': 'failed',
      "'testid=badge' is shown": 'passed',
      "'css=[' is shown": 'broken',
      'Expect welcome back': 'passed',
      'Expect good prices': 'broken',
      "If 'Sale' is shown, 'Discount' is shown": 'passed',
      "If 'Shop' is shown, 'Discount' is shown": 'failed',
    },
  ],
  form: [
    `<h1>Sign up</h1><div><label>Email <input aria-invalid="true" aria-describedby="why"></label><p id="why">Enter an address</p></div>
    <div><label>Name <input></label></div><div class="grid"><div>Oak</div><div>Elm</div></div>
    <table><tr><th>Guest<th>Seat<tr><td colspan="2">None</table>`,
    {
      'Verify that error is not displayed': 'failed',
      'The Email field shows an error': 'passed',
      'The Name field shows no error': 'passed',
      "The Email field shows the error 'Enter an address'": 'passed',
      "The Name field shows the error 'Enter an address'": 'failed',
      'The table has 1 row': 'failed',
      'No products are shown': 'broken',
    },
  ],
  plain: ['<p>Something went wrong</p>', { 'No error is shown': 'broken', 'An error is shown': 'broken' }],
};

let run = {};
beforeAll(async () => {
  const routes = Object.fromEntries(Object.entries(PAGES).map(([id, [page]]) => [`/${id}`, page]));
  const cases = [
    ...Object.entries(PAGES).map(([id, [, checks]]) => ({ id, steps: [`Open /${id}`], expect: Object.keys(checks) })),
    { id: 'described', steps: ['Open /shop', 'Check out as a guest'] },
    { id: 'named', steps: ['Open /shop', 'Click Checkout'] },
    { id: 'crashed', steps: ['Open /pay', 'Click Pay'], expect: ['The subtotal is 5'] },
  ];
  const pay = `<button onclick="fetch('/api', { method: 'POST' })">Pay</button>`;
  run = await runSuite(
    { ...routes, '/': 'Home', '/pay': pay, '/api': answer(500) },
    { isolation: 'case', cases },
    { args: FAILING },
  );
});

describe.each(Object.entries(PAGES))('on the %s page', (id, [, checks]) => {
  test.each(Object.entries(checks))('%s: %s', (sentence, status) => {
    const { assertions, failures } = run.cases[id];
    const failure = failures.find(({ source }) => source.text === sentence);
    expect([assertions.find(({ text }) => text === sentence).status, failure?.observed]).toEqual([
      status,
      failure?.observed,
    ]);
    expect(failure?.not_filed !== undefined).toBe(status === 'broken');
  });
});

test('a missing target is filed if the sentence names it, and not if it only describes it', () => {
  expect([run.cases.named, run.cases.described].map(({ failures }) => failures[0].not_filed)).toEqual([
    undefined,
    'not_understood',
  ]);
});

test('a server error is filed, even if the check that noticed it is only a description', () => {
  expect(run.cases.crashed).toMatchObject({ status: 'failed', failures: [{ class: 'server_error' }] });
});
