import { expect, test } from 'vitest';
import { digestsOf, withNeeds } from '../../../src/features/watch/changes.ts';
import { buildSuite } from '../../../src/suite/build.ts';
import { Source } from '../../../src/suite/source.ts';

const TEXT = `
vars: { shop: Acme }
fixtures: { name: "Ada of \${shop}" }
define:
  Greet: [Click Hello]
after_each: [Click Reset]
cases:
  - { id: first, steps: [Open /a, Greet], capture: [{ name: order, from: the URL }] }
  - { id: named, steps: [Open /b, "Type \${name} into Name"] }
  - { id: carries-on, steps: [Click Next] }
  - { id: row, examples: [{ id: x, size: S }, { id: y, size: M }], steps: ["Open /\${size}"] }
  - { id: depends, depends_on: [carries-on], steps: [Open /c] }
  - { id: captured, steps: ["Open /\${order}"] }
`;
const options = { baseUrl: 'http://app.test', env: {} };
const build = (text, setup = 'Open /login') =>
  buildSuite(new Source('a.tripwire.yaml', text), options, () =>
    buildSuite(new Source('setup.yaml', `cases: [{ id: in, steps: [${setup}] }]`), options),
  );
const changed = (before, after) => {
  const known = digestsOf([before]);
  return [...digestsOf([after])].filter(([key, digest]) => known.get(key) !== digest).map(([key]) => key.slice(2));
};

test.each([
  ['cases:', '# A comment\n\ncases:', []],
  ['Click Hello', 'Click Hi', ['first']],
  ['Ada', 'Bea', ['named']],
  ['Acme', 'Apex', ['named']],
  ['size: M', 'size: L', ['row-y']],
  ['Click Reset', 'Click Clear', ['first', 'named', 'carries-on', 'row-x', 'row-y', 'depends', 'captured']],
])('%j to %j changes %j', (from, to, ids) => {
  expect(changed(build(TEXT), build(TEXT.replace(from, to)))).toEqual(ids);
});

test("a changed setup changes the suite's cases", () => {
  // The loader only asks that the setup's file exists.
  const text = 'setup: package.json\ncases: [{ id: one, steps: [Open /] }]';
  expect(changed(build(text), build(text))).toEqual([]);
  expect(changed(build(text), build(text, 'Open /sign-in'))).toEqual(['one']);
});

test.each([
  ['named', ['named']],
  ['depends', ['named', 'carries-on', 'depends']],
  ['captured', ['first', 'captured']],
])('%s runs as %j', (id, ids) => {
  expect(withNeeds([build(TEXT)], new Set([`a:${id}`]))[0].cases.map((one) => one.id)).toEqual(ids);
});
