// Errors that no code awaits: an exception in an event handler, or a rejection that nothing handles.
import { pluginBehind, runningPlugin } from './plugin-errors.ts';

type Listener = (error: unknown, origin: NodeJS.UncaughtExceptionOrigin, plugin?: string) => void;

const listeners: Listener[] = [];

/** Node would end the process at once with exit code 1, which means that a check failed. It goes on, and exits 2. */
export function catchStrayErrors(print: (error: unknown) => void): void {
  let hasHappened = false;
  process.on('uncaughtException', (error, origin) => {
    const plugin = pluginBehind(error);
    hasHappened ||= !plugin;
    // Once the report is written, nothing could take the secrets out of a plug-in's error.
    if (listeners.length > 0 || !plugin) (listeners.at(-1) ?? print)(error, origin, plugin);
    else print(`the plug-in ${plugin} threw an error that nothing awaited`);
  });
  process.on('exit', (code) => {
    // A seeding script that a plug-in imports may end with process.exit(0), which would read as a passed run.
    const plugin = code === 130 ? undefined : runningPlugin();
    if (plugin) print(`the plug-in ${plugin} called process.exit() before the work was done`);
    if (hasHappened || plugin) process.exitCode = 2;
  });
  // `tracewire run | head` closes the pipe early, and a log file may be on a full disk.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}

/** Until the work ends, stray errors go to the listener and are not printed. */
export async function withStrayErrors<T>(listener: Listener, work: () => Promise<T>): Promise<T> {
  listeners.push(listener);
  try {
    return await work();
  } finally {
    listeners.splice(listeners.lastIndexOf(listener), 1);
  }
}
