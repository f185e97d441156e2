import { setTimeout as sleep } from 'node:timers/promises';

const FIRST_PAUSE_MS = 500;
/** Keeps a long wait well within the token's 1,000 requests an hour. */
const LONGEST_PAUSE_MS = 15_000;

/** Polls, at growing intervals and at least once, until something is found or the deadline has passed. */
export async function poll<T>(
  check: () => Promise<T | undefined>,
  deadline: number,
  signal: AbortSignal,
): Promise<T | undefined> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    const found = await check();
    signal.throwIfAborted();
    const left = deadline - Date.now();
    if (found !== undefined || left <= 0) return found;
    await sleep(Math.min(pause, left), undefined, { signal });
  }
}
