import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';

/** Until the test ends, pauses take no time and move `performance.now()` on instead. Gives the list of their lengths. */
export function skipPauses() {
  const pauses = [];
  const spies = [
    vi.spyOn(timers, 'setTimeout').mockImplementation(async (ms, _value, { signal }) => {
      signal.throwIfAborted();
      pauses.push(ms);
    }),
    vi.spyOn(performance, 'now').mockImplementation(() => pauses.reduce((sum, ms) => sum + ms, 0)),
  ];
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  });
  return pauses;
}
