import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli.ts';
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
