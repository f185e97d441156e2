import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withApp } from '../../src/pipeline-app.ts';
import { resolveSettings } from '../../src/pipeline-settings.ts';
import { Redactor } from '../../src/shared/redact.ts';
import { serve } from '../support/site.ts';
import { APP, freeUrl, livingIn, pidsIn } from '../support/web-server.ts';

async function project({ env = {}, ...server } = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'web-server-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, 'app.cjs'), APP);
  const url = server.url ?? (await freeUrl());
  const webServer = { command: `node app.cjs ${url}`, url, folder, timeoutMs: 20_000, ...server };
  const settings = resolveSettings({ app: { url, webServer } }, { PATH: process.env.PATH, ...env });
  const warnings = [];
  const context = { redactor: new Redactor(), signal: new AbortController().signal, warn: (one) => warnings.push(one) };
  return { folder, url, warnings, during: (work) => withApp(settings, context, work) };
}

test('after an exception, children that ignore SIGTERM or left the group are ended, and the output is deleted', async () => {
  const { folder, during } = await project({ env: { STUBBORN: '1' } });
  let log = '';
  const work = async (logs) => {
    log = logs.path;
    expect([livingIn(folder).length, fs.existsSync(log)]).toEqual([3, true]);
    throw new Error('a bug');
  };
  await expect(during(work)).rejects.toThrow('a bug');
  expect([livingIn(folder), fs.existsSync(log)]).toEqual([[], false]);
}, 30_000);

test("the app gets none of Tracewire's credentials, and LOG_BACKEND wins over its output", async () => {
  const own = { GITHUB_TOKEN: 'a1', JIRA_TOKEN: 'b2', OPENAI_API_KEY: 'c3', INPUT_HEADERS: 'd4', LOG_HTTP_TOKEN: 'e5' };
  const logs = { LOG_BACKEND: 'http', LOG_HTTP_URL: 'http://logs.test/{trace_id}' };
  const { folder, during } = await project({ env: { ...own, ...logs, GITHUB_ACTIONS: 'true', DB_PASSWORD: 'f6' } });
  expect(await during(async ({ name }) => name)).toBe('http');
  const seen = JSON.parse(fs.readFileSync(path.join(folder, 'env.json'), 'utf8'));
  expect([seen.DB_PASSWORD, Object.keys(own).filter((name) => name in seen)]).toEqual(['f6', []]);
}, 30_000);

test.each([
  ['echo "got $DB_PASSWORD" >&2; exit 7', 20_000, /exited with code 7 before .* answered.*\| got \[redacted\]$/s],
  ['sleep 30', 200, /did not answer at .* within 0.2 s .* It printed nothing/],
])('%s does not come up', async (command, timeoutMs, message) => {
  const { during } = await project({ command, timeoutMs, env: { DB_PASSWORD: 'correct-horse' } });
  await expect(during(async () => 'ran')).rejects.toThrow(message);
});

test('an app that exits during the run gives a warning', async () => {
  const { folder, during, warnings } = await project();
  await during(async () => {
    for (const pid of pidsIn(folder)) process.kill(Number(pid));
    await vi.waitFor(() => expect(livingIn(folder)).toEqual([]), 10_000);
    await new Promise((resolve) => setTimeout(resolve, 500));
  });
  expect(warnings).toEqual([expect.stringMatching(/during the run.*starting with/s)]);
}, 30_000);

test('a server that is already running is used, except in CI', async () => {
  const site = await serve({ '/': 'up' });
  onTestFinished(site.close);
  const local = await project({ url: site.url });
  expect([await local.during(async (logs) => logs), pidsIn(local.folder)]).toEqual([undefined, []]);
  const inCi = await project({ url: site.url, env: { CI: 'true' } });
  await expect(inCi.during(async () => 'ran')).rejects.toThrow('already listens');
});
