import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import { expect, inject, test } from 'vitest';
import { parse } from 'yaml';

const schema = JSON.parse(fs.readFileSync(path.join(inject('home'), 'dist/suite.schema.json'), 'utf8'));
const isValid = new Ajv({ allowUnionTypes: true }).compile(schema);

test('the JSON Schema accepts the suites of the examples and the manual', () => {
  const inManual = ['README.md', 'docs/suites.md'].flatMap((file) =>
    [...fs.readFileSync(file, 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text),
  );
  const suites = [
    fs.readFileSync('examples/shop/checkout.tripwire.yaml', 'utf8'),
    ...inManual.filter((text) => text.includes('cases:')),
  ];
  expect(suites.length).toBeGreaterThan(2);
  for (const text of suites) expect(isValid(parse(text)), JSON.stringify(isValid.errors)).toBe(true);
});

test.each([
  [
    'x-note: 1\ncases: [{ id: 1, steps: [{ do: Reload, secret: true }], expect: [{ check: { kind: count, selector_hint: li, equals: 2 } }] }]',
    true,
  ],
  ['cases: [{ id: a, expct: [] }]', false],
  ['cases: [{ id: a, expect: [{ check: { kind: visible } }] }]', false],
  ['isolation: none\ncases: [{ id: a }]', false],
])('%s → %s', (text, valid) => {
  expect(isValid(parse(text))).toBe(valid);
});
