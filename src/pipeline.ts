import path from 'node:path';
import { fileReport } from './issues/file.ts';
import { ModelClient } from './model/client.ts';
import type { Settings } from './pipeline-settings.ts';
import { writeHtmlReport } from './report/html.ts';
import { prepareOut, writeReports } from './report/write.ts';
import { recordRun } from './results/history/record.ts';
import type { Outcome } from './results/outcome.ts';
import { exitCodeOf, type Report } from './results/report.ts';
import type { RunOptions, RunServices } from './run/run.ts';
import { modelUsage, runSuites } from './run/run.ts';
import { messageOf } from './shared/errors.ts';
import { Redactor } from './shared/redact.ts';
import { digestsIn } from './suite/step-digest.ts';
import type { Suite } from './suite/types.ts';
import { updateSuites } from './suite/update.ts';

/** Run, diagnose, file, report: the whole job, for the CLI and the Action alike. */
export async function runPipeline(suites: Suite[], settings: Settings, options: RunOptions): Promise<Outcome> {
  await prepareOut(settings.out);
  const { signal } = options;
  const unfiled = await runAndDiagnose(suites, settings, { ...options, ...servicesFor(settings, signal) });
  const report = await filed(unfiled, settings, signal);
  try {
    await recordRun(report, digestsIn(suites), settings);
  } catch (error) {
    report.warnings.push(`could not update the history of runs: ${messageOf(error)}`);
    await writeReports(report, settings.out);
  }
  return finish(report, settings.out);
}

export function servicesFor(settings: Settings, signal: AbortSignal): RunServices {
  const redactor = new Redactor();
  for (const secret of settings.secrets) redactor.add(secret);
  return { redactor, model: settings.model && new ModelClient(settings.model, settings.modelLimits, signal) };
}

export async function runAndDiagnose(
  suites: Suite[],
  settings: Settings,
  context: RunOptions & RunServices,
): Promise<Report> {
  const { signal, model, redactor } = context;
  let report = await runSuites(suites, settings, context);
  if (settings.update) report = await updateSuites(report, suites, settings);
  // Written after each stage, so that a service that hangs cannot cost the results.
  await writeReports(report, settings.out);
  if (settings.logs && !signal.aborted && report.totals.failed + report.totals.broken > 0) {
    const { diagnose } = await import('./diagnose/diagnose.ts');
    report = { ...(await diagnose(report, { logs: settings.logs, model, redactor, signal })), ...modelUsage(model) };
    await writeReports(report, settings.out);
  }
  return report;
}

/** Merges the reports of earlier runs and files the result. The exit code reflects the tests, not the filing. */
export async function filePipeline(patterns: string[], settings: Settings, signal: AbortSignal): Promise<Outcome> {
  await prepareOut(settings.out);
  const report = await (await import('./report/merge.ts')).gatherReports(patterns, settings.out);
  report.run.scope = settings.ci.scope ?? report.run.scope;
  report.run.default_branch ??= settings.ci.default_branch;
  await writeReports(report, settings.out);
  return finish(await filed(report, settings, signal), settings.out);
}

async function filed(unfiled: Report, { filing, out }: Settings, signal: AbortSignal): Promise<Report> {
  if (unfiled.run.interrupted || filing.trackers.length === 0) return unfiled;
  const report = await fileReport(unfiled, filing, signal);
  await writeReports(report, out);
  return report;
}

async function finish(report: Report, out: string): Promise<Outcome> {
  await writeHtmlReport(report, out);
  return { report, reportPath: path.join(out, 'report.json'), exitCode: exitCodeOf(report) };
}
