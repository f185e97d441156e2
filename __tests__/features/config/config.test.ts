import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openProject } from '../../../src/apps/project.ts';
import { forBugReport } from '../../../src/features/reproduce/options.ts';
import { resolveSettings } from '../../../src/pipeline-settings.ts';

async function open(text, given = {}, env = {}) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'config-'));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  fs.writeFileSync(path.join(dir, 'c.yaml'), text);
  fs.writeFileSync(path.join(dir, 'plugin.mjs'), 'export default { sentences: { Seed() {} } };');
  return { dir, ...(await openProject([], { ...given, config: path.join(dir, 'c.yaml') }, env)) };
}

const SERVER = 'web_server: { command: start, url: "http://app.test/health" }\n';

test.each([
  ['timeout: 3\nretires: 2', "c.yaml:2: unknown key 'retires'; did you mean 'retries'?"],
  ['base-url: http://app.test', "c.yaml:1: unknown key 'base-url'; did you mean 'base_url'?"],
  ['\nretries: many', "c.yaml:2: retries is 'many'; expected a whole number from 0 to 10"],
  ['model_timeout: 0', "c.yaml:1: model_timeout is '0'"],
  ['model: gpt', "c.yaml:1: model is 'gpt'"],
  ['file_issues: [local, jura]', "c.yaml:1: file_issues is 'local,jura'"],
  ['base_url: localhost', "c.yaml:1: base_url is 'localhost'"],
  ['trace: perhaps', "c.yaml:1: 'trace' must be true or false"],
  ['header: ["A: ${KEY}"]', "c.yaml:1: 'header' cannot use variables"],
  ['use:\n  - c.yaml\n  - gone.yaml', "c.yaml:3: there is no 'gone.yaml'"],
  ['web_server:\n  command: x\n  url: localhost:3000', "c.yaml:3: 'url' must be an address"],
  ['web_server:\n  url: http://app.test', "c.yaml:1: 'command' is missing"],
  ['web_server:\n  url: http://app.test\n  command: npm\u00a0start', "c.yaml:3: 'command' has a non-breaking space"],
  ['allow_code: true', "c.yaml:1: unknown key 'allow_code'"],
])('%j is refused', async (text, message) => {
  await expect(open(text)).rejects.toThrow(message);
});

test('a file of comments sets nothing', async () => {
  expect((await open('# retries: 3\n')).settings).toMatchObject({ retries: 1, out: 'artifacts' });
});

test("paths start at the file's folder", async () => {
  const { dir, patterns, settings } = await open(`${SERVER}suites: [., "*.yaml"]\nuse: c.yaml\nout: o\nstate: s`);
  const places = [...patterns, ...settings.use, settings.out, settings.state, settings.webServer.folder];
  expect(places.map((place) => path.relative(dir, place))).toEqual(['', '*.yaml', 'c.yaml', 'o', 's', '']);
});

test('a flag wins over the environment, which wins over the file', async () => {
  const text = 'model: ollama:file\nfile_issues: local\nno_heal: true\ntag: [a, b]\nheader:\n  - X-Team: qa';
  const env = { TRACEWIRE_MODEL: 'ollama:env', FILE_ISSUES: 'none' };
  const flags = { model: 'ollama:flag', fileIssues: 'local', heal: true, tag: ['c'] };
  const read = ({ settings: one }) => [one.model.name, one.filing.trackers.length, one.heal, one.selection.tags];
  expect(read(await open(text))).toEqual(['file', 1, false, ['a', 'b']]);
  expect(read(await open(text, {}, env))).toEqual(['env', 0, false, ['a', 'b']]);
  expect(read(await open(text, flags, env))).toEqual(['flag', 1, true, ['c']]);
  expect((await open(text)).settings.headers).toEqual({ 'x-team': 'qa' });
});

test.each([
  [SERVER, undefined, 'http://app.test/health', true],
  [SERVER, 'http://flag.test', 'http://flag.test', false],
  [`${SERVER}base_url: http://app.test/shop`, undefined, 'http://app.test/shop', true],
  [`${SERVER}base_url: http://other.test`, undefined, 'http://app.test/health', true],
  ['base_url: http://other.test', undefined, 'http://other.test', false],
])('%j with --base-url %s tests %s', async (text, baseUrl, tested, isStarted) => {
  const { settings } = await open(text, { baseUrl });
  expect([settings.baseUrl, Boolean(settings.webServer)]).toEqual([tested, isStarted]);
});

test('a bug report gets no plug-in, own sentence or choice of cases', async () => {
  const { options, settings } = await open('plugins: plugin.mjs\nuse: c.yaml\ntag: a');
  expect(settings.plugins).toHaveLength(1);
  expect(resolveSettings(forBugReport(options, []), {})).toMatchObject({
    plugins: undefined,
    use: undefined,
    selection: { tags: [] },
  });
});
