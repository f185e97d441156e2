// The settings that all remote trackers have, and readers for their environment variables.
import type { Environment } from '../../shared/environment.ts';
import { UsageError } from '../../shared/errors.ts';
import type { Extras } from './definition.ts';

export interface RemoteSettings extends Extras {
  token: string;
  /** With no trailing slash. */
  apiUrl: string;
  /** The gap between writes. Waits for a retry or a lagging list are multiples of it. */
  pauseMs: number;
  requestTimeoutMs: number;
}

export const DEFAULT_TIMING = { pauseMs: 1000, requestTimeoutMs: 30_000 };

export function tokenIn(env: Environment, variable: string, need: string): string {
  const token = env[variable]?.trim();
  if (token && /^[!-~]+$/.test(token)) return token;
  // The error leaves the value out, because a malformed token is still mostly secret.
  throw new UsageError(
    `${variable} ${token ? 'has white space or a character outside ASCII in it' : 'is not set'}; ${need}`,
  );
}

export function valueIn(
  env: Environment,
  variable: string,
  form: Pick<RegExp, 'test'>,
  expected: string,
  usual = '',
): string {
  const text = env[variable]?.trim() || usual;
  if (form.test(text)) return text;
  const shown = text.replace(/\/\/.*@/s, '//***@');
  throw new UsageError(`${variable} is ${text ? `'${shown}'` : 'not set'}; expected ${expected}`);
}

export function addressIn(env: Environment, variable: string, example: string, usual?: string): string {
  const form = { test: (text: string): boolean => /^https?:\/\/[^@?#\s]+$/i.test(text) && URL.canParse(text) };
  return valueIn(env, variable, form, `an address such as ${example}`, usual).replace(/\/+$/, '');
}
