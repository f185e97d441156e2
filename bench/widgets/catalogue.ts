// Finds the tasks and the libraries by their files, so that adding one changes no other file.
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Task } from './task.ts';

/** One library's pages for one file of tasks. */
export interface PageSet {
  library: string;
  group: string;
  entry: string;
  /** Each npm package with its exact version. */
  packages: Record<string, string>;
  tasks: Task[];
}

const TASKS = path.join(import.meta.dirname, 'tasks');

/** Pairs `tasks/GROUP.ts` with `LIBRARY/GROUP.jsx`, or `.js`, for each library in the folder. */
export async function pageSetsIn(folder: string): Promise<PageSet[]> {
  const groups = (await fs.readdir(TASKS)).map((file) => path.parse(file).name);
  const sets: PageSet[] = [];
  for (const library of await fs.readdir(folder)) {
    const files = await fs.readdir(path.join(folder, library));
    const packagesIn = async (file: string): Promise<Record<string, string>> =>
      files.includes(file) ? JSON.parse(await fs.readFile(path.join(folder, library, file), 'utf8')) : {};
    for (const group of groups) {
      const entry = files.find((file) => file === `${group}.jsx` || file === `${group}.js`);
      if (!entry) continue;
      sets.push({
        library,
        group,
        entry: path.join(folder, library, entry),
        packages: { ...(await packagesIn('packages.json')), ...(await packagesIn(`${group}.packages.json`)) },
        tasks: (await import(path.join(TASKS, `${group}.ts`))).default,
      });
    }
  }
  return sets;
}
