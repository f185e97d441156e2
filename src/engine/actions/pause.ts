import { setTimeout as sleep } from 'node:timers/promises';
import type { PageHandler } from './handler.ts';

export const pauseAction: PageHandler<'pause'> = async ({ deadline, settings }, { ms }) => {
  const { leftMs } = deadline;
  await sleep(Math.max(0, Math.min(ms, leftMs)), undefined, { signal: settings.signal });
  if (ms > leftMs) throw deadline.overtime();
};
