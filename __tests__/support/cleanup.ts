import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { serve } from './site.ts';

const pending = [];
afterAll(() => Promise.all(pending.splice(0).map((cleanUp) => cleanUp())));

/** Runs `cleanUp` when the file's tests are over. Vitest's global `onTestFinished` mixes up tests that run side by side. */
export function afterFile(cleanUp) {
  pending.push(cleanUp);
}

/** A new folder that holds the given files. Unlike `workspace`, it needs no bundle. */
export function tempFolder(files = {}) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-test-'));
  afterFile(() => fs.rmSync(dir, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), content);
  }
  return dir;
}

/** Serves the routes until the file's tests are over. */
export async function startSite(routes) {
  const site = await serve(routes);
  afterFile(site.close);
  return site;
}
