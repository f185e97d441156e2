import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { freePort, LOOPBACK } from '../../bench/apps/http.ts';
import { CACHE, fromCondaForge } from '../../bench/apps/install.ts';
import { cleanEnv, launch, run, startServer } from '../../bench/apps/process.ts';

const APP = path.join(import.meta.dirname, 'app');
const INDEX = 'ss4o_logs-shop-check';
const PACKAGES = [
  'api@1.10.0',
  'instrumentation-http@0.301.2',
  'sdk-logs@3.1.1',
  'sdk-node@0.301.2',
  'sdk-trace@3.1.1',
];

async function installSdk(): Promise<string> {
  const prefix = path.join(CACHE, `opentelemetry-${PACKAGES.map((spec) => spec.split('@')[1]).join('-')}`);
  if (!existsSync(path.join(prefix, 'package-lock.json'))) {
    const specs = PACKAGES.map((spec) => `@opentelemetry/${spec}`);
    await run('npm', ['install', '--prefix', prefix, '--no-audit', '--no-fund', '--ignore-scripts', ...specs]);
  }
  return path.join(prefix, 'node_modules');
}

async function startApp(openSearchUrl: string): Promise<{ url: string; stop: () => Promise<void> }> {
  // The SDK needs a newer Node than Tracewire does.
  const node = path.join(await fromCondaForge('nodejs', '24'), 'bin/node');
  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  const env = { NODE_PATH: await installSdk(), PORT: `${port}`, LOG_INDEX_URL: `${openSearchUrl}/${INDEX}` };
  return { url, stop: await startServer(node, ['--require', './telemetry.cjs', 'server.cjs'], { cwd: APP, env }, url) };
}

async function countLogged(openSearchUrl: string, word: string): Promise<number> {
  const response = await fetch(`${openSearchUrl}/${INDEX}/_count?q=${word}`);
  return (await response.json()).count;
}

/** From a wrong currency on the page, through the OpenTelemetry SDK and OpenSearch, to the line that threw. */
export async function checkStory(cli: string, openSearchUrl: string, scratch: string): Promise<void> {
  const app = await startApp(openSearchUrl);
  const env = cleanEnv({
    LOG_BACKEND: 'opensearch',
    ELASTICSEARCH_URL: openSearchUrl,
    ELASTICSEARCH_INDEX: 'ss4o_logs-*',
    TRACEWIRE_BROWSER_PATH: process.env.TRACEWIRE_BROWSER_PATH,
    PLAYWRIGHT_BROWSERS_PATH: process.env.PLAYWRIGHT_BROWSERS_PATH,
  });
  const folders = ['--out', path.join(scratch, 'out'), '--state', scratch];
  const args = [cli, 'run', 'checkout.tripwire.yaml', '--base-url', app.url, '--timeout', '3', ...folders];
  const { code, stdout, stderr } = await launch(process.execPath, args, { cwd: APP, env }).ended.finally(app.stop);
  console.log(stdout + stderr);
  assert.equal(code, 1, 'the run should fail');

  const report = JSON.parse(await fs.readFile(path.join(scratch, 'out/report.json'), 'utf8'));
  const [failure] = report.suites[0].cases[0].failures;
  assert.equal(failure.request.status, 200);
  assert.match(failure.diagnosis?.server_error ?? '', /GeoLookupError/);

  const issue = await fs.readFile(path.join(scratch, 'issues/1.md'), 'utf8');
  const source = await fs.readFile(path.join(APP, 'server.cjs'), 'utf8');
  const place = `server.cjs:${source.split('\n').findIndex((line) => line.includes('throw new GeoLookupError')) + 1}`;
  assert.match(issue, /GeoLookupError/);
  assert.ok(issue.includes(place), `the issue should name ${place}`);
  assert.ok((await countLogged(openSearchUrl, 'MailQuotaError')) > 0, 'the unrelated error should be in the index');
  assert.doesNotMatch(issue, /MailQuotaError|newsletter/);
  console.log(`The issue names GeoLookupError at ${place}, and not the other request's MailQuotaError`);
}
