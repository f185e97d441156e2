import { UsageError } from './errors.ts';

/** Environment variables, which only the entry points read from the process. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Reads a key for a header. The error leaves the value out, because a malformed key is still mostly secret. */
export function keyIn(variable: string, env: Environment): string | undefined {
  const key = env[variable]?.trim();
  if (!key || /^[!-~]+$/.test(key)) return key || undefined;
  throw new UsageError(`${variable} has white space or a character outside ASCII in it`);
}
