// Tells whether an issue was really deleted. A lagging replica or a proxy may also answer 404, and trusting that would
// open a duplicate.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Issue, Tracker } from '../tracker.ts';

export interface DeletionCheck {
  /** The list may never have shown an issue that this run made, so its absence there proves nothing. */
  noteCreated(url: string): void;
  /**
   * Retries `get`, which returns undefined for a 404, until it answers or the issue has left
   * the list. Throws if neither happens.
   */
  read<T>(issue: Issue, get: () => Promise<T | undefined>): Promise<T | 'deleted'>;
}

export function deletionCheck({ lag, list }: Pick<Tracker, 'lag' | 'list'>, signal: AbortSignal): DeletionCheck {
  const created = new Set<string>();
  return {
    noteCreated: (url) => void created.add(url),
    async read({ url }, get) {
      for (let attempt = 1; ; attempt++) {
        const answer = await get();
        if (answer !== undefined) return answer;
        if (!created.has(url) && !(await list()).some((listed) => listed.url === url)) return 'deleted';
        if (attempt >= lag.tries)
          throw new Error(`the answer was 404, though it ${created.has(url) ? 'was just opened' : 'is still listed'}`);
        await sleep(lag.pauseMs, undefined, { signal });
      }
    },
  };
}
