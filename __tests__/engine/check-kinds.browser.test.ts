// Each kind of check beside its near miss, and beside the page that does not settle it.
import { beforeAll, describe, expect, test } from 'vitest';
import { FAILING, runSuite } from '../support/suite.ts';

const table = (head, ...rows) =>
  `<table><thead><tr><th>${head.join('<th>')}</thead>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}`;
const cards = (...items) =>
  `<div>${items.map(([name, price]) => `<div class="product-card"><h3>${name}</h3><p>Now ${price}</p><button>Buy</button></div>`).join('')}</div>`;

/** A page's path, its markup, the steps after opening it, and its sentences by the status that they must get. */
const PAGES = {
  'shop/orders': {
    html: `<title>Orders · Acme</title><nav><a href="/help">Help</a> <a href="/shop/cart" aria-current="page">Cart</a> <a href="https://docs.example/start">Docs</a></nav>
      <main><h1>Your orders</h1><h2>This year</h2>${table(
        ['', 'Item', 'Price', 'Placed', 'Status', 'Priority', 'Size'],
        ['<input type="checkbox" checked>', 'apple', '$9.00', '30/01/2031', 'Paid', 'Low', '900 KB'],
        ['<input type="checkbox">', 'Fig', '$12.50', '02/01/2031', 'Paid', 'Medium', '2 MB'],
        ['<input type="checkbox">', 'Pear', '$1,200.00', '31/12/2030', 'Paid', 'High', '1 MB'],
      )}<tfoot><tr><td><td>All<td>$5.00<td><td><td><td></table></main>`,
    passed: [
      'I am on the Orders page',
      'The user should be redirected to the orders page',
      'I should not be on the cart page',
      "The URL does not contain 'login'",
      "The page title starts with 'Orders'",
      "I see 'Fig' on the Orders page",
      "The main heading is 'Your orders'",
      "The Help link points to '/help'",
      "The href of the Docs link contains 'docs.example'",
      "I see a link to '/help'",
      'The table is sorted by Price, lowest first',
      'The Item column is in alphabetical order',
      'The orders are sorted by Placed, newest first',
      'The table is not sorted by Size',
      'The cell in row 2, column Price is $12.50',
      "The third column of the first row is '$9'",
      "The row for Fig has '$12.50' in the Price column",
      "The row for Fig shows the item 'Fig' and the price '$12.50'",
      'The Price of Pear is more than 1000',
      "The Status of Fig is not 'Open'",
      "Every row shows 'Paid'",
      "All the Price values start with '$'",
      'The table has the columns Item, Price and Status',
      "'apple' is shown before 'Pear'",
      'The number of rows is between 2 and 5',
      'The table does not have more than 3 rows',
      'I see 3 orders',
      'The row for apple is selected',
      '1 row is selected',
      "I should see the item 'Fig' in the list",
      'I see 3 navigation links',
      "I see a row with 'Fig' and '2 MB'",
      "'Paid' appears 3 times",
    ],
    failed: [
      'I am on the cart page',
      "I am not on the 'Orders' page",
      "The URL is not '/shop/orders'",
      "The main heading is 'This year'",
      "The Help link points to '/helper'",
      "The Docs link points to '/start'",
      "The Blog link does not point to '/blog'",
      "I see a link to '/blog'",
      'The table is sorted by Price in descending order',
      'The orders are sorted by Placed, oldest first',
      'The Size column is sorted ascending',
      'The table is not sorted by Item',
      'The cell in row 2, column Price is $9',
      "The row for Fig has 'Paid' in the Price column",
      "The row for Fig shows the price 'Paid'",
      'The Price of Fig is at least 13',
      "The Status of Fig is not 'Paid'",
      "Every row shows 'Low'",
      'The table has the columns Item and Colour',
      "'apple' is shown after 'Pear'",
      'There are fewer than 3 rows',
      'I see 4 orders',
      'The row for Fig is selected',
      'No rows are selected',
      "I see a row with 'Fig' and '1 MB'",
      "'Paid' appears twice",
      'The Price column of the row for Plum is 4',
    ],
    broken: [
      "I see 'Fig' on the Cart page",
      'The table is sorted by Status',
      'The table is sorted by Priority, lowest first',
      'The table is sorted by Weight',
      'I see 3 refunds',
      "The Weight of Fig is not '3'",
    ],
  },
  cards: {
    html: `<h1>Catalogue</h1>${cards(['Rake', '€9'], ['Hose', '€15'], ['Pump', '€120'])}
      <div style="width: 20px; height: 20px; border: 2px solid; animation: turn 1s infinite"></div><style>@keyframes turn { to { transform: rotate(1turn) } }</style>`,
    passed: [
      'The products are sorted by price from low to high',
      'I see at least 3 product cards',
      'A spinner is shown',
      "Button says 'Buy'",
    ],
    failed: [
      'The products are sorted by name',
      'The prices are in descending order',
      'No spinner is shown',
      "I see the 'Spade' item in the catalogue",
    ],
  },
  dashboard: {
    html: '<title>Dashboard</title><h1>Sign in</h1><input aria-label="User"> <input type="password">',
    passed: ['I am on the login page', 'I remain on the "Sign in" screen', 'No spinner is shown'],
    failed: ['I am on the dashboard page', 'The Dashboard page is displayed'],
  },
  form: {
    html: `<div><label>Name * <input autofocus placeholder="Your name"></label></div><div><label>Code <input readonly value="A7"></label></div>
      <div><label>Email <input aria-invalid="true" aria-describedby="e" value="ada"></label><p id="e">Enter an address</p></div>
      <div><label><input type="checkbox" aria-describedby="t"> Terms</label><p id="t" class="error">Accept the terms</p></div>
      <label>Country <select><option>Chad<option>Peru</select></label> <button disabled>Save</button> <button>Back</button>
      <button role="combobox" aria-label="Plan" aria-expanded="false">Yearly plan</button> <div role="slider" aria-label="Volume" aria-valuenow="30" tabindex="0">·</div>
      <div><label>Zip <input style="border: 1px solid red"></label></div> <div><label><input type="checkbox"> Stop on error</label></div>
      <div><label for="tags">Tags</label><div style="border: 1px solid"><span>old <button aria-label="Remove">×</button></span> <input id="tags" style="border: 0"></div></div>`,
    passed: [
      'Focus is on the Name field',
      'The Code field does not have the focus',
      'The Code field should be read-only',
      'The Email field is editable',
      'The Name field is required',
      'The Email field is optional',
      'The Email field is marked as invalid',
      "The error for the Email field is 'Enter an address'",
      "I see the error 'Accept the terms' for the Terms checkbox",
      "The Name field does not show the error 'Enter an address'",
      'I see a disabled Save button',
      'I should see the "Back" button enabled',
      "The Name field has the placeholder 'Your name'",
      "The Country dropdown has the option 'Peru'",
      "The Country dropdown does not have the option 'Cuba'",
      'The Email field is not empty',
      "The Plan dropdown shows 'Yearly plan'",
      "The Plan dropdown contains 'Yearly'",
      'The Volume slider is at 30',
      'The Zip field is invalid',
      "The 'Stop on error' checkbox shows no error",
      "The Tags field has the tag 'old'",
      'The Tags field has 1 tag',
    ],
    failed: [
      'Focus is on the Code field',
      'The Name field is not focused',
      'The Email field is read-only',
      'The Code field is required',
      'The Name field is invalid',
      "The error for the Name field is 'Enter an address'",
      "The Email field does not show the error 'Enter an address'",
      'I see a disabled Back button',
      "The Name field has the placeholder 'Name'",
      "The Country dropdown has the option 'Cuba'",
      'The Name field is not empty',
      "The 'Town' field is not empty",
      "The Plan dropdown contains 'Monthly'",
      'The Volume slider is at 3',
      'The Tags field is empty',
    ],
    broken: ["The Plan dropdown does not have the option 'Monthly'", "The Email field does not have the value 'Ada'"],
  },
  values: {
    html: `<ul><li><b>Rake</b> <p>Back in stock soon</p><li><b>Hose</b> <p>Paid late</p></ul><p><span>Discount</span><span>-$10.00</span></p><p>–$20</p>
      <dl><dt>Status<dd>Open<dt>Payment<dd>Refunded<dt>Notes<dd><dt>Owner<dd>Ada</dl><p>Tax total: 7</p><p>Colour: Red Shape: Round</p>
      <div><b>310</b> <span>Users</span> <b>4</b> <span>Returns</span></div><p>Shipping: $4</p><p>Price: $6</p><p>Signed in as Grace</p>
      <section><p>Level: 1</p></section><section><p>Level: 2</p></section>`,
    passed: [
      "'-$10' is shown",
      'Expect Grace',
      "The status shows 'Open'",
      'Users is 310',
      "The colour is 'Red'",
      "I see the price '$6'",
      "I see the owner 'Ada'",
      "'Status' is set to 'Open'",
    ],
    failed: [
      "'$10' is shown",
      "'$20' is shown",
      "The status shows 'Refunded'",
      "The notes are 'Owner'",
      'Users is 4',
      "The colour shows 'Round'",
      "I see the price '$4'",
      "I see the invoice 'INV-7'",
    ],
    broken: [
      'Expect In stock',
      'The row for Hose shows Paid',
      'The total is 7',
      'The level is 2',
      "The status is not 'open'",
    ],
  },
  basket: {
    html: `<h1>Basket</h1><p class="error">Could not be saved</p><p class="error">Uploaded file is too big</p><section aria-label="Bag"><ul><li>Tea × 2<li>Jam × 1</ul>3 items</section>
      <ul role="tree"><li role="treeitem" aria-expanded="true">Docs<ul role="group"><li role="treeitem">Notes</ul></ul>
      ${table(['Name', 'Cost', 'State'], ['Rake', '$3', 'Sent <button>Undo</button>'], ['Hose', '$2', 'Open'], ['Total', '$5', ''])}</table>`,
    passed: [
      "I see the error message 'Could not be saved'",
      'The table is sorted by Cost in descending order',
      "The State column of the row for Rake is 'Sent'",
      'Docs is expanded',
    ],
    failed: [
      "The State column of the row for Rake is 'Open'",
      "The State column of the row for Rake is not 'Sent'",
      "I see the success message 'Saved'",
    ],
    broken: [
      "I see the success message 'Uploaded'",
      'Notes is expanded',
      'The Bag section has 3 items',
      "I see 'Rake' on the Profile page",
    ],
  },
  plain: {
    html: `<form onsubmit="why.textContent = 'That one is taken'; count.textContent = '3 characters left'; return false">
      <div><label>Name <input name="name"></label><p id="why"></p></div><div><label>Bio <input></label><p>Say hello</p><p id="count"></p></div><button>Save</button></form>`,
    steps: ['Click Save'],
    passed: ['The Bio field shows no error'],
    broken: ['No error is shown', 'The Name field shows no error'],
  },
  slides: {
    html: `<div style="width: 200px; overflow: hidden"><div id="slides" aria-live="polite" style="display: flex; width: 600px; transition: 0.2s">
      <p style="flex: 1">Pick a plan<p style="flex: 1">Invite a team<p style="flex: 1">All set</div></div>
      <div id="tray" style="width: 200px; overflow: hidden"></div><style>@keyframes enter { from { transform: translateX(200px) } }</style>
      <button onclick="slides.style.transform = 'translateX(-200px)'; navigator.clipboard.writeText('Step two');
        tray.innerHTML = '<p role=status style=&quot;animation: enter 0.2s steps(1)&quot;>Draft kept</p>'; setTimeout(() => tray.replaceChildren(), 1200)">Next</button>`,
    steps: ['Click Next', 'Wait for 1.5 seconds'],
    passed: [
      "'All set' is not shown",
      "'Pick a plan' is not shown",
      "'Draft kept' is shown",
      "The clipboard holds 'Step two'",
      'The clipboard is not empty',
    ],
    failed: ["'All set' is shown", "'Draft kept' is not shown", "'Step' is copied to the clipboard"],
  },
};

const expected = (page) =>
  ['passed', 'failed', 'broken'].flatMap((status) => (page[status] ?? []).map((sentence) => [sentence, status]));
const idOf = (path) => path.replace('/', '-');

let run = {};
beforeAll(async () => {
  const pages = Object.entries(PAGES);
  const routes = Object.fromEntries(pages.map(([path, { html }]) => [`/${path}`, html]));
  const cases = pages.map(([path, page]) => ({
    id: idOf(path),
    steps: [`Open /${path}`, ...(page.steps ?? [])],
    expect: expected(page).map(([sentence]) => sentence),
  }));
  run = await runSuite({ '/': 'Home', ...routes }, { isolation: 'case', cases }, { args: FAILING });
});

describe.each(Object.entries(PAGES))('on /%s', (path, page) => {
  test.each(expected(page))('%s: %s', (sentence, status) => {
    const { assertions, failures } = run.cases[idOf(path)];
    const failure = failures.find(({ source }) => source.text === sentence);
    const { status: actual } = assertions.find(({ text }) => text === sentence);
    expect(actual, `${failure?.expected}, but ${failure?.observed}`).toBe(status);
  });
});
