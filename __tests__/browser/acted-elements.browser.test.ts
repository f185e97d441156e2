import { beforeAll, expect, test } from 'vitest';
import { PASSING, runSuite } from '../support/suite.ts';

// A step, its page, and what it must list.
const STEPS = [
  [
    'Type 2 into Seats and click Book',
    '<label>Seats <input type="number"></label><button>Book</button>',
    ['spinbutton Seats', 'button Book'],
  ],
  [
    'Select Large from Size',
    `<div role="combobox" aria-label="Size" onclick="list.hidden = false">Pick</div>
    <div id="list" role="listbox" hidden><div role="option" onclick="this.ariaSelected = true; list.previousElementSibling.textContent = 'Large'">Large</div></div>`,
    ['combobox Size', 'option Large'],
  ],
  [
    "Log in as ada with password 'x'",
    '<form onsubmit="return false"><label>Email <input></label><label>Password <input type="password"></label><button>Sign in</button></form>',
    ['textbox Email', 'textbox Password', 'button Sign in'],
  ],
  [
    'Accept the dialog',
    '<dialog open><form method="dialog"><button>Cancel</button><button>OK</button></form></dialog>',
    ['button OK'],
  ],
  [
    'Click Redraw',
    `<button id="old" style="animation: move 60s linear">Redraw</button><style>@keyframes move { to { margin-left: 90000px } }</style>
    <script>Object.defineProperty(old, 'getBoundingClientRect', { value() { setTimeout(() => { document.body.innerHTML = '<button>Redraw</button>'; }, 500); return new DOMRect(9, 9, 9, 9); } })</script>`,
    ['button Redraw'],
  ],
  [
    { do: 'Type tok-5f2a91 into the field', secret: true },
    '<input aria-label="Code tok-5f2a91">',
    ['textbox Code [redacted]'],
  ],
];

let run = {};
beforeAll(async () => {
  const routes = Object.fromEntries(STEPS.map(([, page], index) => [`/${index}`, page]));
  const cases = STEPS.map(([step], index) => ({ id: `c${index}`, steps: [`Open /${index}`, step] }));
  cases.push({ id: 'stops', steps: ['Open /0', 'Click Book', 'Open ftp://nowhere'] });
  run = await runSuite(routes, { cases }, { args: PASSING });
  if (!run.report) throw new Error(run.stderr);
});

test.each(STEPS.map(([step, , listed], index) => [step, listed, index]))('%j lists %j', (_, listed, index) => {
  const { status, steps } = run.cases[`c${index}`];
  expect([status, steps[0].elements]).toEqual(['passed', []]);
  expect(steps[1].elements.map(({ role, name }) => `${role} ${name}`)).toEqual(listed);
});

test("the terminal says what a failing case's steps acted on, and no passing case's", () => {
  expect(run.stdout).toMatch(/acted on +Click Book → button 'Book'/);
  expect(run.stdout).not.toContain('Sign in');
});
