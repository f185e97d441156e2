// Wordings whose meaning only the page settles.
import { beforeAll, describe, expect, test } from 'vitest';
import { playPages } from '../support/pages.ts';
import { button } from '../support/reference.ts';

const field = (label) => `<label>${label} <input onchange="did('${label}=' + value)"></label>`;
const box = (label) => `<label><input type="checkbox" onchange="did('${label}')"> ${label}</label>`;
const named = (name) =>
  `<title>${name}</title><h1>${name}</h1><a href="/orders" onclick="did('link')">Orders</a>${button('Delete')}`;
const routes = { '/orders': '<title>Orders</title><h1>Orders</h1>' };

const PASSING = [
  ['Click Open in browser', button('Open') + button('Open in browser'), ['open in browser']],
  ['Click Open in browser', button('Open'), ['open']],
  ['Enter "Shelf" as "Top" and press Tab', field('Shelf'), ['Shelf=Top']],
  ['Enter "Shelf" as "Top" and press Tab', field('Top'), ['Top=Shelf']],
  ["Click 'Shop > Tea > Green'", button('Shop') + button('Tea') + button('Green'), ['shop', 'tea', 'green']],
  ["Click 'Shop > Tea > Green'", button('Shop') + button('Green') + button('Shop > Tea > Green', 'whole'), ['whole']],
  ['Select Milk, Sugar', box('Milk') + box('Lemon') + box('Sugar'), ['Milk', 'Sugar']],
  ['Select Milk, Sugar', box('Milk') + box('Milk, Sugar'), ['Milk, Sugar']],
  ['Check Show on the home page', box('Show') + box('Show on the home page'), ['Show on the home page']],
  ['On the Orders page, click Delete', named('Orders'), ['delete']],
  ['Given I am on the Orders page', named('Orders'), []],
  ['Given I am on the Orders page', named('Users'), ['link']],
  ['When I booked the room', button('Book room'), ['book room']],
  ['Go to the Pay button and press Enter', button('Pay'), ['pay']],
  ['Click the button in the dialog labelled OK', `<dialog open>${button('No')}${button('OK')}</dialog>`, ['ok']],
  ['Save the invoice', `<h1>New invoice</h1>${button('Save')}`, ['save']],
];

const STOPPING = [
  ['On the Orders page, click Delete', named('Users'), 'broken'],
  ['Then I am on the Orders page', named('Users'), 'failed'],
  ['Save the invoice', `<h1>Profile</h1>${button('Save')}`, 'broken'],
  ['Click Delete (for Ann)', `<p>Bob ${button('Delete')}`, 'broken'],
];

const play = (cases, failing) =>
  playPages(
    cases.map(([step, page]) => ({ page, steps: [step] })),
    { routes, failing },
  );
const numbered = (cases) => cases.map(([step, , outcome], at) => [step, outcome, at]);

describe('the page decides', () => {
  let played = [];
  beforeAll(async () => {
    played = await play(PASSING, false);
  });

  test.each(numbered(PASSING))('%s does %j', (_, events, at) => {
    expect(played[at]).toEqual({ status: 'passed', failure: undefined, events });
  });
});

describe('a word that the page does not bear out stops the step', () => {
  let played = [];
  beforeAll(async () => {
    played = await play(STOPPING, true);
  });

  test.each(numbered(STOPPING))('%s is %s', (_, status, at) => {
    expect(played[at]).toMatchObject({ status, events: [] });
  });
});
