// Counts the false alarms of screenshot checks on an unchanged page, and the changes to a button that they catch.
import { once } from 'node:events';
import fs from 'node:fs/promises';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import type { CaseResult } from '../../src/results/report.ts';
import { runSuite } from '../apps/cli.ts';
import { median } from '../median.ts';
import { CHANGES, IMAGE, pageOf } from './page.ts';

const LONGEST_DELAY_MS = 400;
const PAGES = { small: 3, large: 200 };

const { cli, font, runs, only } = new Command()
  .option('--cli <file>', 'the build to measure', 'dist/cli.js')
  .option('--font <file>', 'served as the web font', '/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf')
  .option('--runs <n>', 'of each unchanged page', '50')
  .option('--only <page>', 'small or large')
  .parse()
  .opts<{ cli: string; font: string; runs: string; only?: string }>();

const fontBytes = await fs.readFile(font);
const server = http.createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
  if (pathname === '/') {
    const html = pageOf(Number(searchParams.get('rows')), Object.values(CHANGES)[Number(searchParams.get('change'))]);
    return void response.writeHead(200, { 'content-type': 'text/html' }).end(html);
  }
  await sleep(Math.random() * LONGEST_DELAY_MS);
  if (pathname === '/font') response.end(fontBytes);
  else response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(IMAGE);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'screenshots-'));
const out = path.join(folder, 'out');

/** One case for each change, in a browser session of its own. The change -1 is none. */
async function run(name: string, rows: number, changes: number[]): Promise<CaseResult[]> {
  const cases = changes.map((change, at) => ({
    id: `case-${at}`,
    // A page that differs is looked at until the time is up.
    timeout: change < 0 ? undefined : 5,
    steps: [`Open /?rows=${rows}&change=${change}`, 'Click Note'],
    expect: [{ check: { kind: 'screenshot', name, mask: ['.time'] } }],
  }));
  const suite = path.join(folder, 'page.tripwire.yaml');
  await fs.writeFile(suite, JSON.stringify({ isolation: 'case', cases }));
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const report = await runSuite({ cli: path.resolve(cli), suite, baseUrl, out });
  return report.suites.flatMap(({ cases }) => cases);
}

for (const [name, rows] of Object.entries(PAGES).filter(([page]) => (only ?? page) === page)) {
  await run(name, rows, [-1]);
  await fs.cp(path.join(out, 'baselines'), folder, { recursive: true });
  const unchanged = await run(name, rows, Array<number>(Number(runs)).fill(-1));
  const alarms = unchanged.flatMap(({ failures }) => failures.map(({ observed }) => observed));
  const ms = median(unchanged.map(({ duration_ms }) => duration_ms));
  console.log(`The ${name} page: ${alarms.length} alarms in ${unchanged.length} runs, median ${ms} ms`, ...alarms);
  const changed = await run(name, rows, [...Object.keys(CHANGES).keys()]);
  for (const [at, change] of Object.keys(CHANGES).entries())
    console.log(`  ${change}: ${changed[at]?.status}, ${changed[at]?.failures[0]?.observed ?? 'not caught'}`);
}
server.close();
console.log(`The baselines and the last report are in ${folder}`);
