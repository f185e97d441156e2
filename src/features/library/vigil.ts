// Waits for a selector as Playwright does, and lets a stand-in end the wait once nothing more is on its way.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { isGone } from '../../browser/toolkit.ts';
import { messageOf, UsageError } from '../../shared/errors.ts';
import { printable } from '../../shared/printable.ts';
import { unlessSlow } from '../../shared/time.ts';
import type { Fix, Healer } from './healer.ts';
import type { Watch } from './watch.ts';

export interface Waiting {
  timeout?: number;
  signal?: AbortSignal;
}

export interface Vigil {
  locator: Locator;
  watch: Watch;
  /** The healer for the route that the page is on now. */
  healer: () => Promise<Healer>;
  healAfterMs: number;
}

const BETWEEN_LOOKS = 250;
const PATIENCE = 2000;

/** Nothing once the selector matches, or else a fix. With neither, it throws Playwright's own error and a review. */
export async function awaitElement(vigil: Vigil, { timeout, signal }: Waiting): Promise<Fix | undefined> {
  const over = new AbortController();
  // Only Playwright knows the default time-out, and an action once begun cannot be called off. So this waits first.
  const options = {
    state: 'attached',
    timeout,
    signal: AbortSignal.any([over.signal, ...(signal ? [signal] : [])]),
  } as const;
  const arrival = vigil.locator.first().waitFor(options);
  const search = new Search(vigil);
  const searching = search.until(over.signal);
  try {
    return await Promise.race([arrival.then(() => undefined), searching]);
  } catch (error) {
    over.abort();
    // Nothing more is gained by waiting now, so a time-out shorter than the delay still gets its one attempt.
    const isTimeout = (error as Error).name === 'TimeoutError';
    const fix = isTimeout ? ((await searching) ?? (await search.last())) : undefined;
    if (fix) return fix;
    throw withReview(error, search.review());
  } finally {
    over.abort();
  }
}

class Search {
  readonly #vigil: Vigil;
  #healer: Healer | undefined;
  #trouble: string | undefined;

  constructor(vigil: Vigil) {
    this.#vigil = vigil;
  }

  /** The page must be at rest on two looks in a row, and the delay must have passed. */
  async until(signal: AbortSignal): Promise<Fix | undefined> {
    const earliest = Date.now() + this.#vigil.healAfterMs;
    for (let wasAtRest = false; await sleep(BETWEEN_LOOKS, true, { signal }).catch(() => false); ) {
      const isAtRest = await this.#isAtRest();
      const fix = isAtRest && wasAtRest && Date.now() >= earliest && !signal.aborted && (await this.#attempt());
      if (fix) return fix;
      wasAtRest = isAtRest;
    }
    return undefined;
  }

  async last(): Promise<Fix | undefined> {
    return (await this.#isAtRest()) ? this.#attempt() : undefined;
  }

  review(): string[] {
    return [...(this.#trouble ? [this.#trouble] : []), ...(this.#healer?.review() ?? [])];
  }

  async #isAtRest(): Promise<boolean> {
    try {
      const unrest = await unlessSlow(
        PATIENCE,
        this.#vigil.watch.unrest().then((why) => why ?? ''),
      );
      this.#trouble = unrest === '' ? undefined : `The page may still be loading, as ${unrest ?? 'it does not answer'}`;
      return unrest === '';
    } catch {
      return false;
    }
  }

  async #attempt(): Promise<Fix | undefined> {
    try {
      this.#healer = await this.#vigil.healer();
      const fix = await this.#healer.attempt();
      return fix && (await this.#vigil.locator.count()) === 0 ? fix : undefined;
    } catch (error) {
      // Trouble with healing must not cut short the wait for the real element.
      if (!isGone(error))
        this.#trouble = error instanceof UsageError ? error.message : `Healing failed: ${messageOf(error)}`;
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
