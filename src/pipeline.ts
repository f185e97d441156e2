import path from 'node:path';
import { fileReport } from './issues/file.ts';
import { ModelClient } from './model/client.ts';
import { Redactor } from './redact.ts';
import { prepareOut, writeReports } from './report/write.ts';
import type { OnProgress } from './run/events.ts';
import { exitCodeOf, type Report } from './run/report.ts';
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
  return fileAndReport(report, settings, signal);
}

/** Files the reports of earlier runs as one. The exit code is still the tests'. */
export async function filePipeline(patterns: string[], settings: Settings, signal: AbortSignal): Promise<Outcome> {
  await prepareOut(settings.out);
  const report = await (await import('./report/merge.ts')).gatherReports(patterns, settings.out);
  report.run.scope = settings.ci.scope ?? report.run.scope;
  report.run.default_branch ??= settings.ci.default_branch;
  await writeReports(report, settings.out);
  return fileAndReport(report, settings, signal);
}

async function fileAndReport(unfiled: Report, { filing, out }: Settings, signal: AbortSignal): Promise<Outcome> {
  const isFiled = !unfiled.run.interrupted && filing.trackers.length > 0;
  const report = isFiled ? await fileReport(unfiled, filing, signal) : unfiled;
  if (isFiled) await writeReports(report, out);
  return { report, reportPath: path.join(out, 'report.json'), exitCode: exitCodeOf(report) };
}
