import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { workspace } from '../../support/cli.ts';
import { PASSING } from '../../support/suite.ts';
import { button, field, memoryIn, runVersion } from '../../support/versions.ts';

const rows = (label, ...names) =>
  `<table>${names.map((name) => `<tr><td>${name}<td>${button(label, 'data-testid="shelve"', name)}`).join('')}</table>`;

// A name, the step, the page before and after, and what the second page must see. With nothing, the case must stop.
// The rules themselves are tested in matching/vetoes.test.ts.
const CHANGES = [
  [
    'a reworded button with its test id',
    "Click 'Place order'",
    button('Place order', 'data-testid="buy"'),
    button('Orders') + button('Complete purchase', 'data-testid="buy"'),
    ['Complete purchase'],
  ],
  [
    'a relabelled field with its name',
    'Type Ng into Surname',
    field('Surname', 'last') + field('Forename', 'first'),
    field('Given name', 'first') + field('Family name', 'last'),
    ['last'],
  ],
  [
    'a link that leads where it did',
    'Click Prices',
    '<a href="#/prices">Prices</a>',
    `<a href="#/prices" onclick="did('plans')">Plans</a>`,
    ['plans'],
  ],
  [
    "a row's reworded button",
    'Click Shelve in the row for Oak',
    rows('Shelve', 'Elm', 'Oak'),
    rows('Put away', 'Oak', 'Ash', 'Elm'),
    ['Oak'],
  ],
  [
    'a control that a sentence names whole',
    'Request a demo',
    button('Request a demo', 'id="demo"'),
    button('Talk to sales', 'id="demo"'),
    ['Talk to sales'],
  ],
  [
    'a control that was already there',
    'Click Invoice',
    button('Invoice', 'id="first-doc"') + button('Manual', 'id="second-doc"'),
    button('Manual', 'id="first-doc"'),
    [],
  ],
  [
    'the opposite under the same id',
    'Click Approve',
    button('Approve', 'id="decide"'),
    button('Reject', 'id="decide"'),
    [],
  ],
  [
    'what a selector used to match',
    "Click 'css=.keep'",
    button('Keep', 'id="keep" class="keep"'),
    button('Keep', 'id="keep"'),
    [],
  ],
  ["the only row's successor", 'Click Shelve', rows('Shelve', 'Oak'), rows('Put away', 'Elm'), []],
  [
    'a loose match that was there all along',
    'Type 5 into the tax field',
    field('Tax', 'tax') + field('Tax office', 'office'),
    field('Tax office', 'office'),
    [],
  ],
  [
    'a healed button that is disabled',
    'Click Save',
    button('Save', 'id="keep"'),
    button('Store', 'id="keep" disabled'),
    [],
  ],
  [
    'the key in place of the button',
    'Press Delete',
    button('Delete'),
    `<script>onkeydown = () => did('key')</script>Nothing`,
    [],
  ],
];

const pagesOf = (version, saveButton) => ({
  ...Object.fromEntries(CHANGES.map((change, index) => [`/${index}`, change[version]])),
  '/asserted': button(saveButton, 'id="keep"'),
});
const runs = {};
beforeAll(async () => {
  const cases = [
    ...CHANGES.map(([, step], index) => ({ id: `c${index}`, steps: [`Open /${index}`, step] })),
    { id: 'asserted', steps: ['Open /asserted', 'Click Save'], expect: ['the Save button is enabled'] },
  ];
  const dir = workspace({ 'app.yaml': JSON.stringify({ cases }) });
  runs.before = await runVersion(dir, pagesOf(2, 'Save'), { args: PASSING });
  runs.memory = memoryIn(dir);

  fs.writeFileSync(path.join(dir, 'app.yaml'), JSON.stringify({ isolation: 'case', cases }));
  const copy = workspace();
  fs.cpSync(dir, copy, { recursive: true });
  [runs.after, runs.strict] = await Promise.all([
    runVersion(dir, pagesOf(3, 'Store')),
    runVersion(copy, pagesOf(3, 'Store'), { args: ['--no-heal', '--case', 'c0'] }),
  ]);
  runs.memoryAfter = memoryIn(dir);
});

test.each(
  CHANGES.map(([name, , , , events], index) => [events.length > 0 ? 'heals to' : 'stops at', name, events, index]),
)('it %s %s', (_, __, events, index) => {
  const { status, steps } = runs.after.cases[`c${index}`];
  expect(runs.before.cases[`c${index}`].status).toBe('passed');
  expect(runs.after.seenOn(`/${index}`)).toEqual(events);
  expect([status, steps[1].status, steps[1].healed]).toEqual(
    events.length > 0 ? ['passed', 'passed', true] : ['broken', 'broken', false],
  );
  expect(runs.memoryAfter[`c${index}.json`] === runs.memory[`c${index}.json`]).toBe(events.length === 0);
});

test('a heal is shown with old, new, evidence and the reworded sentence', () => {
  const heals = [
    { old: "button 'Place order'", new: "button 'Complete purchase'", evidence: ["the same test id 'buy'"] },
  ];
  expect(runs.after.cases.c0.steps[1]).toMatchObject({
    resolved_by: 'memory',
    heals,
    reworded: "Click 'Complete purchase'",
  });
  expect(runs.after.stdout).toContain("button 'Place order' is now button 'Complete purchase': the same test id 'buy'");
  // Five of the changes, and the step before the assertion.
  expect(runs.after.report.totals.healed).toBe(6);
});

test("a reworded sentence keeps the step's own place", () => {
  expect(runs.after.cases.c3.steps[1].reworded).toBe("Click 'Put away' in the row for Oak");
});

test('--no-heal stops', () => {
  expect([runs.strict.cases.c0.status, runs.strict.events]).toEqual(['broken', []]);
});

test('an assertion is never healed', () => {
  expect(runs.before.cases.asserted.status).toBe('passed');
  expect([runs.after.cases.asserted.status, runs.after.seenOn('/asserted')]).toEqual(['failed', ['Store']]);
  expect(runs.memoryAfter['asserted.json']).toBe(runs.memory['asserted.json']);
});
