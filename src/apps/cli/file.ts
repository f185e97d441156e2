import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findConfig, withConfig } from '../../features/config/config.ts';
import { filePipeline } from '../../pipeline.ts';
import { type Options, resolveSettings } from '../../pipeline-settings.ts';
import type { Environment } from '../../shared/environment.ts';
import { abortOnSignals } from '../signals.ts';
import { stdoutTerminal } from './run.ts';

/** `tracewire file`: its exit code tells whether filing worked, not whether the tests did. */
export async function file(patterns: string[], given: Options, env: Environment): Promise<void> {
  const options = withConfig(given, await findConfig(given.config), env);
  // The report that is there may be the only record of a failure that could not be filed.
  const wouldOverwrite =
    options.dryRun && !given.out && fs.existsSync(path.join(options.out ?? 'artifacts', 'report.json'));
  const out = wouldOverwrite ? fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-dry-run-')) : options.out;
  const settings = resolveSettings({ ...options, out, model: 'none' }, { ...env, LOG_BACKEND: undefined });
  const outcome = await filePipeline(patterns, settings, abortOnSignals());
  stdoutTerminal(settings).summarize(outcome);
  const { run, unfinished_trackers } = outcome.report;
  const isUnfinished = settings.filing.trackers.length > 0 && unfinished_trackers;
  process.exitCode = isUnfinished || run.missing_shards || run.internal_error ? 2 : 0;
}
