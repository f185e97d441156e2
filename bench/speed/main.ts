// Whole process against whole process: Tracewire and hand-written Playwright, then Tracewire at two sizes.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { findBrowser } from '../../src/browser/find.ts';
import { median } from '../median.ts';
import { startSite } from './site.ts';
import { customer, formSteps, playwrightTestFor, ROUNDS, suiteFor } from './work.ts';

const TARGETS = [
  { rows: 200, ratio: 0.8 },
  { rows: 2000, ratio: 0.55 },
];
const MOST_MEGABYTES = 400;
const MOST_GROWTH = 11;

const root = path.resolve(import.meta.dirname, '../..');
const { values: options } = parseArgs({
  options: {
    pairs: { type: 'string', default: '5' },
    only: { type: 'string' },
    cli: { type: 'string', default: path.join(root, 'dist/cli.js') },
  },
});
// Under the project, so that the Playwright test finds its package.
const dir = path.join(root, '.cache/speed');
const browser = await findBrowser(process.env);
const env = { PATH: process.env.PATH, HOME: process.env.HOME, TRACEWIRE_BROWSER_PATH: browser };

async function seconds(args: string[]): Promise<number> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { cwd: dir, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'exit')]);
  assert.equal(code, 0, Buffer.concat(output).toString());
  return (performance.now() - startedAt) / 1000;
}

/** Cold: nothing is left of an earlier run. */
function tracewire(nodeFlags: string[] = []): Promise<number> {
  fs.rmSync(path.join(dir, '.tracewire'), { recursive: true, force: true });
  return seconds([...nodeFlags, path.resolve(options.cli), 'run', 'form.yaml', '--retries', '0', '--workers', '1']);
}

async function againstPlaywright({ rows, ratio }: (typeof TARGETS)[number]): Promise<boolean> {
  const site = await startSite(rows);
  fs.writeFileSync(path.join(dir, 'form.yaml'), suiteFor(site.url));
  fs.writeFileSync(path.join(dir, 'form.spec.js'), playwrightTestFor(site.url));
  const config = {
    reporter: 'line',
    outputDir: 'results',
    timeout: 120_000,
    use: { launchOptions: { executablePath: browser } },
  };
  fs.writeFileSync(path.join(dir, 'playwright.config.js'), `export default ${JSON.stringify(config)};`);
  const runners = [
    tracewire,
    (): Promise<number> => seconds([path.join(root, 'node_modules/@playwright/test/cli.js'), 'test']),
  ];
  const times: number[][] = [[], []];
  // The first pair only warms the disk cache. Who goes first alternates.
  for (let pair = 0; pair <= Number(options.pairs); pair++) {
    for (const side of pair % 2 ? [0, 1] : [1, 0]) {
      const time = (await runners[side]?.()) as number;
      assert.deepEqual(
        site.saved.splice(0),
        Array.from({ length: ROUNDS }, (_, round) => customer(round)),
      );
      if (pair > 0) times[side]?.push(time);
    }
  }
  site.close();
  const [ours = [], theirs = []] = times;
  const ratios = ours.map((time, pair) => time / (theirs[pair] as number));
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  console.log(
    `${rows} rows: Tracewire ${median(ours).toFixed(2)} s, Playwright ${median(theirs).toFixed(2)} s, ratio ${median(ratios).toFixed(2)} (${range}; at most ${ratio})`,
  );
  return median(ratios) <= ratio;
}

async function atScale(): Promise<boolean> {
  const site = await startSite(200);
  const peakFile = path.join(dir, 'peak.cjs');
  fs.writeFileSync(
    peakFile,
    "process.on('exit', () => require('node:fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));",
  );
  const results: { time: number; megabytes: number }[] = [];
  for (const count of [50, 500]) {
    const cases = Array.from({ length: count }, (_, index) => ({
      id: `case-${index}`,
      steps: [
        'Open /',
        ...[2, 9].map((step) => formSteps(index)[step]?.sentence),
        `Expect 'Saved ${customer(index).Email}'`,
      ],
    }));
    fs.writeFileSync(path.join(dir, 'form.yaml'), JSON.stringify({ base_url: site.url, cases }));
    const time = await tracewire(['--require', peakFile]);
    assert.equal(site.saved.splice(0).length, count);
    const megabytes = Number(fs.readFileSync(path.join(dir, 'peak'), 'utf8')) / 1024;
    console.log(`${count} cases: ${time.toFixed(1)} s, at most ${megabytes.toFixed(0)} MB in the Node process`);
    results.push({ time, megabytes });
  }
  site.close();
  const growth = (results[1]?.time ?? 0) / (results[0]?.time ?? 0);
  console.log(`500 cases cost ${growth.toFixed(1)} times what 50 do`);
  return growth <= MOST_GROWTH && results.every(({ megabytes }) => megabytes < MOST_MEGABYTES);
}

fs.rmSync(dir, { recursive: true, force: true });
fs.mkdirSync(dir, { recursive: true });
const verdicts: boolean[] = [];
if (options.only !== 'scale') for (const target of TARGETS) verdicts.push(await againstPlaywright(target));
if (options.only !== 'playwright') verdicts.push(await atScale());
process.exitCode = verdicts.every(Boolean) ? 0 : 1;
