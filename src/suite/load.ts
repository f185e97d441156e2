import fs from 'node:fs/promises';
import path from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { messageOf, type Problem, SuiteError, UsageError } from '../errors.ts';
import { buildSuite, type Surroundings } from './build.ts';
import { LIMITS } from './limits.ts';
import { Source } from './source.ts';
import type { Suite } from './types.ts';

const SUITE_FILES = '**/*.tripwire.{yaml,yml}';

/** The suites that the files, folders and globs name. Mistakes in all of them are reported together. */
export async function loadSuites(patterns: string[], surroundings: Surroundings): Promise<Suite[]> {
  const files = new Set((await Promise.all(patterns.map(filesFor))).flat().map(displayPath));
  const suites = new Map<string, Suite>();
  const problems: Problem[] = [];
  for (const file of files) {
    try {
      const source = await readSource(file);
      const suite = buildSuite(source, surroundings);
      const twin = suites.get(suite.id);
      if (twin) {
        const message = `${twin.file} also has the id '${suite.id}'; give one of them an 'id' of its own`;
        problems.push({ file, line: source.lineOf(['id']), message });
      } else suites.set(suite.id, suite);
    } catch (error) {
      if (!(error instanceof SuiteError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new SuiteError(problems);
  return [...suites.values()];
}

async function filesFor(pattern: string): Promise<string[]> {
  const stats = await fs.stat(pattern).catch(() => undefined);
  if (stats && !stats.isDirectory()) return [pattern];
  if (!stats && !isDynamicPattern(pattern)) throw new UsageError(`there is no file or folder '${pattern}'`);
  const options = { absolute: true, ignore: ['**/node_modules/**'], expandDirectories: false };
  const found = await (stats ? glob(SUITE_FILES, { ...options, cwd: pattern }) : glob(pattern, options));
  if (found.length > 0) return found.sort();
  throw new UsageError(stats ? `the folder '${pattern}' has no *.tripwire.yaml file` : `no file matches '${pattern}'`);
}

function displayPath(file: string): string {
  return path.relative('.', file).replaceAll(path.sep, '/');
}

async function readSource(file: string): Promise<Source> {
  const refusal = (message: string): SuiteError => new SuiteError([{ file, line: 1, message }]);
  let text: string;
  try {
    const { size } = await fs.stat(file);
    if (size > LIMITS.fileBytes)
      throw new Error(`its ${size} bytes are more than the limit of ${LIMITS.fileBytes}; split it`);
    text = new TextDecoder('utf-8', { fatal: true }).decode(await fs.readFile(file));
  } catch (error) {
    throw refusal(
      error instanceof TypeError
        ? 'the file is not UTF-8 text; save it as UTF-8'
        : `cannot read the file: ${messageOf(error)}`,
    );
  }
  return new Source(file, text);
}
