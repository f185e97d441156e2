import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { contradiction } from '../../src/matching/meaning.ts';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';
import { button, memoryIn, runVersion } from '../support/versions.ts';

const field = (label, name) => `<label>${label} <input name="${name}" onchange="did('${name}')"></label>`;
const rows = (label, ...names) =>
  `<table>${names.map((name) => `<tr><td>${name}<td>${button(label, 'data-testid="shelve"', name)}`).join('')}</table>`;

// A name, the step, the page before and after, and what the second page must see. With nothing, the case must stop.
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
    'a reworded button with no identity',
    'Click Save',
    button('Save', 'class="main"'),
    button('Store', 'class="main"'),
    [],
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
    'another thing under the same id',
    "Click 'Download invoice'",
    button('Download invoice', 'id="main-action"'),
    button('Download manual', 'id="main-action"'),
    [],
  ],
  [
    'an unrelated control in the same slot',
    "Click 'Get the report'",
    button('Get the report', 'id="primary-cta"'),
    button('Buy a seat', 'id="primary-cta"'),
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

describe('after a change to the page', () => {
  const pagesOf = (version) => Object.fromEntries(CHANGES.map((change, index) => [`/${index}`, change[version]]));
  const runs = {};
  beforeAll(async () => {
    const cases = CHANGES.map(([, step], index) => ({ id: `c${index}`, steps: [`Open /${index}`, step] }));
    const dir = workspace({ 'app.yaml': JSON.stringify({ cases }) });
    runs.before = await runVersion(dir, pagesOf(2), { args: ['--timeout', '10'] });
    runs.memory = memoryIn(dir);
    runs.strict = await runVersion(dir, pagesOf(3), { args: ['--no-heal', '--case', 'c0'] });
    runs.after = await runVersion(dir, pagesOf(3));
    runs.memoryAfter = memoryIn(dir);
  });

  test.each(
    CHANGES.map(([name, , , , events], index) => [events.length > 0 ? 'heals to' : 'stops at', name, events, index]),
  )('it %s %s', (_, __, events, index) => {
    const { status, steps } = runs.after.cases[`c${index}`];
    expect(runs.before.cases[`c${index}`].status).toBe('passed');
    expect(runs.after.seenOn(`/${index}`)).toEqual(events);
    expect([status, steps[1].healed]).toEqual(events.length > 0 ? ['passed', true] : ['broken', false]);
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
    expect(runs.after.stdout).toContain(
      "button 'Place order' is now button 'Complete purchase': the same test id 'buy'",
    );
    expect(runs.after.report.totals.healed).toBe(5);
  });

  test('--no-heal stops', () => {
    expect([runs.strict.cases.c0.status, runs.strict.events]).toEqual(['broken', []]);
  });
});

test.each([
  ['Subscribe', 'Unsubscribe', true],
  ['Log in', 'Log out', true],
  ['Pay monthly', 'Pay yearly', true],
  ['Save', 'Löschen', true],
  ['Delete', 'Delete all', true],
  ['Add 1 seat', 'Add 5 seats', true],
  ['Log in', 'Sign in', false],
  ['Delete', 'Remove', false],
  ['Last name', 'Family name', false],
])('%s → %s contradicts: %s', (before, after, contradicts) => {
  expect(contradiction(before, after) !== undefined).toBe(contradicts);
});

test('an assertion is never healed', async () => {
  const dir = workspace({
    'app.yaml': 'cases: [{ id: a, steps: [Click Save], expect: [the Save button is enabled] }]',
  });
  await runVersion(dir, { '/': button('Save', 'id="keep"') });
  const memory = memoryIn(dir);
  const run = await runVersion(dir, { '/': button('Store', 'id="keep"') });
  expect([run.cases.a.status, run.events]).toEqual(['failed', ['/ Store']]);
  expect(memoryIn(dir)).toEqual(memory);
});

test('memory holds no host, value or secret, is the same after each run, and is only a warning when damaged', async () => {
  const suite = {
    fixtures: { name: { gen: 'unique_name' } },
    env: { KEY: '${KEY}' },
    cases: [{ id: 'a', steps: ['Open /?${name}', "Click 'Greet ${name}'"] }],
  };
  const page = `<h1>key-71abc</h1><script>document.write('<a href="' + location.origin + '/#who">Greet ' + location.search.slice(1) + '</a> <a href="#k">' + location.host + '</a>')</script>`;
  const dir = workspace({ 'app.yaml': JSON.stringify(suite) });
  const run = () => runVersion(dir, { '/': page }, { env: { KEY: 'key-71abc' } });
  await run();
  const first = memoryIn(dir)['a.json'];
  expect(first).toContain('Greet ${name}');
  expect(first).not.toMatch(/127\.0|Tester|key-71abc/);

  const file = path.join(dir, '.tracewire/memory/app/a.json');
  fs.writeFileSync(file, `<<<<<<< HEAD\n${first}`);
  expect(await run()).toMatchObject({ code: 0, stdout: expect.stringMatching(/warning: .*a\.json is damaged/) });
  expect(memoryIn(dir)['a.json']).toBe(first);

  fs.writeFileSync(file, '{"version": 2}');
  expect((await run()).stdout).toContain('is from a later release');
  expect(memoryIn(dir)['a.json']).toBe('{"version": 2}');
});

test('a memory file of version 1 heals, and the Action annotates the heal', async () => {
  const target = {
    action: 'click',
    words: 'Save',
    found_as: 'Save',
    element: { tag: 'button', role: 'button', name: 'Save', id: 'keep' },
    shared: [],
    others: [],
  };
  const dir = workspace({
    'app.yaml': 'cases:\n  - id: a\n    steps: [Click Save]\n',
    '.tracewire/memory/app/a.json': JSON.stringify({ version: 1, steps: { 'click-save': { targets: [target] } } }),
  });
  const site = await serve({ '/': '<button id="keep">Store</button>' });
  const env = { INPUT_SUITE: 'app.yaml', 'INPUT_BASE-URL': site.url, 'INPUT_FILE-ISSUES': 'none' };
  const run = await tracewire(dir, [], { entry: 'action', env });
  site.close();
  expect(run.stdout).toContain("::notice title=Healed step,file=app.yaml,line=3::button 'Save' is now button 'Store'");
});

test('--update rewrites healed sentences and nothing else, keeping their ids', async () => {
  const suite = (first, second, third) =>
    `\ufeff# Our suite\r\ncases:\r\n  - id: a   # the only one\r\n    steps:\r\n      - ${first}  # why\r\n      - ${second}\r\n      - ${third}\r\n\r\n`;
  const dir = workspace({
    'app.yaml': suite('Click Save', '{ id: s2, do: Type 7 into Surname and press Tab }', 'do: Click Next'),
  });
  await runVersion(dir, {
    '/': button('Save', 'id="keep"') + field('Surname', 'last') + button('Next', 'id="onward"'),
  });
  const after = {
    '/':
      button('Store: ${HOME} #1', 'id="keep"', 'store') +
      field('Family name', 'last') +
      button("Let's go", 'id="onward"'),
  };
  const healed = await runVersion(dir, after, { args: ['--update'] });
  expect(healed.report.warnings).toEqual([]);
  expect(fs.readFileSync(path.join(dir, 'app.yaml'), 'utf8')).toBe(
    suite(
      `{ id: click-save, do: "Click 'Store: $\${HOME} #1'" }`,
      `{ id: s2, do: "Type 7 into 'Family name' and press Tab" }`,
      `id: click-next\r\n        do: "Click \\"Let's go\\""`,
    ),
  );
  const again = await runVersion(dir, after, { args: ['--no-heal'] });
  expect(again.cases.a.steps.map(({ id, status }) => [id, status])).toEqual(
    healed.cases.a.steps.map(({ id }) => [id, 'passed']),
  );
});
