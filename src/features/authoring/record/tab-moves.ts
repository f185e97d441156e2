import type { Step } from './steps.ts';

/** Follows which tab a run would be on, and gives the steps that take it to the one that the person uses. */
export class TabMoves<Tab> {
  /** In the order in which they were opened. */
  #open: Tab[];
  /** The current one last. */
  #used: Tab[];
  /** Closing counts only once a step follows, since that is also how a recording ends. */
  #closed: Tab[] = [];

  constructor(open: Tab[], current: Tab) {
    this.#open = [...open];
    this.#used = [...open.filter((tab) => tab !== current), current];
  }

  /** The app has opened a tab, which a run follows. */
  opened(tab: Tab): void {
    this.#open.push(tab);
    this.#used.push(tab);
  }

  closed(tab: Tab, isByPerson: boolean): void {
    if (!isByPerson) this.#forget(tab);
    else if (this.#open.includes(tab)) this.#closed.push(tab);
  }

  /**
   * A tab that no sentence reaches, such as one that the person opened, takes the place of the current one. `isReplaced`
   * says so, since the run must then open its address.
   */
  to(tab: Tab): { steps: Step[]; isReplaced: boolean } {
    const steps: Step[] = [];
    for (const closed of this.#closed.splice(0)) {
      const way = this.#open.length > 1 && this.#switchTo(closed);
      if (!way) continue;
      steps.push(...way, { type: 'tab', move: 'close' });
      this.#forget(closed);
    }
    const way = this.#switchTo(tab);
    if (way) return { steps: [...steps, ...way], isReplaced: false };
    const current = this.#used.at(-1);
    const replace = (other: Tab): Tab => (other === current ? tab : other);
    [this.#open, this.#used] = [this.#open.map(replace), this.#used.map(replace)];
    return { steps, isReplaced: true };
  }

  #switchTo(tab: Tab): Step[] | undefined {
    if (tab === this.#used.at(-1)) return [];
    const ways = { first: this.#open[0], newest: this.#open.at(-1), previous: this.#used.at(-2) };
    const move = (['first', 'newest', 'previous'] as const).find((way) => ways[way] === tab);
    if (move) this.#used = [...this.#used.filter((other) => other !== tab), tab];
    return move && [{ type: 'tab', move }];
  }

  #forget(tab: Tab): void {
    this.#open = this.#open.filter((other) => other !== tab);
    this.#used = this.#used.filter((other) => other !== tab);
  }
}
