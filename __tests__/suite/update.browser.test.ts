import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli.ts';
import { startDashboard } from '../support/dashboard.ts';
import { PASSING } from '../support/suite.ts';
import { button, field, runVersion } from '../support/versions.ts';

test('--update rewrites healed sentences and nothing else, keeping their ids', async () => {
  const suite = (first, second, third) =>
    `\ufeff# Our suite\r\ncases:\r\n  - id: a   # the only one\r\n    steps:\r\n      - ${first}  # why\r\n      - ${second}\r\n      - ${third}\r\n\r\n`;
  const dir = workspace({
    'app.yaml': suite('Click Save', '{ id: s2, do: Type 7 into Surname and press Tab }', 'do: Click Next'),
  });
  await runVersion(
    dir,
    {
      '/': button('Save', 'id="keep"') + field('Surname', 'last') + button('Next', 'id="onward"'),
    },
    { args: PASSING },
  );
  const after = {
    '/':
      button('Store: ${HOME} #1', 'id="keep"', 'store') +
      field('Family name', 'last') +
      button("Let's go", 'id="onward"'),
  };
  const healed = await runVersion(dir, after, { args: [...PASSING, '--update'] });
  expect(healed.report.warnings).toEqual([]);
  expect(fs.readFileSync(path.join(dir, 'app.yaml'), 'utf8')).toBe(
    suite(
      `{ id: click-save, do: "Click 'Store: $\${HOME} #1'" }`,
      `{ id: s2, do: "Type 7 into 'Family name' and press Tab" }`,
      `id: click-next\r\n        do: "Click \\"Let's go\\""`,
    ),
  );
  const again = await runVersion(dir, after, { args: [...PASSING, '--no-heal'] });
  expect(again.cases.a.steps.map(({ id, status }) => [id, status])).toEqual(
    healed.cases.a.steps.map(({ id }) => [id, 'passed']),
  );
});

test('own sentences heal from memory, and --update and the dashboard rewrite their definitions', async () => {
  const own = (step) => `define:\n  Record {name}:\n    - ${step}  # why\n`;
  const before = own('Type ${name} into Surname');
  const dir = workspace({
    'own.yaml': before,
    'app.yaml':
      'use: [own.yaml]\ncases:\n  - { id: a, examples: [{ who: Ada }, { who: Bo }], steps: ["Record ${who}"] }\n',
  });
  const file = path.join(dir, 'own.yaml');
  const expected = own(`"Type \${name} into 'Family name'"`);
  await runVersion(dir, { '/': field('Surname', 'last') }, { args: PASSING });
  const after = { '/': field('Family name', 'last') };
  const healed = await runVersion(dir, after, { args: PASSING });
  expect(healed.cases['a-bo'].steps[0].inner).toMatchObject([{ healed: true, resolved_by: 'memory' }]);

  const dashboard = await startDashboard(dir, ['app.yaml']);
  const listed = dashboard.get;
  const heals = await listed('heals');
  expect(heals).toMatchObject([{ file: 'app.yaml', written_in: 'own.yaml', step: { line: 3 } }]);
  const place = { file: 'app.yaml', case: heals[0].case, step: heals[0].step.id };
  expect((await dashboard.post('heals', place)).status).toBe(200);
  expect([fs.readFileSync(file, 'utf8'), await listed('heals')]).toEqual([expected, []]);
  expect(await listed('suites')).toMatchObject([{ cases: 2, problems: [] }]);
  fs.writeFileSync(file, own('Type ${nmae} into Surname'));
  expect(await listed('suites')).toMatchObject([{ problems: [{ file: 'own.yaml', line: 3 }] }]);

  fs.writeFileSync(file, before);
  const { report } = await runVersion(dir, after, { args: [...PASSING, '--update'] });
  expect([fs.readFileSync(file, 'utf8'), report.warnings]).toEqual([expected, []]);
});
