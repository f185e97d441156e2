import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { setupsOf } from '../../src/suite/leaves.ts';
import { loadSuites } from '../../src/suite/load.ts';
import { updateSuites } from '../../src/suite/update.ts';

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'update-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

/** Every case passes. `reword` gets each step's text and its case's id, and gives a sentence if it healed. */
async function updated(files, reword) {
  const dir = fs.mkdtempSync(path.join(root, 'suite-'));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(dir, name), text);
  const options = { baseUrl: 'http://127.0.0.1:1', env: {} };
  const suites = await loadSuites([dir], options);
  const caseOf = (testCase) => {
    const ran = (step) => {
      const inner = step.inner?.map(ran);
      const reworded = inner ? undefined : reword(step.text, testCase.id);
      const healed = inner?.some((one) => one.healed) ?? Boolean(reworded);
      return { id: step.id, status: 'passed', inner, healed, reworded };
    };
    return { id: testCase.id, status: 'passed', steps: [...testCase.steps, ...testCase.after].map(ran) };
  };
  const results = [...setupsOf(suites), ...suites].map(({ id, cases }) => ({ id, cases: cases.map(caseOf) }));
  const report = await updateSuites({ warnings: [], suites: results }, suites, options);
  const after = Object.keys(files).map((name) => [name, fs.readFileSync(path.join(dir, name), 'utf8')]);
  return { files: Object.fromEntries(after), warnings: report.warnings, report };
}

const saveIsKeep = (text) => (text === 'Click Save' ? 'Click Keep' : undefined);
const caller = (id, step) => `use: [own.yaml]\ncases:\n  - id: ${id}\n    steps: [${step}]\n`;
const OWN = {
  'own.yaml': '# Ours\r\ndefine:\r\n  Store {thing}:\r\n    - Click Save next to ${thing}  # why\r\n',
  'a.tripwire.yaml': caller('a', 'Store Tea, Store Mug'),
  'b.tripwire.yaml': caller('b', 'Store Pot'),
};

test('a definition that calls and suites share is rewritten once, with its parameters', async () => {
  const { files, warnings, report } = await updated(OWN, () => 'Click Keep next to ${thing}');
  expect(warnings).toEqual([]);
  expect(files).toEqual({
    ...OWN,
    'own.yaml': '# Ours\r\ndefine:\r\n  Store {thing}:\r\n    - "Click Keep next to ${thing}"  # why\r\n',
  });
  expect(report.suites[0].cases[0].steps).toMatchObject(Array(2).fill({ updated: true, inner: [{ updated: true }] }));
});

test.each([
  ['one use did not heal', (_, id) => (id === 'a' ? 'Click Keep next to ${thing}' : undefined), 'several places'],
  ['uses healed differently', (_, id) => `Click Keep${id} next to \${thing}`, 'several places'],
  ['a parameter is lost', () => 'Click Keep', 'only one argument'],
  ['an argument is spelled out', () => "Click 'Keep tea' next to ${thing}", 'only one argument'],
  ['the sentence needs a variable that a caller lacks', () => 'Click ${other} next to ${thing}', 'other'],
])('nothing is written if %s', async (_, reword, why) => {
  const { files, warnings } = await updated(OWN, reword);
  expect(files).toEqual(OWN);
  expect(warnings).toEqual([expect.stringMatching(new RegExp(`own.yaml:4: not updated, since .*${why}`, 's'))]);
});

test("hooks, rows, nested aliases and a user's setup are each rewritten once, and keep their ids", async () => {
  const files = (step) => ({
    'login.yaml': `cases: [{ id: in, steps: [${step}] }]`,
    'a.tripwire.yaml': `users: { boss: { setup: login.yaml } }
x-steps: &steps [Open /, ${step}]
before_each: [${step}]
after_each: [${step}]
cases:
  - { id: rows, examples: [{ n: one }, { n: two }], steps: [${step}] }
  - { id: b, steps: [*steps, Go back] }
  - { id: c, steps: [Go back, *steps] }`,
  });
  expect(await updated(files('Click Save'), saveIsKeep)).toMatchObject({
    files: files('{ id: click-save, do: "Click Keep" }'),
    warnings: [],
  });
});

test.each([
  ['also calls an own sentence', 'define: { Start: [Open /] }\ncases: [{ id: a, steps: [Start and Click Save] }]'],
  ['different ids', 'cases: [{ id: a, steps: [&s Click Save] }, { id: b, steps: [*s, *s] }]'],
  ['other ways', 'cases: [{ id: a, steps: [{ do: &s Click Save }], title: *s }]'],
])('a line stays, with a warning that says "%s"', async (why, text) => {
  const files = { 'a.tripwire.yaml': text };
  expect(await updated(files, saveIsKeep)).toMatchObject({ files, warnings: [expect.stringContaining(why)] });
});
