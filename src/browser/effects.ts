import type { Frame, JSHandle } from 'playwright-core';
import type { Option } from '../language/types.ts';
import { type Miss, Stop } from './stop.ts';
import { ask } from './toolkit.ts';

/** The page took back what a step did. That may come to light during a later step. */
export class UndoneEffect extends Stop {
  readonly stepId: string | undefined;

  constructor(miss: Miss, stepId: string | undefined) {
    super('broken', miss);
    this.stepId = stepId;
  }
}

export interface LateMiss {
  miss: Miss;
  /** The next action did no more than move the focus away, as a test of a field's own validation does. */
  wasOnlyLeft: boolean;
}

interface Watch {
  frame: Frame;
  ended: Promise<void>;
  isDate: boolean;
}

/** The rest of an input, such as leaving its field. `next` is what the case does next, and is empty at its end. */
export type Finish = (next: Option[]) => Promise<void>;

/** The effects of earlier actions that the page could still take back. in-page/watch.ts watches them. */
export class Effects {
  /** The step that is being carried out. */
  stepId: string | undefined;
  /** A check follows the current action, so it decides whether a missing effect is wrong. */
  isCheckNext = false;
  readonly #watches = new Set<Watch>();
  #undone: (LateMiss & { stepId: string | undefined; notes: string[] })[] = [];
  #lastId = 0;
  #unfinished: { finish: Finish; stepId: string | undefined } | undefined;

  get isWatching(): boolean {
    return this.#watches.size > 0;
  }

  /** A date picker judges its text a few frames after it is left. A click as slow as a person's lets it do so. */
  get clickMs(): number {
    return [...this.#watches].some(({ isDate }) => isDate) ? 100 : 0;
  }

  nextId(): number {
    return ++this.#lastId;
  }

  clear(): void {
    this.#watches.clear();
    this.#undone = [];
    this.#unfinished = undefined;
  }

  /** How an input ends depends on what follows it: a key or a click on a suggestion needs the field as it is. */
  defer(finish: Finish): void {
    this.#unfinished = { finish, stepId: this.stepId };
  }

  /** Frees the handle of an action's element, unless the rest of an input may still need it. */
  release(handle: JSHandle): void {
    if (!this.#unfinished) handle.dispose().catch(() => undefined);
  }

  /** Call it before each clause. What goes wrong is blamed on the step that gave the input. */
  async finishInput(next: Option[]): Promise<void> {
    if (!this.#unfinished || next.some(({ type }) => /^(pause|settle|scroll)$/.test(type))) return;
    const [{ finish, stepId }, current] = [this.#unfinished, this.stepId];
    this.#unfinished = undefined;
    this.stepId = stepId;
    try {
      await finish(next);
    } catch (error) {
      throw error instanceof Stop && !(error instanceof UndoneEffect) ? new UndoneEffect(error.miss, stepId) : error;
    } finally {
      this.stepId = current;
    }
  }

  /** `notes` are those of the current step. */
  watch(frame: Frame, notes: string[], outcome: Promise<LateMiss | undefined>, isDate: boolean): void {
    const { stepId } = this;
    const end = (late?: LateMiss): void => {
      if (this.#watches.delete(watch) && late) this.#undone.push({ ...late, stepId, notes });
    };
    // A page that has gone takes nothing back.
    const watch: Watch = { frame, isDate, ended: outcome.then(end, () => end()) };
    this.#watches.add(watch);
  }

  /** Takes a last look, before something that the page cannot tell from its own doing. `except` will see the action. */
  async endWatches(except?: Frame): Promise<void> {
    if (!except) await this.finishInput([]);
    const watches = [...this.#watches].filter(({ frame }) => frame !== except);
    for (const frame of new Set(watches.map((watch) => watch.frame)))
      await ask(frame, 'endWatches').catch(() => undefined);
    await Promise.all(watches.map(({ ended }) => ended));
    this.stopIfUndone();
  }

  stopIfUndone(): void {
    for (const { miss, wasOnlyLeft, stepId, notes } of this.#undone.splice(0)) {
      if (!(wasOnlyLeft && this.isCheckNext)) throw new UndoneEffect(miss, stepId);
      notes.push(noteOf(miss));
    }
  }
}

export function noteOf({ expected, observed }: Miss): string {
  return `expected ${expected}, but ${observed}`;
}
