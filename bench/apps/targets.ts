import { rmSync } from 'node:fs';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { App, Program, RunningApp } from './app.ts';

export const SUITES = path.join(import.meta.dirname, 'suites');

/** One for each suite, so that a new app needs no entry in a list. */
export const APPS: App[] = await Promise.all(
  (await fs.readdir(SUITES)).sort().map(async (file) => {
    const name = path.basename(file, '.tripwire.yaml');
    const program: Program = (await import(`./apps/${name}.ts`)).default;
    return { name, ...program };
  }),
);

export interface Target {
  app: App;
  version: string;
}

/** Reads `django` or `django@6.0`. */
export function targetOf(text: string): Target {
  const [name, wanted] = text.split('@');
  const app = APPS.find((candidate) => candidate.name === name);
  if (app && (!wanted || app.versions.includes(wanted))) return { app, version: wanted || app.versions[0] };
  const known = APPS.flatMap((each) => each.versions.map((version) => `${each.name}@${version}`));
  throw new Error(`Unknown app "${text}". Expected one of ${known.join(', ')}; the version is optional.`);
}

const dataDirs: string[] = [];
// On exit rather than after each app, so that Ctrl-C leaves nothing behind either.
process.on('exit', () => {
  for (const dir of dataDirs) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
});

/** Gives `use` the app with fresh seed data, and stops it afterwards. */
export async function withApp<T>({ app, version }: Target, use: (running: RunningApp) => Promise<T>): Promise<T> {
  const dataDir = await fs.mkdtemp(path.join(os.tmpdir(), `tracewire-${app.name}-`));
  dataDirs.push(dataDir);
  const running = await app.start(version, dataDir);
  try {
    return await use(running);
  } finally {
    await running.stop();
  }
}
