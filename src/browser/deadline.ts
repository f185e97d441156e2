import { Stop } from './stop.ts';

/** A last look at the page takes this long, so a wait is never shorter and may end this much late. */
const LAST_LOOK_MS = 250;
/** A step that used all its time still needs a moment to finish. */
const GRACE_MS = 1000;

class Overtime extends Stop {}

/** The `timeout` of a case or a step, counted from its start. */
export interface TimeLimit {
  of: 'case' | 'step';
  ms: number;
  endsAt: number;
}

export function timeLimit(of: TimeLimit['of'], ms: number | undefined): TimeLimit | undefined {
  return ms === undefined ? undefined : { of, ms, endsAt: Date.now() + ms };
}

/** How long the running step may wait: the run's time-out, or what is left of the nearest limit. */
export class Deadline {
  readonly usualMs: number;
  #limit: TimeLimit | undefined;

  constructor(usualMs: number) {
    this.usualMs = usualMs;
  }

  set(limits: (TimeLimit | undefined)[]): void {
    [this.#limit] = limits.filter((limit) => limit !== undefined).sort((a, b) => a.endsAt - b.endsAt);
  }

  /** Infinite with no limit. */
  get leftMs(): number {
    return this.#limit ? this.#limit.endsAt - Date.now() : Infinity;
  }

  get timeoutMs(): number {
    return this.#limit ? Math.max(LAST_LOOK_MS, this.leftMs) : this.usualMs;
  }

  /** The most that the case or step was given. Unlike `timeoutMs`, it does not shrink, so it can be compared with an age. */
  get longestMs(): number {
    return Math.max(this.usualMs, this.#limit?.ms ?? 0);
  }

  /** Whether a wait of that length was ended by the limit, and would otherwise have gone on. */
  hasCutShort(waitMs: number): boolean {
    return this.leftMs <= 0 && waitMs > 0 && waitMs < this.usualMs;
  }

  /** Call it before work starts. */
  stopIfPast(): void {
    if (this.leftMs <= 0) throw this.overtime();
  }

  /** Call it when work has ended. */
  stopIfLate(): void {
    if (this.leftMs < -GRACE_MS) throw this.overtime();
  }

  overtime(): Stop {
    const { of = 'step', ms = this.usualMs } = this.#limit ?? {};
    return new Overtime('broken', {
      expected: `the ${of} to end within its timeout of ${ms / 1000} s`,
      observed: 'it took longer',
    });
  }

  /** For a miss that had less time than usual because of the case's limit. */
  hintFor(stop: Stop): string | undefined {
    return this.#limit?.of === 'case' && this.leftMs <= 0 && !(stop instanceof Overtime)
      ? `The case's timeout of ${this.#limit.ms / 1000} s ran out here.`
      : undefined;
  }
}
