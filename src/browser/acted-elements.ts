import type { ElementHandle, Frame } from 'playwright-core';
import type { Identity } from '../matching/types.ts';
import type { ActedElement } from '../results/report.ts';
import { ask } from './toolkit.ts';

/** Is called with each element just before it is acted on. */
export type OnActed = (element: ElementHandle) => Promise<void>;

/** The elements that one step acted on, in order. */
export class ActedElements {
  readonly #entries: (Identity & { frame: Frame })[] = [];
  readonly #onAdded: OnActed | undefined;
  #actionStart = 0;

  constructor(onAdded?: OnActed) {
    this.#onAdded = onAdded;
  }

  get all(): ActedElement[] {
    return this.#entries.map(({ role, name }) => ({ role, name }));
  }

  actionStarts(): void {
    this.#actionStart = this.#entries.length;
  }

  /** Call it before acting, since the element may then be gone. One action lists an element once. */
  async add({ frame, handle, identity }: { frame: Frame; handle: ElementHandle; identity?: Identity }): Promise<void> {
    const { key, role, name } = identity ?? (await ask(frame, 'identityOf', handle));
    const isListed = this.#entries.slice(this.#actionStart).some((entry) => entry.key === key && entry.frame === frame);
    if (isListed) return;
    this.#entries.push({ key, role, name, frame });
    await this.#onAdded?.(handle);
  }

  /** For an action that starts again. */
  forgetAction(): void {
    this.#entries.length = this.#actionStart;
  }

  /** For an element that turned out to take no input. */
  forgetLast(): void {
    this.#entries.pop();
  }
}
