import { Intentions } from './intentions.ts';
import { type IsFree, Passwords, type TypedPassword } from './passwords.ts';
import { type Written, write } from './sentences.ts';
import type { Step } from './steps.ts';

export interface Line {
  kind: 'added' | 'removed' | 'warning';
  text: string;
}

/** The steps so far as sentences, and what has changed in them since it was last told. */
export class Transcript {
  readonly intentions = new Intentions();
  readonly #isFree: IsFree;
  /** The last value of each edit of a password field, also of those that were undone or corrected. */
  readonly #typedPasswords = new Map<string, string>();
  readonly #cache = new WeakMap<Step, { passwords: string; written: Written }>();
  #told: Written[] = [];

  constructor(isFree: IsFree) {
    this.#isFree = isFree;
  }

  add(step: Step): void {
    if (step.type === 'fill' && step.kind === 'password')
      this.#typedPasswords.set(`${step.target.key} ${step.before}`, step.value);
    this.intentions.add(step);
  }

  get passwords(): Passwords {
    return new Passwords(this.#usedPasswords(), [...this.#typedPasswords.values()], this.#isFree);
  }

  /** A password that is typed later is also taken out of the steps before it. */
  get written(): (Written & { step: Step })[] {
    const [passwords, mark] = [this.passwords, JSON.stringify([this.#usedPasswords(), ...this.#typedPasswords])];
    return this.intentions.steps.map((step) => {
      const known = this.#cache.get(step);
      const written = known?.passwords === mark ? known.written : write(step, passwords);
      this.#cache.set(step, { passwords: mark, written });
      return { ...written, step };
    });
  }

  /** While the person `isTyping`, the last step is kept back. So are those that only open a list. */
  news(isTyping: boolean, isOver = false): Line[] {
    const all = this.written;
    const isOpen = ({ step }: (typeof all)[number]): boolean => !isOver && step.partOf !== undefined;
    const end = Math.min(all.findLastIndex((one) => !isOpen(one)) + 1, all.length - Number(isTyping));
    const textOf = (one: Written | undefined): string | undefined =>
      one && ('sentence' in one ? one.sentence : one.problem);
    const now = all.filter((one, at) => at < end || textOf(one) === textOf(this.#told[at]));
    const gone = [...this.#told];
    const added = now.filter((one) => {
      const at = gone.findIndex((old) => textOf(old) === textOf(one));
      return at < 0 || !gone.splice(at, 1);
    });
    this.#told = now;
    const { passwords } = this;
    return [
      ...gone.flatMap((old): Line[] =>
        'sentence' in old ? [{ kind: 'removed', text: passwords.hide(old.sentence) }] : [],
      ),
      ...added.map((one): Line => ({ kind: 'sentence' in one ? 'added' : 'warning', text: textOf(one) as string })),
    ];
  }

  #usedPasswords(): TypedPassword[] {
    return this.intentions.steps.flatMap((step, at, all) => {
      const before = all[at - 1];
      const user = before?.type === 'fill' && before.kind !== 'password' ? before.value : undefined;
      return step.type === 'fill' && step.kind === 'password' ? { value: step.value, user } : [];
    });
  }
}
