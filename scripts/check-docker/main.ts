// Lints Tracewire's Dockerfile and an exported one, then runs their commands on the example shop, outside a container.
// It takes the committed bundle, or the one in the folder given as the first argument.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startShop } from '../../examples/shop/shop.ts';
import manifest from '../../package.json';
import { findBrowser } from '../../src/browser/find.ts';
import { lint } from './lint.ts';
import { build, type Image, run } from './rehearsal.ts';

const ROOT = path.resolve(import.meta.dirname, '../..');
const SUITE = 'checkout.tripwire.yaml';
const BASE_IMAGE = `mcr.microsoft.com/playwright:v${manifest.devDependencies['playwright-core']}-noble`;

const [bundle = path.join(ROOT, 'dist')] = process.argv.slice(2);
const { PATH, HOME } = process.env;
// This machine's browser stands for the base image's.
const env = { PATH, HOME, TRACEWIRE_BROWSER_PATH: await findBrowser(process.env) };
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-docker-'));
const buggy = await startShop({ port: 0, bug: true, log: () => {} });
const fixed = await startShop({ port: 0, bug: false, log: () => {} });

function imageOf(name: string, context: string): Image {
  console.log(`\nThe Dockerfile of ${name}`);
  lint(path.join(context, 'Dockerfile'));
  const root = fs.mkdtempSync(path.join(scratch, 'image-'));
  fs.mkdirSync(path.join(root, 'tmp'));
  const image = build(context, root, env);
  assert.equal(image.from, BASE_IMAGE, 'the base image must have the browser of this Playwright version');
  return image;
}

try {
  const context = path.join(scratch, 'context');
  fs.cpSync(bundle, path.join(context, 'dist'), { recursive: true });
  for (const file of ['Dockerfile', '.dockerignore', 'package.json', 'LICENSE'])
    fs.copyFileSync(path.join(ROOT, file), path.join(context, file));

  const tracewire = imageOf('Tracewire', context);
  fs.copyFileSync(path.join(ROOT, 'examples/shop', SUITE), path.join(tracewire.workdir, SUITE));
  const runOn = (url: string): string[] => ['run', SUITE, '--base-url', url, '--timeout', '5', '--retries', '0'];
  assert.equal(await run(tracewire), 0, 'the default command works');
  assert.equal(await run(tracewire, runOn(buggy.url)), 1, 'the suite fails on the buggy shop');
  assert.equal(await run(tracewire, runOn(fixed.url)), 0, 'the suite passes on the fixed shop');
  assert.equal(await run(tracewire, ['export', SUITE, '--out', 'exported']), 0, 'the suite is exported');

  const exported = imageOf('an exported test', path.join(tracewire.workdir, 'exported'));
  const testOn = (url: string): Promise<number | null> =>
    run(exported, exported.cmd, { BASE_URL: url, STEP_TIMEOUT: '5' });
  assert.equal(await testOn(buggy.url), 1, 'the exported test fails on the buggy shop');
  assert.equal(await testOn(fixed.url), 0, 'the exported test passes on the fixed shop');
  console.log('\nBoth Dockerfiles pass the linter, and their commands tell the buggy shop from the fixed one.');
} finally {
  buggy.close();
  fixed.close();
  fs.rmSync(scratch, { recursive: true, force: true });
}
