import type { Environment } from '../../shared/environment.ts';
import { UsageError } from '../../shared/errors.ts';
import { isStoreName, LOG_STORES, type StoreSettings } from './stores/table.ts';

export type LogSettings = StoreSettings & {
  /** How long late logs are awaited. */
  waitMs: number;
  /** How long one request may take. */
  deadlineMs: number;
};

/** Reads LOG_BACKEND and the variables that it needs. No backend gives undefined. */
export function logSettings(env: Environment): LogSettings | undefined {
  const typed = env.LOG_BACKEND?.trim();
  const name = typed?.toLowerCase();
  if (!name || name === 'none') return undefined;
  if (!isStoreName(name))
    throw new UsageError(`LOG_BACKEND is '${typed}'; expected ${Object.keys(LOG_STORES).join(', ')} or none`);
  return { name, ...LOG_STORES[name].readSettings(env), waitMs: waitSeconds(env) * 1000, deadlineMs: 15_000 };
}

function waitSeconds(env: Environment): number {
  const text = env.LOG_WAIT?.trim() || '10';
  if (Number(text) >= 0 && Number(text) <= 3600) return Number(text);
  throw new UsageError(`LOG_WAIT is '${text}'; expected a number of seconds from 0 to 3600`);
}
