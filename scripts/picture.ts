// Draws docs/images/run.png from what dist/cli.js prints on the example shop with its bug on.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { startShop } from '../examples/shop/shop.ts';
import { findBrowser } from '../src/browser/find.ts';
import { loadPlaywright } from '../src/shared/playwright.ts';

const ROOT = path.resolve(import.meta.dirname, '..');
const SUITE = 'checkout.tripwire.yaml';

/** By the number in the terminal's escape sequence. Any other number ends the latest style. */
const STYLES: Record<string, string> = {
  1: 'font-weight: bold',
  2: 'color: #8b949e',
  31: 'color: #ff7b72',
  32: 'color: #56d364',
  33: 'color: #e3b341',
  35: 'color: #d2a8ff',
};

async function captureRun(browserPath: string): Promise<string> {
  const dir = await fs.mkdtemp(path.join(os.tmpdir(), 'tracewire-picture-'));
  const shop = await startShop({ port: 0, bug: true, log: () => {} });
  try {
    await fs.copyFile(path.join(ROOT, 'examples/shop', SUITE), path.join(dir, SUITE));
    const args = ['run', SUITE, '--base-url', shop.url];
    const cli = spawn(process.execPath, [path.join(ROOT, 'dist/cli.js'), ...args], {
      cwd: dir,
      env: { PATH: process.env.PATH, TRACEWIRE_BROWSER_PATH: browserPath, FORCE_COLOR: '1' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [output, [exitCode]] = await Promise.all([text(cli.stdout), once(cli, 'close')]);
    assert.equal(exitCode, 1, output);
    return `$ tracewire ${args.join(' ')}\n${output.trimEnd()}`;
  } finally {
    shop.close();
    await fs.rm(dir, { recursive: true, force: true });
  }
}

function toHtml(output: string): string {
  const [plain, ...styled] = output.replaceAll('&', '&amp;').replaceAll('<', '&lt;').split('\x1b[');
  const spans = styled.map((part) =>
    part.replace(/^(\d+)m/, (_sequence, code: string) => (STYLES[code] ? `<span style="${STYLES[code]}">` : '</span>')),
  );
  return `<!doctype html><meta charset="utf-8">
    <pre style="width: 108ch; margin: 0; padding: 24px; border-radius: 10px; background: #0d1117; color: #e6edf3;
      font: 14px/1.45 'DejaVu Sans Mono', Menlo, Consolas, monospace; white-space: pre-wrap">${plain}${spans.join('')}</pre>`;
}

const executablePath = await findBrowser(process.env);
assert.ok(executablePath, "No browser was found; run 'node scripts/setup.mjs'");
const html = toHtml(await captureRun(executablePath));
const browser = await loadPlaywright().chromium.launch({ executablePath });
const page = await browser.newPage({ deviceScaleFactor: 2 });
await page.setContent(html);
await page.locator('pre').screenshot({ path: path.join(ROOT, 'docs/images/run.png'), omitBackground: true });
await browser.close();
