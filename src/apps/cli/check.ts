import { unfilled } from '../../language/variables.ts';
import type { Environment } from '../../shared/environment.ts';
import { printable } from '../../shared/printable.ts';
import { Redactor } from '../../shared/redact.ts';
import { plural } from '../../shared/text.ts';
import { secretsOfStep, setupsOf, stepsOf } from '../../suite/leaves.ts';
import { loadSuites } from '../../suite/load.ts';
import type { Suite } from '../../suite/types.ts';
import { openProjectToRead } from '../project.ts';
import { type Entry, entriesOf } from './check-entries.ts';

export interface CheckOptions {
  json?: boolean;
  strict?: boolean;
  config?: string;
}

const NEEDS_MODEL = 3;

/** Gives the exit code. */
export async function check(
  named: string[],
  { json, strict, config }: CheckOptions,
  env: Environment,
): Promise<number> {
  const { patterns, settings } = await openProjectToRead(named, { config });
  const loaded = await loadSuites(patterns, { ...settings, env, checkOnly: true });
  const suites = [...new Set([...setupsOf(loaded), ...loaded])];
  const redactor = new Redactor();
  for (const step of suites.flatMap(({ cases }) => cases.flatMap(stepsOf)))
    for (const secret of secretsOfStep(step, unfilled)) redactor.add(secret);
  const listed = new Set<string>();
  const entries = suites.map((suite) => redactor.data(entriesOf(suite, listed)));
  if (json) process.stdout.write(`${JSON.stringify(entries.flat(), null, 2)}\n`);
  else for (const [index, suite] of suites.entries()) printSuite(suite, entries[index] ?? [], strict);
  return strict && entries.flat().some(({ understood }) => !understood) ? NEEDS_MODEL : 0;
}

function printSuite({ file, cases }: Suite, entries: Entry[], withReadings = false): void {
  const print = (line: string): boolean => process.stdout.write(`${printable(line)}\n`);
  const count = entries.filter(({ understood }) => !understood).length;
  const summary = count === 0 ? 'none needs a model' : `${plural(count, 'sentence')} would need a model`;
  print(`${file}: valid, ${plural(cases.length, 'case')}, ${summary}`);
  for (const entry of entries.filter(({ understood, hint }) => withReadings || !understood || hint)) {
    print(`  ${entry.file}:${entry.line}: ${entry.text}`);
    if (withReadings) print(`    ${entry.reading ? `→ ${entry.reading}` : '✗ not understood'}`);
    if (entry.hint) print(`    ${entry.hint}`);
  }
}
