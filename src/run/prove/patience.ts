import type { Session } from '../../browser/session.ts';

const TICK_MS = 50;
const MARGIN_MS = 500;
const LONG_TIMERS = 'tracewire.longTimers';

/**
 * Lets a replay's sessions give up on a page at rest before the time-out. A page can look at rest and still pass later, so
 * they first wait twice as long as the real run ever did, and for every timer that ends within the time-out.
 */
export class Patience {
  readonly #sessions: Session[];
  readonly #waitMs: number;
  readonly #timer: NodeJS.Timeout;
  #activity = '';
  #since = Date.now();
  #isAsking = false;

  /** Call it before the pages load. */
  static async prepare({ context, driver }: Session): Promise<void> {
    await context.addInitScript(recordLongTimers, { key: LONG_TIMERS, longestMs: driver.deadline.usualMs });
  }

  constructor(sessions: Session[], longestWaitMs: number) {
    this.#sessions = sessions;
    this.#waitMs = 2 * longestWaitMs + MARGIN_MS;
    this.#timer = setInterval(() => void this.#update(), TICK_MS);
  }

  get isOver(): boolean {
    return this.#sessions.every(({ driver }) => driver.givesUpAtRest);
  }

  /** Starts the wait again, as each new step does. */
  renew(): void {
    this.#since = Date.now();
    this.#set(false);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async #update(): Promise<void> {
    const activity = this.#sessions.map(({ driver }) => [driver.effects.stepId, driver.traffic.actionStartedAt]).join();
    if (activity !== this.#activity) this.renew();
    this.#activity = activity;
    const since = this.#since;
    if (this.#isAsking || Date.now() - since < this.#waitMs) return;
    this.#isAsking = true;
    const pending = await Promise.all(this.#sessions.map(hasLongTimer));
    this.#isAsking = false;
    if (since === this.#since) this.#set(!pending.includes(true));
  }

  #set(givesUp: boolean): void {
    for (const { driver } of this.#sessions) driver.givesUpAtRest = givesUp;
  }
}

function hasLongTimer({ driver }: Session): Promise<boolean> {
  return driver.tabs.current
    .evaluate((key) => Reflect.get(window, Symbol.for(key))?.size > 0, LONG_TIMERS)
    .catch(() => true);
}

/** Runs in the page. Being at rest already takes account of the short timers that an action sets. */
function recordLongTimers({ key, longestMs }: { key: string; longestMs: number }): void {
  const pending = new Set<unknown>();
  Reflect.set(window, Symbol.for(key), pending);
  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = new Proxy(set, {
    apply(method, _, args) {
      const id = Reflect.apply(method, window, args);
      if (args[1] > 1000 && args[1] <= longestMs) {
        pending.add(id);
        Reflect.apply(method, window, [() => pending.delete(id), args[1]]);
      }
      return id;
    },
  });
  window.clearTimeout = new Proxy(clear, {
    apply(method, _, args) {
      pending.delete(args[0]);
      return Reflect.apply(method, window, args);
    },
  });
}
