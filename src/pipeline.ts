import path from 'node:path';
import { fileFailures } from './issues/file.ts';
import { ModelClient } from './model/client.ts';
import { Redactor } from './redact.ts';
import { prepareOut, writeReports } from './report/write.ts';
import type { OnProgress } from './run/events.ts';
import type { Report } from './run/report.ts';
import { modelUsage, runSuites } from './run/run.ts';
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

/** Run, diagnose, file, report: the whole job, for the CLI and the Action alike. */
export async function runPipeline(suites: Suite[], settings: Settings, controls: Controls): Promise<Outcome> {
  await prepareOut(settings.out);
  const { signal } = controls;
  const redactor = new Redactor();
  for (const secret of settings.secrets) redactor.add(secret);
  const model = settings.model && new ModelClient(settings.model, settings.modelLimits, signal);
  let report = await runSuites(suites, settings, { ...controls, redactor, model });
  if (settings.update) report = await updateSuites(report, suites, settings);
  // Written after each stage, so that a service that hangs cannot cost the results.
  await writeReports(report, settings.out);
  if (settings.logs && !signal.aborted && report.totals.failed + report.totals.broken > 0) {
    const { diagnose } = await import('./diagnose/diagnose.ts');
    report = { ...(await diagnose(report, { logs: settings.logs, model, redactor, signal })), ...modelUsage(model) };
    await writeReports(report, settings.out);
  }
  if (!report.run.interrupted && settings.trackers.length > 0) {
    report = await fileFailures(report, settings.trackers, signal);
    await writeReports(report, settings.out);
  }
  return { report, reportPath: path.join(settings.out, 'report.json'), exitCode: exitCodeOf(report) };
}

function exitCodeOf({ run, totals }: Report): number {
  if (run.interrupted) return INTERRUPTED;
  if (totals.broken > 0) return 2;
  return totals.failed > 0 ? 1 : 0;
}
