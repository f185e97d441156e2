import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const START_TIMEOUT_MS = 60_000;
const live = new Set<ChildProcess>();

process.on('exit', () => {
  for (const child of live) child.kill();
});

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The child never outlives this process. */
export function launch(
  command: string,
  args: string[],
  options: SpawnOptions = {},
): { child: ChildProcess; ended: Promise<Outcome> } {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  live.add(child);
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text;
    });
  }
  child.on('error', (error) => {
    output.stderr += error.message;
  });
  const ended = new Promise<Outcome>((resolve) => {
    child.on('close', (code) => {
      live.delete(child);
      resolve({ code, ...output });
    });
  });
  return { child, ended };
}

/** Returns what the command printed, or throws if it failed. */
export async function run(command: string, args: string[], options: SpawnOptions = {}): Promise<string> {
  const { code, stdout, stderr } = await launch(command, args, options).ended;
  if (code !== 0) throw new Error(`"${command} ${args.join(' ')}" failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Starts a server, waits until `readyUrl` answers, and returns the function that stops it. */
export async function startServer(
  command: string,
  args: string[],
  options: SpawnOptions,
  readyUrl: string,
): Promise<() => Promise<void>> {
  const { child, ended } = launch(command, args, options);
  const stop = async (): Promise<void> => {
    // Its data is thrown away, so there is no reason to wait for a graceful shutdown.
    child.kill('SIGKILL');
    await ended;
  };
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (live.has(child) && Date.now() < deadline) {
    const response = await fetch(readyUrl, { signal: AbortSignal.timeout(5000) }).catch(() => undefined);
    if (response?.ok) return stop;
    await sleep(200);
  }
  await stop();
  const { stdout, stderr } = await ended;
  throw new Error(`${command} did not answer at ${readyUrl}:\n${stdout}${stderr}`);
}

/** Keeps keys, tokens, proxies and CI variables away from the apps and from the CLI. */
export function cleanEnv(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, HOME: process.env.HOME, LANG: 'C.UTF-8', ...extra };
}
