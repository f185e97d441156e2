// Draws docs/images/report.png and dashboard.png from real runs of the example shop.
// Optional arguments: another bundle's folder, and another folder for the pictures.
import assert from 'node:assert/strict';
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { startShop } from '../examples/shop/shop.ts';
import { findBrowser } from '../src/browser/find.ts';
import { loadPlaywright } from '../src/shared/playwright.ts';

const ROOT = path.resolve(import.meta.dirname, '..');
const [bundle = path.join(ROOT, 'dist'), images = path.join(ROOT, 'docs/images')] = process.argv.slice(2);
const SUITE = 'examples/shop/checkout.tripwire.yaml';
const HAS_BUG = [false, false, false, true, true, false, false, true];

const executablePath = await findBrowser(process.env);
assert.ok(executablePath, "No browser was found; run 'node scripts/setup.mjs'");
const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-picture-'));

function tracewire(...args: string[]): ChildProcessByStdio<null, Readable, null> {
  const { PATH, XDG_DATA_HOME } = process.env;
  return spawn(process.execPath, [path.resolve(bundle, 'cli.js'), ...args], {
    cwd: dir,
    env: {
      PATH,
      XDG_DATA_HOME,
      TRACEWIRE_BROWSER_PATH: executablePath,
      LOG_BACKEND: 'file',
      LOG_FILE: 'shop.log',
      GIT_BRANCH: 'main',
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

async function runShop(bug: boolean): Promise<void> {
  // The shop's stack traces name this checkout, and a picture should not.
  const log = (line: string): void =>
    fs.appendFileSync(path.join(dir, 'shop.log'), `${line.replaceAll(ROOT, '/app')}\n`);
  const shop = await startShop({ port: 0, bug, log });
  try {
    const cli = tracewire('run', SUITE, '--base-url', shop.url, '--timeout', '5');
    cli.stdout.resume();
    assert.deepEqual(await once(cli, 'close'), [bug ? 1 : 0, null]);
  } finally {
    shop.close();
  }
}

fs.cpSync(path.join(ROOT, 'examples/shop'), path.join(dir, 'examples/shop'), { recursive: true });
const dashboard = tracewire('serve', '--port', '0');
const greeting = once(dashboard.stdout, 'data');
const browser = await loadPlaywright().chromium.launch({ executablePath });
try {
  for (const bug of HAS_BUG) await runShop(bug);
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, deviceScaleFactor: 1.5 });

  await page.goto(pathToFileURL(path.join(dir, 'artifacts/report.html')).href);
  await page.getByText('GeoLookupError').first().waitFor();
  await page.screenshot({ path: path.join(images, 'report.png'), fullPage: true });

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${/http:\S+/.exec(String(await greeting))}/#/runs`);
  await page.getByRole('table').waitFor();
  await page.screenshot({ path: path.join(images, 'dashboard.png'), fullPage: true });
} finally {
  dashboard.kill();
  await browser.close();
  fs.rmSync(dir, { recursive: true, force: true });
}
