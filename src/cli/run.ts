import { runPipeline } from '../pipeline.ts';
import { terminal } from '../report/terminal.ts';
import { type Environment, type Options, resolveSettings, type Settings } from '../settings.ts';
import { abortOnSignals } from '../signals.ts';
import { loadSuites } from '../suite/load.ts';
import type { Suite } from '../suite/types.ts';

export async function run(patterns: string[], options: Options, env: Environment): Promise<void> {
  const settings = resolveSettings(options, env);
  await runInTerminal(await loadSuites(patterns, settings), settings);
}

export async function runInTerminal(suites: Suite[], settings: Settings): Promise<void> {
  const { stdout } = process;
  const { NO_COLOR, FORCE_COLOR } = settings.env;
  const color = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : stdout.isTTY);
  const { onProgress, summarize } = terminal((text) => stdout.write(text), {
    color,
    liveColumns: stdout.isTTY ? stdout.columns : undefined,
  });
  const outcome = await runPipeline(suites, settings, { onProgress, signal: abortOnSignals() });
  summarize(outcome);
  process.exitCode = outcome.exitCode;
}
