import fs from 'node:fs/promises';
import path from 'node:path';
import type { Report } from '../results/report.ts';
import { messageOf, UsageError } from '../shared/errors.ts';
import { junitXml } from './junit.ts';

/** Checks that the output folder can be written to, so that a wrong one is reported before the run starts. */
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
