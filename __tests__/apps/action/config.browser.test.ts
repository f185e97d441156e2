import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { repository, runAction } from '../../support/action.ts';
import { serve } from '../../support/site.ts';
import { APP, freeUrl, livingIn, pidsIn } from '../../support/web-server.ts';

const url = await freeUrl();
const SERVER = `web_server: { command: node app.cjs ${url}, url: "${url}" }`;
const files = (config) => ({
  'tracewire.config.yaml': `suites: [a.tripwire.yaml]\n${config}`,
  'a.tripwire.yaml': `cases: [{ id: a, steps: ["Expect 'Started'"] }]`,
  'app.cjs': APP,
  'plugin.mjs':
    "import fs from 'node:fs'; fs.writeFileSync('imported', ''); export default { sentences: { Seed() {} } };",
});
const has = ({ dir }, file) => fs.existsSync(path.join(dir, file));

test.each([
  ['plugins: [plugin.mjs]', { 'base-url': url }, "'plugins' would run code"],
  [SERVER, {}, "'web_server' would run code"],
  ['out: ../elsewhere', {}, "'out' must stay inside the checkout"],
  ['state: .git/hooks', {}, "'state' must stay inside the checkout"],
  [`base_url: ${url}`, { headers: 'X-Key: hush-hush' }, 'secret headers are not sent'],
])('without allow-code, %s fails the step', async (config, inputs, message) => {
  const run = await runAction(files(config), { inputs });
  expect(run.stdout).toMatch(new RegExp(`::error .*tracewire.config.yaml:2: .*${message}.*allow-code: true`));
  expect([run.code, has(run, 'imported'), pidsIn(run.dir)]).toEqual([3, false, []]);
});

test("with allow-code the app and plug-ins run, and action.yml's defaults do not win", async () => {
  const config = `${SERVER}\nplugins: [plugin.mjs]\nout: results`;
  const run = await runAction(files(config), { inputs: { suite: '', 'allow-code': 'true' } });
  expect([run.code, run.outputs.report, has(run, 'imported')], run.stdout).toEqual([0, 'results/report.json', true]);
  expect([pidsIn(run.dir).length, livingIn(run.dir)]).toEqual([3, []]);
  expect(fs.readFileSync(path.join(run.dir, 'env.json'), 'utf8')).not.toContain(run.github.env.GITHUB_TOKEN);
});

test('a preview wins over the file, whose trace is ignored', async () => {
  const site = await serve({ '/': '<h1>Preview</h1>' });
  onTestFinished(site.close);
  const event = {
    repository,
    deployment: { sha: 'a'.repeat(40), ref: 'main', environment: 'Preview' },
    deployment_status: { state: 'success', environment_url: site.url },
  };
  const config = `${SERVER}\nbase_url: ${url}\ntrace: true\nfile_issues: none`;
  const run = await runAction(files(config), { event, eventName: 'deployment_status', inputs: { timeout: '1' } });
  expect([run.code, run.outputs.url, run.outputs.issues, pidsIn(run.dir)]).toEqual([1, site.url, '[]', []]);
  expect(run.stdout).toContain("tracewire.config.yaml:4: 'trace' is ignored");
  expect(has(run, 'artifacts/traces')).toBe(false);
});
