import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const load = createRequire(import.meta.url);

/** The folder of the bundle's copy of playwright-core or, when this runs from source, of the installed package. */
export function playwrightDir(): string {
  // The bundler may put this module in dist/ or in dist/chunks/.
  const copy = ['./playwright-core', '../playwright-core']
    .map((place) => fileURLToPath(new URL(place, import.meta.url)))
    .find((dir) => fs.existsSync(dir));
  return copy ?? path.dirname(load.resolve('playwright-core/package.json'));
}

/** Loaded on demand, so that commands that start no browser do not pay for it. */
export function loadPlaywright(): typeof import('playwright-core') {
  return load(path.join(playwrightDir(), 'index.js'));
}
