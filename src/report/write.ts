import fs from 'node:fs/promises';
import path from 'node:path';
import type { Report } from '../results/report.ts';
import { messageOf, UsageError, unsaved } from '../shared/errors.ts';
import { junitXml } from './junit.ts';

/** Checks that the output folder can be written to, so that a wrong one is reported before the run starts. */
export async function prepareOut(out: string): Promise<void> {
  try {
    await fs.mkdir(out, { recursive: true });
    await fs.access(out, fs.constants.W_OK);
  } catch (error) {
    // A full disk is no mistake in the settings, and each file that it refuses gets a warning.
    if (/ENOSPC|EDQUOT/.test(messageOf(error))) return;
    throw new UsageError(`out is '${out}'; expected a folder that can be written to (${messageOf(error)})`);
  }
}

/** report.json comes last, so that it holds the warnings about the others. */
export async function writeReports(report: Report, out: string): Promise<void> {
  await writeOrWarn(report, path.join(out, 'junit.xml'), () => junitXml(report));
  await writeOrWarn(report, path.join(out, 'report.json'), () => `${JSON.stringify(report, null, 2)}\n`);
}

/** If the file cannot be made or written, the report gets a warning. */
export async function writeOrWarn(
  report: Report,
  file: string,
  content: () => string | Promise<string>,
): Promise<void> {
  try {
    await fs.writeFile(file, await content());
  } catch (error) {
    const warning = unsaved(file, error);
    if (!report.warnings.includes(warning)) report.warnings.push(warning);
  }
}
