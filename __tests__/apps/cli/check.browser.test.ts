import { expect, test } from 'vitest';
import { tracewire, workspace } from '../../support/cli.ts';

const FILES = {
  'own.yaml': `define:
  Unlock with {pin}:
    - Type \${pin} into Pin
  Tidy up:
    - Open /
    - Somehow rid the shop of whatever looks stale
  Create an invoice for {customer}:
    - Click 'New' next to \${customer}
`,
  'a.tripwire.yaml': `use: [own.yaml]
before_each:
  - { do: Unlock with hunter22, secret: true }
after_each:
  - Tidy up
cases:
  - id: rows
    examples: [{ who: Acme }, { who: Zeta }]
    steps:
      - Create an invoice for \${who}
      - mock: { url: "**/api", status: 500 }
  - id: other
    steps:
      - Tidy up
      - Craete an invoice for Acme
`,
};

test('check reads own sentences, and lists each written line once', async () => {
  const dir = workspace(FILES);
  const [json, plain] = await Promise.all([
    tracewire(dir, ['check', '.', '--json', '--strict']),
    tracewire(dir, ['check', '.']),
  ]);
  const entries = JSON.parse(json.stdout);
  expect(entries.map(({ file, line, understood }) => `${file}:${line} ${understood}`)).toEqual([
    'a.tripwire.yaml:3 true',
    'a.tripwire.yaml:10 true',
    'a.tripwire.yaml:11 true',
    'a.tripwire.yaml:5 false',
    'own.yaml:6 false',
    'a.tripwire.yaml:14 false',
    'a.tripwire.yaml:15 false',
  ]);
  expect(entries[1].reading).toMatch(/click .*New.*\$\{who\}/);
  expect(entries[2].reading).toMatch(/mock .*\*\*\/api/i);
  const hint = "Did you mean 'Create an invoice for {customer}' (own.yaml:7)?";
  expect(entries.flatMap((entry) => entry.hint ?? [])).toEqual([hint]);
  expect(json.stdout).not.toContain('hunter22');
  expect([json.code, plain.code]).toEqual([3, 0]);
  expect(plain.stdout).toContain('  own.yaml:6: Somehow');
  expect(plain.stdout).toContain(hint);
});
