import type { Environment } from '../../shared/environment.ts';
import type { IdFinder } from './ids.ts';
import type { MatchedEntries } from './matched-entries.ts';

export interface Search {
  /** All of them passed `isSafeId`. */
  ids: string[];
  finder: IdFinder;
  from: Date;
  to: Date;
  matches: MatchedEntries;
  /** For each request. */
  deadlineMs: number;
  signal: AbortSignal;
}

export interface Backend {
  /** Each later pause between polls is twice the one before. */
  firstPauseMs: number;
  /** Adds what is there now to the matches. It throws if it failed, or after adding a partial result. */
  poll(): Promise<void>;
}

/** A kind of log store. Its settings include every credential, so that those can be redacted. */
export interface LogStore<Settings extends { secrets: string[] }> {
  /** Throws a UsageError if a variable is missing or wrong. */
  readSettings(env: Environment): Settings;
  /** Loads the backend's code on demand, so that a run without failures does not pay for it. */
  connect(settings: Settings, search: Search): Promise<Backend>;
}

export const PAGE_SIZE = 1000;
export const MOST_PAGES = 5;

/** Its message follows the backend's name in a warning. */
export class LogStoreError extends Error {
  /** The least wait before another poll could go better: infinite if none can. */
  readonly retryAfterMs: number;

  constructor(description: string, retryAfterMs = 0) {
    super(description);
    this.retryAfterMs = retryAfterMs;
  }
}

export const NEVER = Number.POSITIVE_INFINITY;

/** Runs every query, since one with a partial result is no reason to drop the rest. Each returns what it missed. */
export async function runAll<T>(queries: T[], run: (query: T) => Promise<string | undefined>): Promise<void> {
  let firstGap: string | undefined;
  for (const query of queries) {
    const gap = await run(query);
    firstGap ??= gap;
  }
  if (firstGap) throw new LogStoreError(`gave a partial result (${firstGap})`);
}

export const TOO_MANY = `only the first ${PAGE_SIZE * MOST_PAGES} entries were read`;
