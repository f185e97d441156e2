import type { PlainStep } from '../../suite/typed-step.ts';

export interface DraftStep {
  id: string;
  step: PlainStep;
  /** The variables in it that come from the environment. */
  env: string[];
}

/** The steps that have worked so far. */
export class Draft {
  #steps: DraftStep[] = [];

  get steps(): readonly DraftStep[] {
    return this.#steps;
  }

  add(step: DraftStep): void {
    this.#steps.push(step);
  }

  /** Takes the id of a step, or of one inside it. Gives the words of what was removed. */
  remove(id: string): string | undefined {
    const found = this.#steps.find((one) => one.id === id || one.id === id.split('/')[0]);
    this.#steps = this.#steps.filter((one) => one !== found);
    return found && wordsOfStep(found.step);
  }
}

/** As it would be typed. */
export function wordsOfStep(step: PlainStep): string {
  return typeof step === 'string' ? step : JSON.stringify(step);
}
