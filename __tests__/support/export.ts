import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../src/browser/find.ts';
import { launchSwitches } from '../../src/browser/switches.ts';
import { quickStart } from './cli.ts';

const MODULES = path.resolve('node_modules');

function node(dir, args, env = {}) {
  const link = path.join(dir, 'node_modules');
  if (!fs.existsSync(link)) fs.symlinkSync(MODULES, link, 'junction');
  const { PATH, HOME } = process.env;
  return new Promise((resolve) =>
    execFile(process.execPath, [...quickStart(), ...args], { cwd: dir, env: { PATH, HOME, ...env } }, (error, stdout) =>
      resolve({ code: error?.code ?? 0, stdout }),
    ),
  );
}

/** With `env`, the runner's workers connect to this one browser, which is far cheaper than launching one each. */
export async function sharedBrowser() {
  const server = await chromium.launchServer({
    executablePath: await findBrowser(process.env),
    args: launchSwitches(false),
    host: '127.0.0.1',
  });
  return { env: { PW_TEST_CONNECT_WS_ENDPOINT: server.wsEndpoint() }, close: () => server.close() };
}

/** Runs what was exported into the workspace under the real runner. Gives each test's outcome by its title. */
export async function playwright(dir, env, args = []) {
  const results = fs.mkdtempSync(path.join(dir, 'results-'));
  const { code, stdout } = await node(
    path.join(dir, 'artifacts'),
    [path.join(MODULES, '@playwright/test/cli.js'), 'test', '--reporter=json', '--output', results, ...args],
    { TRACEWIRE_BROWSER_PATH: await findBrowser(process.env), ...env },
  );
  const { suites, errors } = JSON.parse(stdout);
  if (errors.length > 0) throw new Error(errors[0].message);
  const specs = suites.flatMap((file) => file.suites.flatMap((suite) => suite.specs));
  const outcomes = specs.map(({ title, tests }) => {
    const [{ status, steps = [], error }] = tests[0].results;
    const failed = steps.find((step) => step.error);
    const message = error?.message;
    return [title, { status, at: failed?.title, error: message && stripVTControlCharacters(message) }];
  });
  return { code, tests: Object.fromEntries(outcomes) };
}

export async function typeErrors(dir) {
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--types', 'node', '--module', 'preserve'];
  const out = path.join(dir, 'artifacts');
  const files = fs.readdirSync(out).filter((file) => file.endsWith('.ts'));
  const { code, stdout } = await node(out, [path.join(MODULES, 'typescript/bin/tsc'), ...options, ...files]);
  return code === 0 ? '' : `exit ${code}: ${stdout}`;
}
