// The `timeout` of a case or a step.

import { configureExpect, TIMEOUT } from './settings.ts';
import { page } from './tabs.ts';

let endsAt = Infinity;

/** How long a wait may last: the usual time-out, or what is left of the nearest limit. */
export function timeLeft(): number {
  return endsAt === Infinity ? TIMEOUT : Math.max(250, endsAt - Date.now());
}

export function applyTimeLeft(): void {
  page.context().setDefaultTimeout(timeLeft());
  configureExpect(timeLeft());
}

export async function within(seconds: number, steps: () => Promise<void>): Promise<void> {
  const [outer, own] = [endsAt, Date.now() + seconds * 1000];
  endsAt = Math.min(outer, own);
  applyTimeLeft();
  try {
    await steps();
    // A step that used all its time still needs a moment to finish.
    if (Date.now() > own + 1000) throw new Error(`It took longer than its timeout of ${seconds} s`);
  } finally {
    endsAt = outer;
    applyTimeLeft();
  }
}
