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
      "Every row shows 'Paid'": 'failed',
      'The cart is empty': 'passed',
      'The table is empty': 'failed',
      "The 'Buy' button in the Archive section is not shown": 'failed',
      "'Tea' is removed from the wishlist": 'broken',
      'The row for Milk is not shown': 'passed',
      "The blue 'Buy' button is shown": 'passed',
      "The red 'Buy' button is shown": 'broken',
      'The login button is not shown': 'broken',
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
  details: [
    `<a href="#c">Basket <span>3</span></a><h1>Your basket</h1><p>2 left</p><p>$49<sup>99</sup></p><ul><li>Mail <b>Not connected</b></ul>
    <table><tr><td>Oak<td>Overdue<td>Elm<td><button>Mark as paid</button><tr><td>Elm<td>Closed<td>Ash<td><button>Edit</button></table>
    <dialog open style="position: static"><h2>Sure?</h2></dialog> <ul><li class="disabled"><a href="#p">Previous</a></ul>
    <div style="display: grid; grid-template-columns: 90px 90px"><div>Users</div><div>Refunds</div><div>310</div><div>4</div></div>
    <div class="card"><h2>Doing</h2><div class="card">Ship it</div></div><div><label>Town <input></label><p>Unknown town</p></div>`,
    {
      'The basket badge shows 3': 'passed',
      'The basket badge shows 2': 'failed',
      "'$49.99' is shown": 'passed',
      "The row for Mail shows 'Connected'": 'failed',
      "The row for Oak shows 'Paid'": 'failed',
      "The row for Elm shows 'Edit'": 'passed',
      "The row for Elm shows 'Overdue'": 'failed',
      'The Previous link is enabled': 'failed',
      'Refunds is 310': 'failed',
      'Users is 310': 'passed',
      'The Doing column has 1 card': 'passed',
      "'Unknown town' is shown under the Town field": 'passed',
      "The dialog title is 'Sure?'": 'passed',
    },
  ],
  places: [
    `<a href="#c">Cart <span>3</span></a><main><h1>Your cart</h1><p>Desk lamp <span>Sale</span></p></main>
    <div style="display: grid; grid-template-columns: 90px 90px"><div>#1001</div><div>Refunded</div><div>#1002</div><div>Shipped</div></div>
    <table><tr><th>Name<th>Status<th>Invited by<tr><td>Ann<td>Away<td>Bob<tr><td>Bob<td>Active<td>Cy</table>
    <select aria-label="Country"><option>Chad<option>Peru</select> <fieldset><legend>Plan</legend><label><input type="radio" checked> Pro</label></fieldset>
    <a href="#p">Privacy policy</a> <button>Checkout ($85.00)</button>
    <div class="card"><div><b>7</b> <b>Mia</b> <b>Due</b></div><div><b>8</b> <b>Noah</b> <b>Late</b></div></div>`,
    {
      "'Desk lamp' is not in the cart": 'failed',
      "'Desk lamp' is in the cart": 'passed',
      'The Sale badge is not visible': 'failed',
      'Order 1002 is not shown': 'broken',
      'The Privacy link is not shown': 'broken',
      "The 'Privacy' link is not shown": 'passed',
      "The Country dropdown does not contain 'Peru'": 'failed',
      'The Pro plan is selected': 'passed',
      'The Checkout button is not shown': 'failed',
      "The row for Mia shows 'Late'": 'failed',
      "The row for Noah shows 'Late'": 'passed',
      "The row for #1001 shows 'Shipped'": 'failed',
      "The row for #1001 shows 'Refunded'": 'passed',
      "Bob's status is 'Away'": 'failed',
    },
  ],
  plain: ['<p>Something went wrong</p>', { 'No error is shown': 'broken', 'An error is shown': 'broken' }],
};

const CONTROLS = `<details open><summary>Filters</summary>Colour</details> <button role="tab" aria-selected="false" onclick="this.after('Upgrade first')">Billing</button>
  <ul><li><input type="checkbox"> Buy milk powder</ul> <label>Company name <input></label> <label>End time <input></label>
  <table><tr><th>Order<th>Items<th><tr><td>1041<td>12<td><button>Cancel</button></table>
  <table><tr><td>Ann<td>Bob<td><button>Delete</button><tr><td>Bob<td>Cy<td>Protected</table>
  <button onclick="menu.hidden = false">File</button><ul id="menu" role="menu" hidden><li role="menuitem">Open</ul> <button>Export</button>
  <form><input required> <button>Send</button></form>`;
const LOGIN = `<form onsubmit="why.hidden = false; return false"><label>User <input></label> <input type="password"> <button>Sign in</button></form>
  <p id="why" role="alert" hidden>Wrong password</p>`;
// Each finds nothing to act on. "If shown" spares the wait for the time-out.
const NEAR_MISSES = [
  "Mark 'Buy milk' as done",
  'Type Ada into the Name field',
  'Set the end date to 2031-03-09',
  'Click Cancel for order 12',
  'Click Delete in the row for Bob',
  'Click File > Export',
];

let run = {};
beforeAll(async () => {
  const routes = Object.fromEntries(Object.entries(PAGES).map(([id, [page]]) => [`/${id}`, page]));
  const cases = [
    ...Object.entries(PAGES).map(([id, [, checks]]) => ({ id, steps: [`Open /${id}`], expect: Object.keys(checks) })),
    {
      id: 'near',
      steps: ['Open /controls', 'Expand Filters', "Expect 'Colour'", ...NEAR_MISSES.map((step) => `${step} if shown`)],
    },
    { id: 'dead', steps: ['Open /controls', 'Switch to the Billing tab'] },
    { id: 'refused', steps: ['Open /controls', 'Submit the form'] },
    { id: 'denied', steps: ['Open /login', 'Log in as ada with password tea'] },
    { id: 'described', steps: ['Open /shop', 'Check out as a guest'] },
    { id: 'named', steps: ['Open /shop', 'Click Checkout'] },
    { id: 'crashed', steps: ['Open /pay', 'Click Pay'], expect: ['The subtotal is 5'] },
  ];
  const pay = `<button onclick="fetch('/api', { method: 'POST' })">Pay</button>`;
  run = await runSuite(
    { ...routes, '/': 'Home', '/controls': CONTROLS, '/login': LOGIN, '/pay': pay, '/api': answer(500) },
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

test('a near miss is not acted on, and what is open already is not closed', () => {
  const { status, steps } = run.cases.near;
  expect([status, steps.slice(3).flatMap(({ elements }) => elements.map(({ name }) => name))]).toEqual([
    'passed',
    ['File'],
  ]);
});

test('a verb that promises an outcome stops without it', () => {
  expect([run.cases.dead, run.cases.refused, run.cases.denied].map(({ failures }) => failures[0]?.observed)).toEqual([
    expect.stringContaining('did not do that'),
    expect.stringContaining('the browser refuses it'),
    "the form shows 'Wrong password'",
  ]);
});
