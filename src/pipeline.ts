import path from 'node:path';
import { fileFailures } from './issues/file.ts';
import { prepareOut, writeReports } from './report/write.ts';
import type { OnProgress } from './run/events.ts';
import type { Report } from './run/report.ts';
import { runSuites } from './run/run.ts';
import type { Settings } from './settings.ts';
import type { Suite } from './suite/types.ts';
import { updateSuites } from './suite/update.ts';

export interface Outcome {
  report: Report;
  reportPath: string;
  exitCode: number;
}

export interface Controls {
  onProgress: OnProgress;
  /** Aborting ends the run early. It still leaves a report, and files nothing. */
  signal: AbortSignal;
}

const INTERRUPTED = 130;

/** Run, file, report: the whole job, for the CLI and the Action alike. */
export async function runPipeline(suites: Suite[], settings: Settings, controls: Controls): Promise<Outcome> {
  await prepareOut(settings.out);
  let report = await runSuites(suites, settings, controls);
  if (settings.update) report = await updateSuites(report, suites, settings);
  // Written before filing too, so that a tracker that hangs cannot cost the results.
  await writeReports(report, settings.out);
  if (!report.run.interrupted && settings.trackers.length > 0) {
    report = await fileFailures(report, settings.trackers, controls.signal);
    await writeReports(report, settings.out);
  }
  return { report, reportPath: path.join(settings.out, 'report.json'), exitCode: exitCodeOf(report) };
}

function exitCodeOf({ run, totals }: Report): number {
  if (run.interrupted) return INTERRUPTED;
  if (totals.broken > 0) return 2;
  return totals.failed > 0 ? 1 : 0;
}
