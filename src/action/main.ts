import * as core from '@actions/core';
import { findBrowser } from '../browser/find.ts';
import { installBrowser } from '../browser/install.ts';
import { UsageError } from '../errors.ts';
import { type Controls, filePipeline, type Outcome, runPipeline } from '../pipeline.ts';
import { terminal } from '../report/terminal.ts';
import type { Environment, Settings } from '../settings.ts';
import { abortOnSignals } from '../signals.ts';
import { loadSuites } from '../suite/load.ts';
import { annotateError, annotateReport } from './annotations.ts';
import { readInputs } from './inputs.ts';
import { setOutputs, writeSummary } from './outputs.ts';

async function runTests(patterns: string[], settings: Settings, controls: Controls): Promise<Outcome> {
  const suites = await loadSuites(patterns, settings);
  if (!(await findBrowser(settings.env))) {
    await core.group('This runner has no Chrome or Chromium: downloading one', () => installBrowser(settings.env));
  }
  return runPipeline(suites, settings, controls);
}

async function run(env: Environment): Promise<number> {
  const { patterns, isFiling, settings } = readInputs(env);
  const { onProgress, summarize } = terminal((text) => process.stdout.write(text), { color: !env.NO_COLOR });
  const signal = abortOnSignals();
  const outcome = await (isFiling
    ? filePipeline(patterns, settings, signal)
    : runTests(patterns, settings, { onProgress, signal }));
  annotateReport(outcome.report);
  setOutputs(outcome);
  await writeSummary(outcome.report);
  summarize(outcome);
  return outcome.exitCode;
}

try {
  process.exitCode = await run(process.env);
} catch (error) {
  annotateError(error);
  process.exitCode = error instanceof UsageError ? 3 : 2;
}
