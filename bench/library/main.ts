// The library against plain Playwright while every selector works: the same calls on the same page, in alternating pairs.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../src/browser/find.ts';
import { median } from '../median.ts';
import { type Driver, plain, startSite, WORKLOADS, type Workload } from './work.ts';

const MOST = 1.2;
const ROWS = [200, 2000];

const { values: options } = parseArgs({
  options: {
    pairs: { type: 'string', default: '9' },
    library: { type: 'string', default: path.resolve(import.meta.dirname, '../../dist/index.js') },
  },
});
const state = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-bench-'));
Object.assign(process.env, { TRACEWIRE_STATE: state, TRACEWIRE_MODEL: 'none' });
const library: Driver = await import(pathToFileURL(options.library).href);
const browser = await chromium.launch({ executablePath: await findBrowser(process.env) });

/** The first loading of the page is not timed. Each turn has a new context, as a test has. */
async function milliseconds(driver: Driver, workload: Workload, url: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(url);
  // Playwright loads its own script into a page on first use, and the browser is still painting.
  await page.locator('h1').hover();
  const startedAt = performance.now();
  await workload.run(driver, page);
  const time = performance.now() - startedAt;
  assert.equal(await page.locator('output').textContent(), workload.result);
  await page.close();
  return time;
}

async function compare(workload: Workload, url: string): Promise<number> {
  const pairs: [number, number][] = [];
  for (let pair = 0; pair <= Number(options.pairs); pair++) {
    const times: [number, number] = [0, 0];
    for (const side of pair % 2 ? [0, 1] : [1, 0])
      times[side] = await milliseconds(side ? plain : library, workload, url);
    pairs.push(times);
  }
  // The first pair loads the library and writes the memory.
  const warm = pairs.slice(1);
  const ratios = warm.map(([ours, theirs]) => ours / theirs);
  const [ours, theirs] = [0, 1].map((side) => median(warm.map((times) => times[side] as number)).toFixed(0));
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  console.log(`  ${workload.name}: ${ours} ms against ${theirs} ms, ratio ${median(ratios).toFixed(2)} (${range})`);
  return median(ratios);
}

const ratios: number[] = [];
for (const rows of ROWS) {
  console.log(`A form above ${rows} rows (at most ${MOST})`);
  const site = await startSite(rows);
  for (const workload of WORKLOADS) ratios.push(await compare(workload, site.url));
  site.close();
}
await browser.close();
assert.ok(fs.readdirSync(path.join(state, 'memory/library')).length > 0, 'the library remembered nothing');
fs.rmSync(state, { recursive: true });
process.exitCode = ratios.every((ratio) => ratio <= MOST) ? 0 : 1;
