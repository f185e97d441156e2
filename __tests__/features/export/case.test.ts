import { expect, test } from 'vitest';
import { caseCode } from '../../../src/features/export/case.ts';
import { Variables } from '../../../src/features/export/code.ts';

function exported(sentences, memory = {}) {
  const steps = sentences.map((text, at) => ({ id: `s${at}`, text, file: 'a.yaml', line: at + 1, captures: [] }));
  const context = { suite: { file: 'a.yaml' }, out: '.', variables: new Variables([]), warnings: [] };
  const lines = caseCode({ steps, assertions: [], captures: [], after: [] }, new Map(Object.entries(memory)), context);
  return { code: lines.join('\n'), warnings: context.warnings };
}

test.each([
  'Expect an error message',
  'The Filters section is expanded',
  'Click Edit in the row where Status is Paid',
  "The Status cell in the row for INV-7 shows 'Paid'",
  "Click the blue 'Save' button",
  "The Email field shows the error 'Required'",
  'The Billing section is enabled',
  "Click 'Save' at the top right",
  'Give 4 stars',
])('%s is warned about, and throws', (sentence) => {
  const { code, warnings } = exported([sentence]);
  expect(code).toMatch(/throw new Error\(.Not exported: only (`run`|a control)/);
  expect(warnings.at(-1)).toMatch(/^a.yaml:1: .*The test fails at this step$/);
});

test.each([
  'Expect 3 products',
  'Type 12/21/2031 into Start',
  "The Done column shows 'Ship it'",
  "Click the three dots in the row for 'INV-7'",
  "Click 'Add' next to the Street field",
  "Click 'Add' left of 'Street'",
  'Click Wiki in the project menu',
  'Click the job nightly',
])('%s is warned about, and goes on', (sentence) => {
  const { code, warnings } = exported([sentence]);
  expect(code).not.toContain('Not exported');
  expect(warnings).toHaveLength(1);
});

test('typing is read back unless a check comes next', () => {
  const helpersIn = (...sentences) => exported(sentences).code.match(/\b(enter|typeInto)(?=\()/g);
  expect(helpersIn("Type 'a' into 'Age'", "Click 'Save'")).toEqual(['enter']);
  expect(helpersIn("Type 'a' into 'Age' and type 'b' into 'Size'", "Expect 'Too small'")).toEqual([
    'enter',
    'typeInto',
  ]);
});

test("a model's remembered plan wins over the grammar's reading", () => {
  const goal = 'Check out as a guest';
  const plan = [{ action: 'click', element: { role: 'button', tag: 'button', name: 'Skip login' }, shared: [] }];
  expect(exported([goal]).code).toContain('.check()');
  const { code } = exported([goal], { s0: { goal, plan } });
  expect(code).toContain("name: 'Skip login'");
  expect(code).not.toContain('.check()');
});

test('a step whose remembered element is a widget is warned about', () => {
  const warningsFor = (element) =>
    exported(["Set 'Volume' to '70'"], {
      s0: { targets: [{ action: 'fill', words: "'Volume'", element, shared: [] }] },
    }).warnings;
  expect(warningsFor({ tag: 'input', role: 'textbox' })).toEqual([]);
  expect(warningsFor({ tag: 'span', role: 'textbox' })).toEqual([expect.stringMatching(/^a.yaml:1: .*widget/)]);
});

test("a plug-in's sentence is warned about at its own line, and throws", () => {
  const code = { plugin: 'seed.js', sentence: 'Seed {n} orders', args: new Map() };
  const inner = [{ id: 'a/b', text: 'Seed 3 orders', file: 'own.yaml', line: 7, captures: [], code }];
  const steps = [{ id: 'a', text: 'Prepare', file: 'a.yaml', line: 1, captures: [], inner }];
  const context = { suite: { file: 'a.yaml' }, out: '.', variables: new Variables([]), warnings: [] };
  const lines = caseCode({ steps, assertions: [], captures: [], after: [] }, new Map(), context);
  expect(lines.join('\n')).toContain('Not exported');
  expect(context.warnings).toEqual([expect.stringMatching(/^own.yaml:7: .*seed.js.*The test fails/)]);
});

test("an inner step finds its memory by its own id, with the call's argument in it", () => {
  const args = new Map([['thing', 'Tea']]);
  const inner = [{ id: 'a/b', text: "Click 'Buy ${thing}'", args, captures: [] }];
  const element = { role: 'button', tag: 'button', name: 'Order ${thing}' };
  const memory = new Map([['a/b', { targets: [{ action: 'click', words: "'Buy ${thing}'", element, shared: [] }] }]]);
  const steps = [{ id: 'a', text: 'Buy Tea', captures: [], inner }];
  const context = { suite: { file: 'a.yaml' }, out: '.', variables: new Variables([]), warnings: [] };
  const lines = caseCode({ steps, assertions: [], captures: [], after: [] }, memory, context);
  expect(lines.join('\n')).toContain("name: 'Order Tea'");
});
