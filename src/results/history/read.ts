import fs from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { readReport } from '../read-report.ts';
import { type Report, totalsOf } from '../report.ts';
import { type RunFolder, runFolders } from './folders.ts';
import { HISTORY_VERSION, type RunSummary, summarySchema } from './summary.ts';

export interface RecordedRun {
  folder: RunFolder;
  summary: RunSummary;
}

/** Latest first, with a warning in place of each run that cannot be read. */
export async function readHistory(state: string): Promise<{ runs: RecordedRun[]; warnings: string[] }> {
  const runs: RecordedRun[] = [];
  const warnings: string[] = [];
  for (const folder of await runFolders(state)) {
    const data: unknown = await fs
      .readFile(path.join(folder.path, 'summary.json'), 'utf8')
      .then(JSON.parse)
      .catch(() => undefined);
    const summary = summarySchema.safeParse(data).data;
    if (summary) runs.push({ folder, summary });
    else warnings.push(`Skipped ${folder.path}: ${problemOf(data)}.`);
  }
  return { runs, warnings };
}

export async function readRecordedReport(folder: RunFolder): Promise<Report> {
  const report = await readReport(path.join(folder.path, 'run.json'));
  return { ...report, totals: totalsOf(report.suites) };
}

function problemOf(data: unknown): string {
  const newer = z.object({ version: z.number().gt(HISTORY_VERSION) }).safeParse(data).data;
  return newer ? `it is of version ${newer.version}, which needs a newer Tracewire` : 'it is damaged';
}
