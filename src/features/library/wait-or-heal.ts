// Waits for a selector as Playwright does, and tries to heal it once the page has stopped loading.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { isGone } from '../../browser/toolkit.ts';
import { PluginStop } from '../../engine/plugins/call.ts';
import { messageOf, UsageError } from '../../shared/errors.ts';
import { printable } from '../../shared/printable.ts';
import { unlessSlow } from '../../shared/time.ts';
import type { PageMonitor } from './page-monitor.ts';
import type { Fix, SelectorHealer } from './selector-healer.ts';

export interface WaitOptions {
  timeout?: number;
  signal?: AbortSignal;
}

export interface ElementWait {
  locator: Locator;
  monitor: PageMonitor;
  /** The healer for the route that the page is on now. */
  healer: () => Promise<SelectorHealer>;
  healAfterMs: number;
}

const POLL_INTERVAL_MS = 250;
const PAGE_ANSWER_TIMEOUT_MS = 2000;

/** Gives undefined once the selector matches, or a fix. Otherwise it throws Playwright's error, with candidates added. */
export async function waitOrHeal(wait: ElementWait, { timeout, signal }: WaitOptions): Promise<Fix | undefined> {
  const over = new AbortController();
  // waitFor applies the page's default time-out, which only Playwright knows. Unlike an action, it is safe to abandon.
  const options = {
    state: 'attached',
    timeout,
    signal: AbortSignal.any([over.signal, ...(signal ? [signal] : [])]),
  } as const;
  const arrival = wait.locator.first().waitFor(options);
  const loop = new HealLoop(wait);
  const healing = loop.until(over.signal);
  try {
    return await Promise.race([arrival.then(() => undefined), healing]);
  } catch (error) {
    over.abort();
    // Try once more at the time-out, so that a time-out shorter than the healing delay still gets one attempt.
    const isTimeout = (error as Error).name === 'TimeoutError';
    const fix = isTimeout ? ((await healing) ?? (await loop.last())) : undefined;
    if (fix) return fix;
    throw withReview(error, loop.review());
  } finally {
    over.abort();
  }
}

class HealLoop {
  readonly #wait: ElementWait;
  #healer: SelectorHealer | undefined;
  #problem: string | undefined;

  constructor(wait: ElementWait) {
    this.#wait = wait;
  }

  /** Tries to heal whenever the healing delay has passed and the page was idle on two polls in a row. */
  async until(signal: AbortSignal): Promise<Fix | undefined> {
    const earliest = Date.now() + this.#wait.healAfterMs;
    for (let wasIdle = false; await sleep(POLL_INTERVAL_MS, true, { signal }).catch(() => false); ) {
      const isIdle = await this.#isIdle();
      const fix = isIdle && wasIdle && Date.now() >= earliest && !signal.aborted && (await this.#attempt());
      if (fix) return fix;
      wasIdle = isIdle;
    }
    return undefined;
  }

  async last(): Promise<Fix | undefined> {
    return (await this.#isIdle()) ? this.#attempt() : undefined;
  }

  review(): string[] {
    return [...(this.#problem ? [this.#problem] : []), ...(this.#healer?.review() ?? [])];
  }

  async #isIdle(): Promise<boolean> {
    try {
      const busyReason = await unlessSlow(
        PAGE_ANSWER_TIMEOUT_MS,
        this.#wait.monitor.busyReason().then((why) => why ?? ''),
      );
      this.#problem =
        busyReason === '' ? undefined : `The page may still be loading, as ${busyReason ?? 'it does not answer'}`;
      return busyReason === '';
    } catch {
      return false;
    }
  }

  async #attempt(): Promise<Fix | undefined> {
    try {
      this.#healer = await this.#wait.healer();
      const fix = await this.#healer.attempt();
      return fix && (await this.#wait.locator.count()) === 0 ? fix : undefined;
    } catch (error) {
      if (error instanceof PluginStop) throw new Error(printable(error.message));
      // Any other error in healing must not cut short the wait for the real element.
      if (!isGone(error))
        this.#problem = error instanceof UsageError ? error.message : `Healing failed: ${messageOf(error)}`;
      return undefined;
    }
  }
}

function withReview(error: unknown, review: string[]): unknown {
  if (!(error instanceof Error) || review.length === 0) return error;
  const lines = ['Tracewire could not heal this selector.', ...review.map((line) => `  ${line}`)];
  const message = `${error.message.trimEnd()}\n\n${printable(lines.join('\n'))}\n`;
  error.stack = error.stack?.replace(error.message, () => message);
  error.message = message;
  return error;
}
