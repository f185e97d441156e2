import fs from 'node:fs/promises';
import path from 'node:path';
import type { Report } from '../results/report.ts';
import { messageOf, UsageError } from '../shared/errors.ts';
import { junitXml } from './junit.ts';

/** Finds out before the run, not after it, that its results would have nowhere to go. */
export async function prepareOut(out: string): Promise<void> {
  try {
    await fs.mkdir(out, { recursive: true });
    await fs.access(out, fs.constants.W_OK);
  } catch (error) {
    throw new UsageError(`out is '${out}'; expected a folder that can be written to (${messageOf(error)})`);
  }
}

export async function writeReports(report: Report, out: string): Promise<void> {
  await fs.writeFile(path.join(out, 'report.json'), `${JSON.stringify(report, null, 2)}\n`);
  await fs.writeFile(path.join(out, 'junit.xml'), junitXml(report));
}
