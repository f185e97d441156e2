import path from 'node:path';
import { expect, test } from 'vitest';
import { loadSuites } from '../../src/suite/load.ts';
import { workspace } from '../support/cli.ts';

/** The cases of `a.yaml`, or the message with which it is refused, without the folder's path. */
async function load(text, files = {}, options = () => ({})) {
  const dir = workspace({ 'a.yaml': text, ...files });
  return loadSuites([path.join(dir, 'a.yaml')], { baseUrl: 'http://app.test', env: {}, ...options(dir) }).then(
    ([{ cases }]) => cases,
    ({ message }) => message.replaceAll(`${path.relative('.', dir)}/`, ''),
  );
}

const withSteps = (steps, head = '') => `${head}\ncases: [{ id: a, steps: [${steps}] }]`;
const lines = (steps) => steps.map(({ file, line, text }) => `${path.basename(file)}:${line} ${text}`);

test("own sentences come from the suite, from the files that it uses and those that they use, and from the project's", async () => {
  const [{ steps }] = await load(
    withSteps('Order tea', 'use: shared/b.yaml\ndefine:\n  Order {item}:\n    - Find ${item}\n    - Pay'),
    {
      'shared/b.yaml': 'use: [c.yaml, ../project.yaml]\ndefine:\n  Find {name}: Search for ${name} and pick it',
      'shared/c.yaml': 'use: b.yaml\ndefine: { Pick it: [Click Add] }',
      'project.yaml': 'define: { Pay: [Click Pay] }',
    },
    (dir) => ({ use: [path.join(dir, 'project.yaml')] }),
  );
  expect(lines(steps[0].inner)).toEqual([
    'b.yaml:3 Search for ${name}',
    'c.yaml:2 Click Add',
    'project.yaml:1 Click Pay',
  ]);
  expect(lines(steps[0].inner[1].via)).toEqual(['a.yaml:4 Find tea', 'b.yaml:3 Search for tea and pick it']);
});

test("a row's id does not depend on its position, and a case that depends on the examples depends on each row", async () => {
  const rows = ['{ customer: Acme Ltd, tags: "" }', '{ id: long, customer: B, tags: x }'];
  const suite = (list) =>
    `cases:\n  - { id: pay, title: Pays, examples: [${list}], steps: ["Type \${customer} \${tags}"] }\n  - { id: z, depends_on: pay, steps: [Reload] }`;
  const [first, second, last] = await load(suite(rows));
  expect([first, second]).toMatchObject([
    { id: 'pay-acme-ltd', title: 'Pays (Acme Ltd)', steps: [{ id: 'type-customer-tags' }] },
    { id: 'pay-long', title: 'Pays (long)' },
  ]);
  expect(last.dependsOn).toEqual(['pay-acme-ltd', 'pay-long']);
  expect((await load(suite(rows.toReversed()))).map(({ id }) => id)).toEqual(['pay-long', 'pay-acme-ltd', 'z']);
});

test('an alias of a list stands among other steps, each with its own line', async () => {
  const [{ steps }] = await load(
    'x-in: &in\n  - Open /\n  - Click In\nx-all: &all [*in, Reload]\ncases:\n  - id: a\n    steps:\n      - *all\n      - Click Out',
  );
  expect(lines(steps)).toEqual(['a.yaml:2 Open /', 'a.yaml:3 Click In', 'a.yaml:4 Reload', 'a.yaml:9 Click Out']);
});

test.each([
  [
    'a secret call',
    "{ do: Unlock with 'hunter2', secret: true }",
    'define:\n  Unlock with {pin}: Type ${pin} into PIN',
  ],
  [
    'a secret inner step',
    'Unlock with hunter2',
    'define:\n  Unlock with {pin}: [{ do: "Type ${pin} into PIN", secret: true }]',
  ],
])('no id spells out the argument of %s', async (_, step, head) => {
  const [{ steps }] = await load(withSteps(step, head));
  expect([steps[0].id, steps[0].inner[0].id]).toEqual(['unlock-with-secret', 'unlock-with-secret/type-pin-into-pin']);
});

const chain = (length, steps) =>
  `define:\n${Array.from({ length }, (_, at) => `  Do n${at} {x}: ${JSON.stringify(steps(`Do n${at + 1}`))}\n`).join('')}`;

test.each([
  [
    withSteps('Reload', 'define:\n  Go a: Go b\n  Go b: [Reload, Go a]'),
    "3: sentences use each other in a loop: 'Go a' → 'Go b' → 'Go a'",
  ],
  [
    withSteps('Pay 5 now', 'define:\n  Pay {sum}: Reload\n  Pay {sum} now: Reload'),
    "4: two sentences fit this step: 'Pay {sum}' (a.yaml:2) and 'Pay {sum} now' (a.yaml:3)",
  ],
  [
    withSteps('Reload', 'define:\n  Pay {a}: Reload\n  pay {b}: Reload'),
    "3: 'pay {b}' fits the same sentences as 'Pay {a}' (a.yaml:2)",
  ],
  [withSteps('Move a to b to c', 'define:\n  Move {x} to {y}: Reload'), '3: this step fits'],
  [
    withSteps('"If \'In\' is shown, log off"', 'define:\n  Log off: Reload'),
    "3: 'Log off' (a.yaml:2) cannot follow a condition",
  ],
  [withSteps('Reload', 'use:\n  - gone.yaml'), "2: there is no file 'gone.yaml'"],
  [
    withSteps('Reload', 'define:\n  Pay ${sum}: Reload'),
    "2: 'Pay ${sum}' cannot be defined: write the parameter as {sum}",
  ],
  [
    withSteps('Pay 5', 'define:\n  Pay {sum}:\n    - Type ${sun}'),
    "3: ${sun} is not a parameter, a column of examples, a fixture, an env or vars entry, or an earlier capture; did you mean 'sum'?",
  ],
  [withSteps('Reload', 'define:\n  Pay:\n    - { doo: Reload }'), "3: unknown key 'doo'; did you mean 'do'?"],
  [
    'define:\n  It is paid: Click Pay\ncases: [{ id: a, expect: [It is paid] }]',
    "3: only checks can stand under 'expect', but this leads to the step at a.yaml:2",
  ],
  [
    withSteps('{ as: manger, do: Reload }', 'users:\n  manager:'),
    "3: 'manger' is not under the suite's 'users'; did you mean 'manager'?",
  ],
  [withSteps('Reload', 'users:\n  boss: { setup: gone.yaml }'), "2: there is no file 'gone.yaml'"],
  [withSteps('{ do: Reload, timeout: 5s }'), "2: 'timeout' must be a number of seconds"],
  [
    'cases:\n  - id: a\n    steps: [Reload]\n    examples:\n      - { n: A b }\n      - { n: a-b }',
    "6: another case has the id 'a-a-b', on line 5; give this row an 'id'",
  ],
  [
    'cases:\n  - id: a\n    steps: [{ do: "Type ${pin}", secret: true }]\n    examples:\n      - { pin: hunter2 }',
    "5: the case's id would show this row's secret",
  ],
  [
    `cases: [{ id: a, steps: [Reload], examples: [${Array.from({ length: 5001 }, (_, n) => `{n: ${n}}`)}] }]`,
    '1: examples, hooks and own sentences expand this suite past 5000 cases',
  ],
  [
    withSteps(
      'Do n0 a',
      chain(21, (next) => [`${next} a`]),
    ),
    '21: own sentences are nested more than 20 deep',
  ],
  [
    withSteps(
      'Do n0 a',
      chain(12, (next) => Array(9).fill(`${next} a`)),
    ),
    '15: examples, hooks and own sentences expand this suite past',
  ],
  [
    withSteps(
      'Do n0 a',
      chain(12, (next) => [`${next} ${'${x}'.repeat(9)}`]),
    ),
    '15: own sentences expand this suite past 10000000 characters',
  ],
])('mistake %# is named with its file, line and cause', async (text, message) => {
  expect(await load(text)).toContain(`a.yaml:${message}`);
});

test('a mistake in a used file is reported there', async () => {
  expect(await load(withSteps('Reload', 'use: b.yaml'), { 'b.yaml': '\ncases: []' })).toContain(
    "b.yaml:2: unknown key 'cases'",
  );
});

test.each([
  [
    withSteps('Lose a', `define:\n  Lose {x}: Expect no '{x}'`),
    'a.yaml:2: {x} is plain text in a step; for the value, write ${x}',
  ],
  [`cases: [{ id: a, examples: [{ x: 1 }], steps: ["Expect no '<x>'"] }]`, 'a.yaml:1: <x> is plain text'],
  [withSteps('Reload', 'define:\n  {x} is here: Reload'), 'a.yaml:2: a sentence that starts with a parameter needs'],
  [withSteps('Reload', 'use: [.]'), "a.yaml:1: there is no file '.'"],
])('a slip of the pen is explained: %#', async (text, message) => {
  expect(await load(text)).toContain(message);
});
