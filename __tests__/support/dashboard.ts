import { createRequire } from 'node:module';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findBrowser } from '../../src/browser/find.ts';
import { launchSwitches } from '../../src/browser/switches.ts';
import { start } from './cli.ts';

const { source: axeSource } = createRequire(import.meta.url)('axe-core');

/** One browser for a test file. Each call of the result opens an address in a fresh context. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: await findBrowser(process.env), args: launchSwitches(false) });
  });
  afterAll(() => browser.close());
  return async (url, options) => {
    const page = await browser.newPage(options);
    const errors = [];
    const requests = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(url);
    return { page, errors, requests };
  };
}

/** What axe finds, contrast and labels included, and whether the page scrolls sideways. */
export async function flawsOf(page) {
  await page.evaluate(axeSource);
  return page.evaluate(async () => {
    const { violations } = await axe.run();
    const flaws = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
    return document.documentElement.scrollWidth > innerWidth ? [...flaws, 'it scrolls sideways'] : flaws;
  });
}

/** Serves the dashboard in `dir` until the test ends. */
export async function startDashboard(dir, args = [], env = {}) {
  const { child, output, finished } = start(dir, ['serve', '--port', '0', ...args], { env });
  const stop = () => {
    child.kill();
    return finished;
  };
  onTestFinished(stop);
  await expect.poll(() => output.stdout + output.stderr, { timeout: 30_000 }).toContain('http://127.0.0.1:');
  const [url] = /http:\S+/.exec(output.stdout);
  const get = async (path) => (await fetch(`${url}/api/${path}`)).json();
  const post = (path, body) =>
    fetch(`${url}/api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  return { url, get, post, stop };
}
