import { unlessSlow } from '../shared/time.ts';
import { broken } from './stop.ts';
import type { Tabs } from './tabs.ts';
import type { Traffic } from './traffic.ts';
/**
 * Ends work on a page that has frozen. Every wait has a time-out, but a page in an endless loop never answers at all.
 */
export class Watchdog {
  /** It has closed a tab, and no other has been opened in its place. */
  hasClosedTab = false;
  timeoutMs: number;
  readonly #tabs: Tabs;
  readonly #traffic: Traffic;
  #pauses = 0;
  #resumedAt = 0;

  constructor(tabs: Tabs, traffic: Traffic, timeoutMs: number) {
    this.#tabs = tabs;
    this.#traffic = traffic;
    this.timeoutMs = timeoutMs;
  }

  /** Gives the work's result. If the work makes no progress for too long, closes the tab and stops the case. */
  async guard<T>(work: Promise<T>, extraMs = 0): Promise<T> {
    const finished = work.then((value) => ({ value }));
    let since: number;
    do {
      since = Date.now();
      const result = await unlessSlow(this.timeoutMs * 4 + 5000 + extraMs, finished);
      if (result) return result.value;
    } while (this.#pauses > 0 || Math.max(this.#resumedAt, this.#traffic.actionStartedAt) > since + 1000);
    this.hasClosedTab = true;
    await unlessSlow(2000, this.#tabs.current.close());
    throw broken('the page to respond', 'it has stopped responding');
  }

  /** For long work that is not an action, each time that the page has answered. */
  noteProgress(): void {
    this.#resumedAt = Date.now();
  }

  /** For waiting on something other than the page, such as a model. A slow answer must not count as a frozen page. */
  async pauseDuring<T>(work: Promise<T>): Promise<T> {
    this.#pauses++;
    return work.finally(() => {
      this.#pauses--;
      this.#resumedAt = Date.now();
    });
  }
}
