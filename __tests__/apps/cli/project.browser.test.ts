import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Ajv from 'ajv';
import { expect, inject, test, vi } from 'vitest';
import { parse } from 'yaml';
import { start, tracewire, workspace } from '../../support/cli.ts';
import { APP, freeUrl, livingIn, pidsIn } from '../../support/web-server.ts';

const CONFIG = 'tracewire.config.yaml';
const [, IN_MANUAL] = /```yaml\n(.*?)```/s.exec(fs.readFileSync('docs/project.md', 'utf8'));

async function appProject() {
  const url = await freeUrl();
  return workspace({
    [CONFIG]: `suites: tests\nuse: own.yaml\nout: elsewhere\nweb_server: { command: node app.cjs ${url}, url: "${url}" }`,
    'app.cjs': APP,
    'own.yaml': `define:\n  The app greets: ["Expect 'Started'"]`,
    'tests/a.tripwire.yaml': 'cases: [{ id: a, steps: [The app greets] }]',
  });
}

test("the manual's file starts the example shop, whose output explains its bug", async () => {
  const url = await freeUrl();
  const dev = `node --import ${import.meta.resolve('tsx')} ${path.resolve('examples/shop/server.ts')}`;
  const dir = workspace({
    [CONFIG]: IN_MANUAL.replace('http://127.0.0.1:3000', url),
    'package.json': JSON.stringify({ scripts: { dev } }),
    'tests/checkout.tripwire.yaml': fs.readFileSync('examples/shop/checkout.tripwire.yaml'),
  });
  // The shop's error has these words, which stand in for a secret that an app logs.
  const env = {
    SHOP_BUG: '1',
    PORT: new URL(url).port,
    GEO_TOKEN: 'falling back',
    npm_config_update_notifier: 'false',
  };
  const run = await tracewire(dir, ['run', '--timeout', '3'], { env });
  expect(run.code, run.stdout + run.stderr).toBe(1);
  const diagnosis = JSON.stringify(run.cases.pay.failures[0].diagnosis);
  expect(diagnosis).toMatch(/GeoLookupError.*geo\.ts/);
  expect(diagnosis).toContain('geo lookup failed, [redacted]');
  expect(JSON.stringify(run.report) + run.stdout).not.toContain('falling back');
  await expect(fetch(url)).rejects.toThrow();
});

test.each([
  ['SIGTERM', ['SIGTERM'], {}, 130],
  ['a second Ctrl-C', ['SIGINT', 'SIGINT'], { STUBBORN: '1' }, 130],
])('%s ends the whole tree', async (_, [first, second], env, code) => {
  const dir = await appProject();
  const { child, finished } = start(dir, ['run'], { env: { ...env, SILENT: '1' } });
  await vi.waitFor(() => expect(pidsIn(dir)).toHaveLength(3), 20_000);
  child.kill(first);
  if (second) await sleep(1300).then(() => child.kill(second));
  expect((await finished).code).toBe(code);
  await vi.waitFor(() => expect(livingIn(dir)).toEqual([]), 5000);
});

test('check and export take the suites and own sentences from the file, and start nothing', async () => {
  const dir = await appProject();
  expect(await tracewire(dir, ['check', '--strict'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('a.tripwire.yaml: valid'),
  });
  expect((await tracewire(dir, ['export'])).stdout).toContain('Wrote elsewhere/a.spec.ts');
  expect(pidsIn(dir)).toEqual([]);
});

test('the JSON Schema has every flag of run, and accepts the examples', async () => {
  const schema = JSON.parse(fs.readFileSync(path.join(inject('home'), 'dist/config.schema.json'), 'utf8'));
  const dir = workspace();
  const flags = (await tracewire(dir, ['run', '--help'])).stdout.match(/(?<=^ {2}--)[\w-]+/gm);
  const keys = flags
    .map((flag) => flag.replaceAll('-', '_'))
    .filter((key) => !['config', 'watch', 'update_screenshots'].includes(key));
  expect(Object.keys(schema.properties).sort()).toEqual([...keys, 'suites', 'use', 'web_server', 'plugins'].sort());

  await tracewire(dir, ['init']);
  const isValid = new Ajv({ allowUnionTypes: true }).compile(schema);
  const files = [dir, 'examples/shop'].map((folder) => fs.readFileSync(path.join(folder, CONFIG), 'utf8'));
  expect([IN_MANUAL, ...files, 'retires: 1'].map((text) => isValid(parse(text)))).toEqual([true, true, true, false]);
});
