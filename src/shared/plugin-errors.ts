import fs from 'node:fs';
import { pathToFileURL } from 'node:url';

/** The innermost line of the file in the error's stack. */
export function lineIn(file: string, error: unknown): number | undefined {
  const stack = (error instanceof Error && error.stack) || '';
  // Node follows links, and names a module by its URL or, if it is CommonJS, by its path.
  const real = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const lines = [pathToFileURL(real).href, real].map((name) => Number.parseInt(stack.split(`${name}:`)[1] ?? '', 10));
  return lines.find((line) => line > 0);
}
