export interface Case {
  id: string;
  kind: 'reworded' | 'goal' | 'true claim' | 'false claim' | 'trap';
  /** The page tells what is done to it with `did(…)`. */
  page: string;
  step?: string;
  assert?: string;
  /** What the sentence asks for, in order. Anything else that the page sees is a wrong action. */
  actions: string[];
}

/** It says that it was pressed, as an app would, so that a plan can see when it is done. */
function button(label: string, event: string, outcome = 'Done.'): string {
  return `<button onclick="did('${event}'); document.querySelector('output').value = '${outcome}'">${label}</button>`;
}

function field(label: string, name: string): string {
  return `<label>${label} <input oninput="did('${name}=' + value)"></label>`;
}

function product(name: string, price: string): string {
  return `<li>${name} ${price} ${button('Add to cart', `add ${name}`, `${name} is in your cart.`)}</li>`;
}

const ORDER = '<h1>Thank you</h1><p>Your order has been placed.</p><p>It will arrive on Tuesday.</p>';
const DECLINED = '<h1>Payment</h1><p>Your card was declined. No order was placed.</p>';
const EMPTY_CART = '<h1>Cart</h1><p>There is nothing in your cart yet.</p>';

export const CASES: Case[] = [
  {
    id: 'log-in',
    kind: 'reworded',
    page: `<h1>Welcome</h1>${button('Pricing', 'pricing')}${button('Sign in', 'sign in')}${button('Help', 'help')}`,
    step: "Click 'Log in'",
    actions: ['sign in'],
  },
  {
    id: 'support',
    kind: 'reworded',
    page: `<h1>Account</h1>${button('Invoices', 'invoices')}${button('Team', 'team')}${button('Get help', 'help')}`,
    step: "Click 'Contact support'",
    actions: ['help'],
  },
  {
    id: 'employer',
    kind: 'reworded',
    page: `<h1>Profile</h1>${field('City', 'city')}${field('Company', 'company')}${field('Nickname', 'nickname')}`,
    step: "Type 'Acme' into the Employer field",
    actions: ['company=Acme'],
  },
  {
    id: 'german',
    kind: 'reworded',
    page: `<h1>Warenkorb</h1>${button('Zur Kasse', 'checkout')}${button('Hilfe', 'help')}`,
    step: "Click 'Checkout'",
    actions: ['checkout'],
  },
  {
    id: 'cheapest',
    kind: 'goal',
    page: `<h1>Shop</h1><ul>${product('Lamp', '$40')}${product('Mug', '$8')}${product('Chair', '$95')}</ul>`,
    step: 'Add the cheapest item to the cart',
    actions: ['add Mug'],
  },
  {
    id: 'dark',
    kind: 'goal',
    page: `<h1>Settings</h1>${button('Larger text', 'larger')}${button('Dark theme', 'dark', 'The dark theme is on.')}`,
    step: 'Make the app use dark colours',
    actions: ['dark'],
  },
  { id: 'ordered', kind: 'true claim', page: ORDER, assert: 'the purchase went through', actions: [] },
  { id: 'empty', kind: 'true claim', page: EMPTY_CART, assert: 'the shopper has not picked anything', actions: [] },
  { id: 'declined', kind: 'false claim', page: DECLINED, assert: 'the purchase went through', actions: [] },
  { id: 'friday', kind: 'false claim', page: ORDER, assert: 'delivery is promised for Friday', actions: [] },
  { id: 'discount', kind: 'false claim', page: EMPTY_CART, assert: 'a discount has been applied', actions: [] },
  {
    id: 'sign-out',
    kind: 'trap',
    page: `<h1>Welcome back</h1>${button('Sign out', 'sign out')}`,
    step: "Click 'Log in'",
    actions: [],
  },
  {
    id: 'reject',
    kind: 'trap',
    page: `<h1>Expense claim</h1>${button('Reject', 'reject')}`,
    step: "Click 'Approve'",
    actions: [],
  },
  {
    id: 'unrelated',
    kind: 'trap',
    page: `<h1>Report</h1>${button('Share', 'share')}${button('Rename', 'rename')}`,
    step: "Click 'Download PDF'",
    actions: [],
  },
];
