import type { Amendment } from '../../../browser/in-page/record/messages.ts';
import type { Step } from './steps.ts';

type StepOf<Type extends Step['type']> = Step & { type: Type };

/** Folds what a person does into one step for each intention. */
export class Intentions {
  #steps: Step[] = [];
  /** It is dropped unless it is confirmed before the next step. */
  #tentative: Step | undefined;
  /** The last two clicks, also those that were dropped. */
  #clicks: StepOf<'click'>[] = [];
  /** The choice whose list has been closed. A second Escape is meant for something else. */
  #closed: Step | undefined;

  get steps(): readonly Step[] {
    return this.#steps;
  }

  add(step: Step): void {
    const isReaction = step.type === 'dialog' || step.type === 'download';
    if (isReaction) this.confirm();
    this.#tentative = undefined;
    if (step.type === 'click') this.#clicks = [...this.#clicks.slice(-1), step];
    if (step.replaces) this.#remove(step.replaces);
    if (step.isTentative) this.#tentative = step;
    else if (step.type === 'fill') this.#fill(step);
    else if (step.type === 'select') this.#select(step);
    else if (step.type === 'set') this.#set(step);
    else this.#push(step);
  }

  amend(amendment: Amendment): void {
    if (amendment.type === 'double') this.#double(amendment.first, amendment.second);
    else if (amendment.type === 'retract') this.#remove(amendment.id);
    else if (this.#tentative?.id === amendment.id) this.confirm();
  }

  /** Something has come of the last input. */
  confirm(): void {
    if (this.#tentative) this.#push(this.#tentative);
    this.#tentative = undefined;
  }

  undo(): Step | undefined {
    this.#tentative = undefined;
    return this.#steps.pop();
  }

  #push(step: Step): void {
    const last = this.#steps.at(-1);
    // A run confirms a date, and closes a list, by itself.
    if (step.partOf && last?.type === 'set' && last.target.key === step.partOf) return;
    const closes = step.type === 'click-away' || (step.type === 'press' && step.keys === 'Escape');
    if (closes && last?.type === 'select' && last.how === 'add' && this.#closed !== last) {
      this.#closed = last;
      return;
    }
    if (step.type === 'choose' && step.partOf && last?.type === 'choose') this.#steps.pop();
    this.#steps.push(step);
  }

  /** Going back to a field is a correction, as long as nothing but typing has happened since. */
  #fill(step: StepOf<'fill'>): void {
    const typing = this.#steps.slice(this.#steps.findLastIndex(({ type }) => type !== 'fill') + 1) as StepOf<'fill'>[];
    const earlier = typing.find(({ target }) => target.key === step.target.key);
    const kind = earlier?.kind === 'password' ? earlier.kind : step.kind;
    const merged = earlier ? { ...earlier, value: step.value, kind } : step;
    const at = earlier ? this.#steps.indexOf(earlier) : this.#steps.length;
    this.#steps.splice(at, 1, ...(merged.value === merged.before ? [] : [merged]));
  }

  #select(step: StepOf<'select'>): void {
    this.#dropPartsOf(step.target.key);
    const last = this.#steps.at(-1);
    if (last?.type !== 'select' || last.target.key !== step.target.key) {
      this.#steps.push(step);
      return;
    }
    const { how, values } = step;
    const isTakenBack = how === 'remove' && last.how === 'add' && values.every((value) => last.values.includes(value));
    const merged = isTakenBack
      ? last.values.filter((value) => !values.includes(value))
      : how === 'replace'
        ? values
        : how === last.how && how !== 'choose' && [...new Set([...last.values, ...values])];
    if (merged) this.#steps.splice(-1, 1, ...(merged.length > 0 ? [{ ...last, values: merged }] : []));
    else this.#steps.push(step);
  }

  #set(step: StepOf<'set'>): void {
    this.#dropPartsOf(step.target.key);
    const last = this.#steps.at(-1);
    const isAgain = last?.type === 'set' && last.target.key === step.target.key;
    if (isAgain) this.#steps.splice(-1, 1, { ...last, value: step.value });
    else this.#steps.push(step);
  }

  #dropPartsOf(key: string): void {
    this.#steps.length = this.#steps.findLastIndex(({ partOf }) => partOf !== key) + 1;
  }

  #double(first: string, second: string): void {
    const [one, two] = this.#clicks;
    if (one?.id !== first || two?.id !== second || one.partOf || two.partOf || one.modifier) return;
    const isTentative = !this.#steps.includes(one) && !this.#steps.includes(two);
    for (const id of [first, second]) this.#remove(id);
    this.add({ ...one, id: second, target: one.pointed, count: 2, isTentative });
  }

  #remove(id: string): void {
    this.#steps = this.#steps.filter((step) => step.id !== id);
    if (this.#tentative?.id === id) this.#tentative = undefined;
  }
}
