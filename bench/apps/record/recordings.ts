import fs from 'node:fs/promises';
import path from 'node:path';
import type { Target } from '../targets.ts';
import { measure } from './measure.ts';
import { printResults, type Result } from './results.ts';

/** Measures those of the apps that have sessions, and returns whether the aim is met. */
export async function recordApps(targets: Target[], cli: string, out: string): Promise<boolean> {
  const files = await fs.readdir(path.join(import.meta.dirname, 'sessions'));
  const names = files.map((file) => path.basename(file, '.ts'));
  const results: Result[] = [];
  for (const target of targets.filter(({ app }) => names.includes(app.name))) {
    const folder = path.resolve(out, `${target.app.name}@${target.version}`, 'record');
    results.push(await measure(target, path.resolve(cli), folder));
  }
  if (results.length === 0) throw new Error(`--record has sessions only for ${names.join(', ')}.`);
  return printResults(results);
}
