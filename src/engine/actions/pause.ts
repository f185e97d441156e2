import { setTimeout as sleep } from 'node:timers/promises';
import type { PageHandler } from './handler.ts';

export const pauseAction: PageHandler<'pause'> = (driver, { ms }) =>
  sleep(ms, undefined, { signal: driver.settings.signal });
