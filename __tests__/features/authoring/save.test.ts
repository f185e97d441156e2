import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { saveCase } from '../../../src/features/authoring/save.ts';
import { workedPartOf } from '../../../src/features/authoring/worked.ts';
import { resolveSettings } from '../../../src/pipeline-settings.ts';
import { loadSuites } from '../../../src/suite/load.ts';

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'save-'));
afterAll(() => fs.rmSync(root, { recursive: true }));
const settings = resolveSettings({}, {});

/** A session that has run `case` of a/s.yaml, up to the step at `stopsAt`, and in which `typed` worked. */
async function after(suite, { id = 'one', stopsAt = -1, replays = [], typed = ['Click Next'], files = {} } = {}) {
  const dir = fs.mkdtempSync(path.join(root, 'p'));
  for (const [name, text] of Object.entries({ ...files, 'a/s.yaml': `base_url: http://app.test\n${suite}` })) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), text);
  }
  const [loaded] = await loadSuites([`${dir}/a/s.yaml`], settings);
  const opening = { suite: loaded, testCase: loaded.cases.find((one) => one.id.startsWith(id)), isAfter: true };
  const stopped = opening.testCase.steps[stopsAt];
  const arrival = {
    ...opening,
    replayed: opening.suite.cases.filter((one) => replays.includes(one.id)),
    stop: stopped && { source: { kind: 'step', id: stopped.id } },
    worked: [],
    variables: ['number'],
  };
  const draft = { steps: typed.map((step) => ({ step, env: [] })) };
  const save = async (name, earlier) => {
    const saved = await saveCase({ arrival, draft }, path.join(dir, name), { title: 'New', earlier }, settings);
    return { saved, ...parse(fs.readFileSync(path.join(dir, name), 'utf8')) };
  };
  return { save, draft, steps: opening.testCase.steps };
}

const TWO = 'cases:\n  - id: one\n    steps: [Open /a, Click A, Click B]\n  - id: two\n    steps: [Open /b]\n';
const CONTINUED = TWO.replace('Open /b', 'Click C');

test('in a shared session the case comes right after the one whose page it needs, and a second save updates it', async () => {
  const { save, draft } = await after(TWO);
  const { saved } = await save('a/s.yaml');
  draft.steps.push({ step: 'Click Done', env: [] });
  const { cases } = await save('a/s.yaml', saved);
  expect(cases.map(({ id }) => id)).toEqual(['one', 'new', 'two']);
  expect(cases[1]).toMatchObject({ depends_on: ['one'], steps: ['Click Next', 'Click Done'] });
});

test('it does not take the page away from a case that goes on from it', async () => {
  await expect((await after(CONTINUED)).save('a/s.yaml')).rejects.toThrow("'two' already goes on from the page");
});

test('it also depends on the case whose page the other one continues', async () => {
  const { cases } = await (await after(CONTINUED, { id: 'two', replays: ['one'] })).save('a/s.yaml');
  expect(cases[2].depends_on).toEqual(['one', 'two']);
});

test('after a stop it repeats the steps that passed, and does not depend on the case', async () => {
  const { cases } = await (await after(TWO, { stopsAt: 2 })).save('a/s.yaml');
  expect(cases[2]).toEqual({ id: 'new', title: 'New', steps: ['Open /a', 'Click A', 'Click Next'] });
});

test("a hook is not repeated in its own file, and a row's values are put in", async () => {
  const suite =
    'before_each: [Open /]\ncases:\n  - id: one\n    examples: [{ p: Mug }]\n    steps:\n      - Click ${p}\n';
  const { save } = await after(suite);
  expect((await save('a/s.yaml')).cases[1]).toEqual({ id: 'new', title: 'New', steps: ['Click Mug', 'Click Next'] });
  expect((await save('a/t.yaml')).cases[0].steps).toEqual(['Open /', 'Click Mug', 'Click Next']);
});

const NEEDY = `setup: login.yaml
use: own.yaml
fixtures: { email: { gen: unique_email } }
define:
  Add the logo: Upload me.png to Logo
cases:
  - id: one
    steps:
      - Type \${email} into Email
    capture: { name: number, from: the order number }
  - id: two
    depends_on: one
    steps: [Add the logo]
`;
const FILES = {
  'a/login.yaml': 'cases: [{ id: in, steps: [Open /login] }]',
  'a/own.yaml': 'define:\n  Send the picture {name}: Upload ${name} to Photo',
  'a/me.png': '',
  'b/old.yaml': TWO,
};

test('another file gets all that the steps need, with paths from its own folder', async () => {
  const typed = ["Send the picture 'me.png'", 'Expect ${number}'];
  const { save } = await after(NEEDY, { id: 'two', replays: ['one'], typed, files: FILES });
  const first = await save('b/t.yaml');
  expect(await save('b/t.yaml', first.saved)).toMatchObject({
    setup: '../a/login.yaml',
    use: ['../a/own.yaml'],
    fixtures: { email: { gen: 'unique_email' } },
    define: { 'Add the logo': "Upload '../a/me.png' to Logo" },
    cases: [
      {
        steps: [
          'Open /',
          { do: 'Type ${email} into Email', capture: [{ name: 'number', from: 'the order number' }] },
          'Add the logo',
          "Send the picture '../a/me.png'",
          'Expect ${number}',
        ],
      },
    ],
  });
  await expect(save('b/old.yaml')).rejects.toThrow(/lacks what .*s.yaml has under 'setup'/);
});

test('of a step that stopped, the inner steps and the clauses that worked are kept', async () => {
  const suite = `define:
  Buy {thing}:
    - Click \${thing}
    - Select Red from Colour, then click 'Save and close' and click Pay
cases: [{ id: one, steps: [Buy Mug] }]`;
  const [step] = (await after(suite)).steps;
  const result = { inner: [{ status: 'passed' }, { status: 'broken' }] };
  expect([0, 1, 2].map((clauses) => workedPartOf(step, result, clauses))).toEqual([
    ['Click Mug'],
    ['Click Mug', 'Select Red from Colour'],
    ['Click Mug', "Select Red from Colour, then click 'Save and close'"],
  ]);
});
