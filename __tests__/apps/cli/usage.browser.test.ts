import { afterAll, expect, test } from 'vitest';
import { tracewire, workspace } from '../../support/cli.ts';
import { serve } from '../../support/site.ts';

const site = await serve({});
afterAll(site.close);

const SUITE = `base_url: ${site.url}\ncases:\n  - id: a\n    steps: [Reload]\n`;
// A browser that cannot start shows that none was needed.
const env = { TRACEWIRE_BROWSER_PATH: process.execPath };

test.concurrent.each([
  [['run', 'wrong.yaml'], /^wrong\.yaml:5: unknown key 'expct'/],
  [['check', 'wrong.yaml'], /^wrong\.yaml:5: unknown key 'expct'/],
  [['run', 'a.yaml', '--timeout', 'soon'], "timeout is 'soon'"],
  [['run', 'a.yaml', '--base-url', 'example.com'], "base-url is 'example.com'"],
  [['run', 'a.yaml', '--shard', '3/2'], "shard is '3/2'"],
  [['run', 'a.yaml', '--out', 'a.yaml'], "out is 'a.yaml'"],
  [['run', 'a.yaml', '--retires', '2'], 'Did you mean --retries?'],
])('%j exits 3 and names the mistake', async (args, message) => {
  const run = await tracewire(workspace({ 'a.yaml': SUITE, 'wrong.yaml': `${SUITE}    expct: []\n` }), args, { env });
  expect(run.stderr).toMatch(message);
  expect(run.code).toBe(3);
});

test('--help and --version', async () => {
  expect(await tracewire(workspace(), ['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('test-url'),
  });
  expect(await tracewire(workspace(), ['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});

test('check names the sentences beyond the grammar, and needs no environment', async () => {
  const text = `env: { KEY: "\${NOT_SET}" }
x-note: anything
base_url: ${site.url}
cases:
  - id: a
    steps:
      - Click Pay
      - Buy the cheapest thing
    expect: [the tone is polite]
`;
  const run = await tracewire(workspace({ 'a.yaml': text }), ['check', 'a.yaml']);
  expect(run.code).toBe(0);
  expect(run.stdout).toBe(
    'a.yaml: valid, 1 case, 2 sentences would need a model\n  a.yaml:8: Buy the cheapest thing\n  a.yaml:9: the tone is polite\n',
  );
});

test('check --json says how each sentence is read, and --strict exits 3 if one is not', async () => {
  const text = `cases:
  - id: a
    steps:
      - Click the Save button in the row for INV-7
      - { do: Type hunter-2-x into Password, secret: true }
    expect:
      - Expect at least 2 rows
      - Expect good prices
`;
  const dir = workspace({ 'a.yaml': text, 'b.yaml': text.replace(/.*good prices\n/, '') });
  const [json, strict] = await Promise.all([
    tracewire(dir, ['check', 'a.yaml', '--json', '--strict']),
    tracewire(dir, ['check', 'b.yaml', '--strict']),
  ]);
  const entry = (line, text, reading) => ({ file: 'a.yaml', line, text, understood: reading !== null, reading });
  expect(JSON.parse(json.stdout)).toEqual([
    entry(4, 'Click the Save button in the row for INV-7', "click the button 'Save' in the row 'INV-7'"),
    entry(5, 'Type [redacted] into Password', "type '[redacted]' into 'Password'"),
    entry(7, 'Expect at least 2 rows', 'expect at least 2 rows'),
    entry(8, 'Expect good prices', null),
  ]);
  expect([json.code, strict.code]).toEqual([3, 0]);
  expect(strict.stdout).toContain("→ click the button 'Save' in the row 'INV-7'");
});
