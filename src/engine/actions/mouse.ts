import { setTimeout as sleep } from 'node:timers/promises';
import type { ElementHandle, Frame } from 'playwright-core';
import type { Point } from '../../browser/in-page/dragging.ts';
import { broken } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import { polls } from '../../shared/time.ts';

const LONGEST_PRESS_MS = 1200;
const LONGEST_ANIMATION_MS = 1000;
const MOVES = 8;

export async function middleOf(element: ElementHandle, phrase: string): Promise<Point> {
  const box = await element.boundingBox();
  if (!box) throw broken(`${phrase} on the page`, 'it went away during the drag');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Where a frame's viewport starts in the page's. */
export async function cornerOf(frame: Frame): Promise<Point> {
  if (!frame.parentFrame()) return { x: 0, y: 0 };
  const root = frame.locator(':root');
  const [outer, inner] = await Promise.all([
    root.boundingBox(),
    root.evaluate((html) => html.getBoundingClientRect().toJSON()),
  ]);
  return { x: (outer?.x ?? 0) - inner.x, y: (outer?.y ?? 0) - inner.y };
}

/** A mouse that moves at a pace that drag libraries can follow. */
export class Pointer {
  readonly #frame: Frame;
  #at: Point;
  /** An animation that outlasts the wait is not the list making room, and must not hold up every move. */
  #hasLongAnimation = false;
  /** When it first moved with the button down. */
  movedAt = 0;

  constructor(frame: Frame, at: Point) {
    this.#frame = frame;
    this.#at = at;
  }

  /** Libraries start a drag after a long press, or once the pointer has moved a little. */
  async press(isLong: boolean): Promise<void> {
    const since = Date.now() - 5;
    await this.#frame.page().mouse.down();
    await (isLong ? sleep(LONGEST_PRESS_MS) : ask(this.#frame, 'timersEnded', since, LONGEST_PRESS_MS));
    this.movedAt = Date.now();
    const { x, y } = this.#at;
    for (const distance of [3, 6, 12]) await this.#step({ x: x + distance, y: y + distance / 3 });
  }

  async moveTo(to: Point): Promise<void> {
    const from = this.#at;
    for (let move = 1; move <= MOVES; move++) {
      await this.#step({ x: from.x + ((to.x - from.x) * move) / MOVES, y: from.y + ((to.y - from.y) * move) / MOVES });
      // While items slide, the next move may hit the wrong one or a gap between them, and the list would act on that.
      if (!this.#hasLongAnimation) this.#hasLongAnimation = !(await this.#settle());
    }
    // A list may have ignored the last move, or look where the pointer is only now and then.
    for (const shift of [1, 0]) {
      const since = Date.now() - 5;
      await this.#step({ x: to.x + shift, y: to.y });
      await ask(this.#frame, 'timersEnded', since, 150);
      await this.#settle();
    }
  }

  /** Waits for the items to stop sliding, and tells whether they did. */
  async #settle(): Promise<boolean> {
    for await (const _ of polls(LONGEST_ANIMATION_MS, 30)) if (await ask(this.#frame, 'isDragSettled')) return true;
    return false;
  }

  async #step(to: Point): Promise<void> {
    this.#at = to;
    await this.#frame.page().mouse.move(to.x, to.y);
    await ask(this.#frame, 'nextFrame');
  }
}
