// Tells a plug-in's errors from Tracewire's own, and says where they came from.
import { AsyncLocalStorage } from 'node:async_hooks';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { messageOf } from './errors.ts';

const running = new AsyncLocalStorage<string>();
const known = new Set<string>();

/** Runs a plug-in's code, so that an error from anything that it starts can be traced to it. */
export function asPlugin<T>(name: string, work: () => T): T {
  known.add(name);
  return running.run(name, work);
}

export function hasLoadedPlugin(): boolean {
  return known.size > 0;
}

/** The plug-in whose code is running, until `forgetPlugins`. */
export function runningPlugin(): string | undefined {
  return [...known].find((name) => name === running.getStore());
}

export function forgetPlugins(): void {
  known.clear();
}

/** The plug-in that an error which nothing awaits came from, if any. A listener is known only by its stack. */
export function pluginBehind(error: unknown): string | undefined {
  return [...known].find((name) => lineIn(name, error)) ?? running.getStore();
}

/** "the plug-in tests/shop.mjs:12 threw: …", on one line. `hide` takes secrets out before the text is changed. */
export function describeThrow(name: string, error: unknown, hide: (text: string) => string): string {
  const line = lineIn(name, error);
  const kind = error instanceof Error && error.name !== 'Error' ? `${error.name}: ` : '';
  const message = hide(stripVTControlCharacters(hide(messageOf(error))));
  // Only the first line of Playwright's call log says what it was waiting for.
  const brief = message.replace(/Call log:\s*(?:- )?([^\n]*).*/s, '($1)').replace(/\s+/g, ' ');
  return `the plug-in ${name}${line ? `:${line}` : ''} threw: ${kind}${brief.trim()}`;
}

/** The innermost line of the file in the error's stack. */
export function lineIn(file: string, error: unknown): number | undefined {
  const stack = (error instanceof Error && error.stack) || '';
  // Node follows links, and names a module by its URL or, if it is CommonJS, by its path.
  const real = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const lines = [pathToFileURL(real).href, real].map((name) => Number.parseInt(stack.split(`${name}:`)[1] ?? '', 10));
  return lines.find((line) => line > 0);
}
