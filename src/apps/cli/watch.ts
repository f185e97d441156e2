import readline from 'node:readline';
import { findConfig } from '../../features/config/config.ts';
import { Watch, type WatchEvent } from '../../features/watch/watch.ts';
import type { Options } from '../../pipeline-settings.ts';
import type { Environment } from '../../shared/environment.ts';
import { UsageError } from '../../shared/errors.ts';
import { printable } from '../../shared/printable.ts';
import { plural } from '../../shared/text.ts';
import { openProject, requireSuites } from '../project.ts';
import { abortOnSignals } from '../signals.ts';
import { stdoutTerminal } from './run.ts';

const MOST_NAMED = 5;

export async function watch(named: string[], options: Options, env: Environment): Promise<void> {
  if (options.update)
    throw new UsageError('--watch cannot be used with --update, which would rewrite the files that you are editing');
  if (options.shard)
    throw new UsageError("--watch cannot be used with --shard, since an edit changes each machine's share; use --tag");
  const given = { ...options, fileIssues: 'none', update: false, shard: '1/1' };
  const { patterns, settings } = await openProject(named, given, env);
  const config = await findConfig(options.config);
  let terminal = stdoutTerminal(settings);
  const watching = new Watch({
    patterns: requireSuites(patterns),
    settings,
    fixedFiles: config ? [config.file, ...config.plugins] : [],
    signal: abortOnSignals(),
    onProgress: (event) => terminal.onProgress(event),
    onEvent(event) {
      if (event.type === 'running') terminal = stdoutTerminal(settings);
      if (event.type !== 'ran') process.stdout.write(`${printable(describe(event, patterns))}\n`);
      else {
        terminal.summarize(event.outcome);
        if (event.outcome.report.run.interrupted) process.exitCode = event.outcome.exitCode;
      }
    },
  });
  const input = readline.createInterface({ input: process.stdin }).on('line', () => watching.rerunAll());
  try {
    await watching.run();
  } finally {
    input.close();
    process.stdin.destroy();
  }
}

function describe(event: Exclude<WatchEvent, { type: 'ran' }>, patterns: string[]): string {
  switch (event.type) {
    case 'running': {
      if (!event.changed) return '\nRunning all cases. No issues are filed.';
      const needed = event.needed > 0 ? `, with ${plural(event.needed, 'other case')} needed first` : '';
      return `\nRunning ${plural(event.changed.length, 'changed case')}${needed}: ${listed(event.changed)}`;
    }
    case 'mistake':
      return `\n${event.message}\nNothing runs until this is mended.`;
    case 'warning':
      return `warning: ${event.message}`;
    case 'unchanged':
      return '\nNo case has changed.';
    case 'needs-restart':
      return `\n${event.file} has changed. It is read only at the start, so press Ctrl-C and start again to use it.`;
    case 'waiting': {
      const open = event.notPassing.length > 0 ? `Not passing: ${listed(event.notPassing)}\n` : '';
      return `\n${open}Watching ${patterns.join(', ')} for changes to suites and the files they use. Enter runs all cases; Ctrl-C ends.`;
    }
  }
}

function listed(keys: string[]): string {
  const more = keys.length > MOST_NAMED ? ` and ${keys.length - MOST_NAMED} more` : '';
  return keys.slice(0, MOST_NAMED).join(', ') + more;
}
