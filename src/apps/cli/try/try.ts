import { Console } from 'node:console';
import { AuthoringSession } from '../../../features/authoring/session.ts';
import { servicesFor } from '../../../pipeline.ts';
import { withApp } from '../../../pipeline-app.ts';
import type { Options } from '../../../pipeline-settings.ts';
import type { Environment } from '../../../shared/environment.ts';
import { AppUnavailable } from '../../../shared/errors.ts';
import { isHttpUrl } from '../../../shared/url.ts';
import { openProject } from '../../project.ts';
import { abortOnSignals } from '../../signals.ts';
import { Commands } from './commands.ts';
import { linesOf } from './input.ts';
import { type Output, outputFor } from './output.ts';

export interface TryOptions extends Options {
  after?: string;
  json?: boolean;
  headless?: boolean;
}

export async function trySentences(url: string | undefined, options: TryOptions, env: Environment): Promise<void> {
  const { after, json = false, headless } = options;
  // What a plug-in logs must not come between the lines of JSON.
  if (json) globalThis.console = new Console(process.stderr);
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY && !json;
  const hasScreen = process.platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
  const project = await openProject([], { ...options, fileIssues: 'none', model: 'none' }, env, {
    mayLackSuites: true,
  });
  const headed = !headless && (project.options.headed ?? (isTerminal && hasScreen));
  const settings = { ...project.settings, headed };

  const interruption = new AbortController();
  const signal = AbortSignal.any([abortOnSignals(), interruption.signal]);
  const interrupt = (): void => interruption.abort();
  process.stdout.on('error', interrupt);
  const { redactor, faults } = servicesFor(settings, signal);
  const output = outputFor({ json, isTerminal, warnings: () => faults.messages });

  const work = async (): Promise<void> => {
    signal.throwIfAborted();
    const services = { redactor, faults, signal, mayRead: () => true };
    const session = await AuthoringSession.open({ url, after }, settings, services);
    try {
      signal.throwIfAborted();
      const { stop, isAfter } = session.arrival;
      if (stop && !isAfter && !isHttpUrl(session.driver.tabs.current.url()))
        throw new AppUnavailable(`expected ${stop.answer.expected}, but ${stop.answer.observed}`);
      output.arrival(session.arrival, session.redacted(session.driver.tabs.current.url()));
      await converse(new Commands(session, settings), linesOf(session, isTerminal, signal, interrupt), output, signal);
      if (!session.isOpen) process.exitCode = 2;
    } finally {
      await session.close();
    }
  };
  await faults
    .during(() => withApp(settings, { redactor, signal, warn: faults.warn }, work))
    .catch((error: unknown) => {
      if (!signal.aborted) throw error;
    })
    .finally(output.warnings);
  if (signal.aborted) process.exitCode = 130;
}

async function converse(
  commands: Commands,
  lines: AsyncIterable<string>,
  output: Output,
  signal: AbortSignal,
): Promise<void> {
  const interrupted = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
  for await (const line of lines) {
    const reply = await Promise.race([commands.answer(line), interrupted]);
    if (!reply) break;
    output.reply(reply);
    if ('isLast' in reply) break;
  }
  output.unsaved(commands.unsaved);
}
