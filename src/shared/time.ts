import { setTimeout as sleep } from 'node:timers/promises';

/** Drives a polling loop for `ms`, with growing pauses. It yields false each time, and true for the last poll. */
export async function* polls(ms: number, longestPause = 100): AsyncGenerator<boolean> {
  const deadline = Date.now() + ms;
  for (let pause = longestPause / 12; ; pause = Math.min(pause * 1.5, longestPause)) {
    const isLast = Date.now() >= deadline;
    yield isLast;
    if (isLast) return;
    await sleep(Math.min(pause, Math.max(0, deadline - Date.now())));
  }
}

/** The work's result, or undefined if it takes longer than `ms`. The work itself goes on. */
export async function unlessSlow<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, ms, undefined);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
