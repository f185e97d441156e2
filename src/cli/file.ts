import { filePipeline } from '../pipeline.ts';
import { casesOf } from '../run/report.ts';
import { type Environment, type Options, resolveSettings } from '../settings.ts';
import { abortOnSignals } from '../signals.ts';
import { stdoutTerminal } from './run.ts';

/** `tracewire file`: its exit code tells whether filing worked, not whether the tests did. */
export async function file(patterns: string[], options: Options, env: Environment): Promise<void> {
  const settings = resolveSettings({ ...options, model: 'none' }, { ...env, LOG_BACKEND: undefined });
  const outcome = await filePipeline(patterns, settings, abortOnSignals());
  stdoutTerminal(env).summarize(outcome);
  const { report } = outcome;
  const trackers: string[] = settings.filing.trackers.map(({ name }) => name);
  const isUnfiled = casesOf(report)
    .flatMap(({ result }) => result.failures.flatMap(({ issues }) => issues))
    .some(({ tracker, action }) => action === 'error' && trackers.includes(tracker));
  const isUnclosed = report.warnings.some((warning) =>
    trackers.some((name) => warning.startsWith(`${name}: could not look for issues`)),
  );
  process.exitCode = isUnfiled || isUnclosed || report.run.missing_shards ? 2 : 0;
}
