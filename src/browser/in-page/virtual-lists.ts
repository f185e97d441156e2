// A virtual list or grid draws only the items that are in view, so the others are found by scrolling it.

import type { Reading } from '../../language/types.ts';
import { Fit, squash } from '../../matching/match.ts';
import type { Query } from '../../matching/types.ts';
import { closest } from './dom.ts';
import { find } from './find.ts';
import { nextFrame } from './motion.ts';
import { now } from './recording.ts';
import { ROWS } from './roles.ts';
import { ACROSS, type Axis, canScroll, DOWN, pageScroller, scrollersAmong } from './scrolling.ts';
import { Search } from './search.ts';
import { isBehind, isVisible } from './visibility.ts';

const GRIDS = '[role=grid], [role=treegrid], [role=table]';
/** A box with more texts than this draws all that it has. */
const MOST_TEXTS = 3000;
const FEWEST_TEXTS = 4;
/** How long a list may take to draw the items that were scrolled to. */
const DRAWING_MS = 400;
const MOST_SCROLLS = 3;

interface Drawn {
  text: string;
  box: DOMRect;
}

interface Goal {
  /** The names in the queries that the page does not show. */
  names: string[];
  isReached(): boolean;
  deadline: number;
}

/** Scrolls until one of the queries finds something. If none does, every list is put back where it was. */
export async function scrollToFind(queries: Query[], timeoutMs: number): Promise<boolean> {
  const search = new Search();
  const isShown = (name: string): boolean => search.textsFor(name).some(({ fit }) => fit <= Fit.loose);
  const names = [...new Set(queries.flatMap(({ reading }) => namesIn(reading)))].filter(
    (name) => squash(name) !== '' && !isShown(name),
  );
  if (names.length === 0) return false;
  const deadline = now() + timeoutMs;
  for (const list of virtualLists(search, names)) {
    const isReached = (): boolean => {
      const text = squash(list.frame.textContent ?? '');
      if (!names.some((name) => text.includes(squash(name)))) return false;
      const fresh = new Search(true);
      return queries.some((query) => find(fresh, query).some(({ fit }) => fit <= Fit.part));
    };
    if (await list.scrollTo({ names, isReached, deadline })) return true;
  }
  return false;
}

function namesIn({ name, scope }: Reading): string[] {
  return [...(name === undefined ? [] : [name]), ...(scope ? namesIn(scope) : [])];
}

function virtualLists(search: Search, names: string[]): VirtualList[] {
  const boxes = search.index.all('*').filter((element) => element.firstElementChild);
  const lists = [DOWN, ACROSS].flatMap((axis) =>
    // A list with a scroll bar of its own making hides the browser's.
    [...scrollersAmong(boxes, axis, /auto|scroll|hidden/), pageScroller()]
      .filter((box) => box === pageScroller() || (isVisible(box) && !isBehind(box, search.overlay)))
      .filter((box) => canScroll(box, axis, /./) && !box.querySelector(':scope > [contenteditable=true]'))
      .map((box) => new VirtualList(box, axis))
      .filter((list) => list.isPartlyDrawn() || list.distanceTo(names) !== 0),
  );
  // An open dropdown comes before the page under it.
  const isFloating = ({ box }: VirtualList): number =>
    Number(closest(box, '[role=listbox], [role=menu]') !== undefined);
  const hasDrawn = (list: VirtualList): number => Number(list.distanceTo(names) !== 0);
  return lists.sort((a, b) => isFloating(b) - isFloating(a) || hasDrawn(b) - hasDrawn(a));
}

class VirtualList {
  readonly box: Element;
  /** A grid draws its headers and pinned columns outside the box that scrolls. */
  readonly frame: Element;
  readonly #axis: Axis;

  constructor(box: Element, axis: Axis) {
    this.box = box;
    this.frame = closest(box, GRIDS) ?? box;
    this.#axis = axis;
  }

  /** Much of what it can be scrolled over is empty. */
  isPartlyDrawn(): boolean {
    const { start, end, whole, shown } = this.#axis;
    const boxes = this.#drawn().map(({ box }) => box);
    if (boxes.length < FEWEST_TEXTS) return false;
    const pictures = [...this.box.querySelectorAll('img, canvas, video, iframe')].slice(0, MOST_TEXTS);
    boxes.push(...pictures.map((picture) => picture.getBoundingClientRect()));
    const covered = Math.max(...boxes.map((box) => box[end])) - Math.min(...boxes.map((box) => box[start]));
    const empty = this.box[whole] - covered;
    return this.box === pageScroller() ? empty > this.box[shown] * 2 : empty > Math.min(this.box[shown] / 2, 150);
  }

  /**
   * A grid with scroll bars of its own making may draw all its columns, and hide those beyond its edge.
   * This is how far such a text is from the grid's middle, or 0 if there is none.
   */
  distanceTo(names: string[]): number {
    const { overflow, start, end } = this.#axis;
    if (!this.frame.matches(GRIDS) || getComputedStyle(this.box)[overflow] !== 'hidden') return 0;
    // A cell cuts off a long text too.
    if (!this.box.querySelector(ROWS)) return 0;
    const edges = this.frame.getBoundingClientRect();
    const hidden = this.#drawn(undefined, this.frame).find(
      ({ text, box }) =>
        (box[start] >= edges[end] || box[end] <= edges[start]) && names.some((name) => squash(name) === squash(text)),
    );
    return hidden ? (hidden.box[start] + hidden.box[end] - edges[start] - edges[end]) / 2 : 0;
  }

  async scrollTo(goal: Goal): Promise<boolean> {
    const from = this.box[this.#axis.at];
    const isReached = (await this.#jump(goal)) || (await this.#bisect(goal)) || (await this.#sweep(goal, from));
    if (!isReached) await this.#move(from);
    // A list may ignore the pointer, or draw again, until it has stopped.
    await nextFrame();
    return isReached;
  }

  get #last(): number {
    return this.box[this.#axis.whole] - this.box[this.#axis.shown];
  }

  async #jump(goal: Goal): Promise<boolean> {
    const distance = this.distanceTo(goal.names);
    if (distance === 0) return false;
    await this.#move(this.box[this.#axis.at] + distance);
    return goal.isReached();
  }

  /** From where it was to its end, and then back to its start. */
  async #sweep(goal: Goal, from: number): Promise<boolean> {
    const stride = Math.max(20, this.box[this.#axis.shown] * 0.85);
    // From right to left, positions count down from zero.
    const isReversed = this.#axis === ACROSS && getComputedStyle(this.box).direction === 'rtl';
    for (const way of [1, -1]) {
      let unchanged = 0;
      for (let at = from; now() < goal.deadline && unchanged < 4; ) {
        const [least, most] = isReversed ? [-this.#last, 0] : [0, this.#last];
        if (way > 0 ? at >= most : at <= least) break;
        at = Math.max(least, Math.min(most, at + way * stride));
        unchanged = (await this.#move(at)) ? 0 : unchanged + 1;
        if (goal.isReached()) return true;
      }
    }
    return false;
  }

  /** In a sorted list, a few jumps reach any of a million items. */
  async #bisect(goal: Goal): Promise<boolean> {
    if (this.#axis === ACROSS) return false;
    const { compare } = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
    const shapeOf = (text: string): string => (/\d/.test(text) ? text.toLowerCase().replace(/[\d,]+/g, '0') : '');
    for (const [left, column] of this.#columns()) {
      const way = compare(column.at(-1) as string, column[0] as string);
      const isSorted = column.every((text, at) => at === 0 || compare(text, column[at - 1] as string) * way > 0);
      if (column.length < FEWEST_TEXTS || !isSorted) continue;
      for (const name of goal.names.filter((one) => shapeOf(one) === shapeOf(column[0] as string))) {
        for (let [low, high] = [0, this.#last]; now() < goal.deadline; ) {
          const middle = (low + high) / 2;
          await this.#move(middle);
          if (goal.isReached()) return true;
          const texts = this.#columns().get(left);
          if (!texts || high - low < 20) break;
          if (compare(name, texts[texts.length >> 1] as string) * way > 0) low = middle;
          else high = middle;
        }
      }
    }
    return false;
  }

  /** The drawn texts from top to bottom, for each left edge. A header that stays in view is left out. */
  #columns(): Map<number, string[]> {
    const columns = new Map<number, string[]>();
    const drawn = this.#drawn(':is(thead, [role=columnheader]) *, th, [role=columnheader]');
    for (const { text, box } of drawn.sort((a, b) => a.box.top - b.box.top))
      columns.set(Math.round(box.left), [...(columns.get(Math.round(box.left)) ?? []), text]);
    return columns;
  }

  /** The elements that have a text of their own. None if there are too many for a virtual list. */
  #drawn(except?: string, root = this.box): Drawn[] {
    const holders = new Set<Element>();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode;
      if (parentElement && textContent?.trim()) holders.add(parentElement);
      if (holders.size > MOST_TEXTS) return [];
    }
    return [...holders]
      .filter((holder) => !except || !holder.matches(except))
      .map((holder) => ({ text: holder.textContent?.trim() ?? '', box: holder.getBoundingClientRect() }))
      .filter(({ box }) => box.height > 0);
  }

  #showsItems(): boolean {
    const { start, end, shown } = this.#axis;
    const edge = this.box === pageScroller() ? 0 : this.box.getBoundingClientRect()[start];
    const [from, to] = [edge + this.box[shown] * 0.3, edge + this.box[shown] * 0.7];
    return this.#drawn().some(({ box }) => box[end] > from && box[start] < to);
  }

  /** Says whether the list has drawn anything new. */
  async #move(to: number): Promise<boolean> {
    const { at, start } = this.#axis;
    const [before, from] = [this.frame.textContent, this.box[at]];
    for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
      this.box.scrollTo({ [start]: to, behavior: 'instant' });
      const reached = this.box[at];
      await this.#drawing(before);
      // A list that has measured its new items corrects its position, which undoes a scroll that came in between.
      if (Math.abs(this.box[at] - reached) <= Math.abs(this.box[at] - from)) break;
    }
    return this.frame.textContent !== before;
  }

  async #drawing(before: string | null): Promise<void> {
    const until = now() + DRAWING_MS;
    await nextFrame();
    if (this.frame.textContent === before) await nextFrame();
    while (now() < until && this.box.isConnected && !this.#showsItems()) await nextFrame();
  }
}
