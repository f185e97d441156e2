import type { ElementHandle, Frame } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import type { Point } from '../../browser/in-page/dragging.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import type { ActionOf } from '../../language/types.ts';
import { polls } from '../../shared/time.ts';
import type { Resolved } from '../locate/resolve.ts';
import { locate } from '../locate/resolve.ts';
import type { ElementHandler } from './handler.ts';
import { clickPoint } from './pointer.ts';
import { awaitEffect, hasSentRequest } from './read-back.ts';

const LONGEST_PRESS_MS = 1200;
const LONGEST_ANIMATION_MS = 1000;
const MOVES = 8;

export const dragAction: ElementHandler<'drag'> = {
  purpose: () => 'thing',
  perform: drag,
};

async function drag(driver: Driver, source: Resolved, action: ActionOf<'drag'>, isSecondTry = false): Promise<void> {
  const { onto, side } = action;
  const destination = await locateDestination(driver, source, action);
  await driver.elements.add(destination);
  const { frame } = source;
  const page = frame.page();
  const timeout = driver.settings.timeoutMs;
  const isInOneFrame = destination.frame === frame;
  if (side && !isInOneFrame) throw broken(`${onto.phrase} in the same list`, 'it is in another frame');
  // Across frames, the source can only be compared with its own document.
  const reference = isInOneFrame
    ? destination.handle
    : ((await frame.locator(':root').elementHandle()) as ElementHandle);
  await driver.effects.endWatches();
  const hover = async (element: ElementHandle): Promise<void> => {
    const { handle, position } = await clickPoint(frame, element, 'surfaceOf');
    await handle.hover({ position, timeout });
  };
  // A grip may show only under the pointer.
  await hover(source.handle);
  const grip = (await askHandle(frame, 'gripOf', source.handle, reference)).asElement() ?? source.handle;
  await hover(grip);
  await ask(frame, 'willDrag', source.handle, reference, grip);
  if (side && (await ask(frame, 'sideNow')) === side) return;
  const textOfDestination = (): Promise<unknown> => unlessGone(page, destination.handle.textContent());
  const textBefore = await textOfDestination();
  await driver.act(async () => {
    const pointer = new Pointer(frame, await middleOf(grip, source.action.target.phrase));
    await pointer.press();
    try {
      await destination.handle.scrollIntoViewIfNeeded({ timeout });
      if (isInOneFrame) await carry(pointer, frame, action, isSecondTry);
      else await pointer.moveTo(await middleOf(destination.handle, onto.phrase));
    } catch (error) {
      // Letting go would drop it wherever it is.
      await page.keyboard.press('Escape');
      throw error;
    } finally {
      await page.mouse.up();
    }
  });
  // A page that refuses a move puts the element back, perhaps only once its server has answered.
  await settle(driver, 'presence', true);
  // A list that shows nothing during a drag tells only afterwards which side it takes a drop for.
  const isBeside = side && !isSecondTry && (await unlessGone(page, ask(frame, 'sideNow')));
  if (isBeside && isBeside !== side && (await ask(frame, 'hasMoved')) && !(await ask(frame, 'hasLandedAt', side))) {
    driver.notes.push('the first drop landed on the other side, so it was dragged again');
    return drag(driver, await locate(driver, action, 'thing'), action, true);
  }
  await awaitEffect(driver, async () => {
    const expected = `${source.action.target.phrase} to move ${side ?? 'to'} ${onto.phrase}`;
    if (driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length > 0) return undefined;
    const hasMoved = (await unlessGone(page, ask(frame, 'hasMoved'))) !== false;
    if (side && (await unlessGone(page, ask(frame, 'hasLandedAt', side))) === false)
      return { expected, observed: hasMoved ? 'it ended up in another place' : 'the drag moved nothing' };
    const hasEffect = side || hasMoved || hasSentRequest(driver) || (await textOfDestination()) !== textBefore;
    return hasEffect ? undefined : { expected, observed: 'the drag moved nothing' };
  });
}

async function locateDestination(
  driver: Driver,
  source: Resolved,
  { onto, side }: ActionOf<'drag'>,
): Promise<Resolved> {
  const place = await locate(driver, { type: 'hover', target: onto }, side ? 'thing' : 'area');
  if (side || place.frame !== source.frame) return place;
  const handle = await askHandle(place.frame, 'destinationOf', place.id, place.handle, source.handle);
  return { ...place, handle: handle.asElement() ?? place.handle };
}

async function carry(
  pointer: Pointer,
  frame: Frame,
  { onto, side }: ActionOf<'drag'>,
  isSecondTry: boolean,
): Promise<void> {
  const way = await ask(frame, 'wayOfDrag', side, isSecondTry);
  if (!way) throw broken(`${onto.phrase} on the page`, 'it went away during the drag');
  const corner = await cornerOf(frame);
  const moveTo = ({ x, y }: Point): Promise<void> => pointer.moveTo({ x: x + corner.x, y: y + corner.y });
  await moveTo(way.first);
  if (way.edge && !(await ask(frame, 'hasMadeRoom'))) await moveTo(way.edge);
  for (let tries = 0; side && tries < 3; tries++) {
    const correction = await ask(frame, 'correctionOfDrag', side);
    if (!correction) break;
    await moveTo(correction);
  }
}

async function middleOf(element: ElementHandle, phrase: string): Promise<Point> {
  const box = await element.boundingBox();
  if (!box) throw broken(`${phrase} on the page`, 'it went away during the drag');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Where a frame's viewport starts in the page's. */
async function cornerOf(frame: Frame): Promise<Point> {
  if (!frame.parentFrame()) return { x: 0, y: 0 };
  const root = frame.locator(':root');
  const [outer, inner] = await Promise.all([
    root.boundingBox(),
    root.evaluate((html) => html.getBoundingClientRect().toJSON()),
  ]);
  return { x: (outer?.x ?? 0) - inner.x, y: (outer?.y ?? 0) - inner.y };
}

/** A mouse that moves at a pace that drag libraries can follow. */
class Pointer {
  readonly #frame: Frame;
  #at: Point;

  constructor(frame: Frame, at: Point) {
    this.#frame = frame;
    this.#at = at;
  }

  /** Libraries start a drag after a long press, or once the pointer has moved a little. */
  async press(): Promise<void> {
    const since = Date.now() - 5;
    await this.#frame.page().mouse.down();
    await ask(this.#frame, 'timersEnded', since, LONGEST_PRESS_MS);
    const { x, y } = this.#at;
    for (const distance of [3, 6, 12]) await this.#step({ x: x + distance, y: y + distance / 3 });
  }

  async moveTo(to: Point): Promise<void> {
    const from = this.#at;
    for (let move = 1; move <= MOVES; move++)
      await this.#step({ x: from.x + ((to.x - from.x) * move) / MOVES, y: from.y + ((to.y - from.y) * move) / MOVES });
    // A list ignores the pointer while its items slide, and may look where it is only now and then.
    for (const shift of [1, 0]) {
      const since = Date.now() - 5;
      await this.#step({ x: to.x + shift, y: to.y });
      await ask(this.#frame, 'timersEnded', since, 150);
      for await (const _ of polls(LONGEST_ANIMATION_MS, 30)) if (await ask(this.#frame, 'isDragSettled')) break;
    }
  }

  async #step(to: Point): Promise<void> {
    this.#at = to;
    await this.#frame.page().mouse.move(to.x, to.y);
    await ask(this.#frame, 'nextFrame');
  }
}
