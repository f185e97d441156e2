import type { ElementHandle, Frame } from 'playwright-core';
import { abilitiesOf } from '../../browser/abilities.ts';
import type { Driver } from '../../browser/driver.ts';
import type { Point } from '../../browser/in-page/dragging.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { unsupported } from '../../browser/unsupported.ts';
import { settle } from '../../browser/waiting.ts';
import type { ActionOf } from '../../language/types.ts';
import type { Resolved } from '../locate/resolve.ts';
import { locate } from '../locate/resolve.ts';
import type { ElementHandler } from './handler.ts';
import { cornerOf, middleOf, Pointer } from './mouse.ts';
import { clickPoint } from './pointer.ts';
import { awaitEffect, hasSentRequest } from './read-back.ts';

/** What a first drag that went wrong has shown that the list needs. */
type Remedy = 'long press' | 'other edge';

export const dragAction: ElementHandler<'drag'> = {
  purpose: () => 'thing',
  perform: drag,
};

async function drag(driver: Driver, source: Resolved, action: ActionOf<'drag'>, remedy?: Remedy): Promise<void> {
  const { onto, side } = action;
  const destination = await locateDestination(driver, source, action);
  await driver.elements.add(destination);
  const { frame } = source;
  const page = frame.page();
  const timeout = driver.settings.timeoutMs;
  const isInOneFrame = destination.frame === frame;
  if (side && !isInOneFrame) throw broken(`${onto.phrase} in the same list`, 'it is in another frame');
  if (!isInOneFrame && abilitiesOf(page).imitatesDrags)
    throw unsupported(`${onto.phrase} in the same frame`, 'Firefox cannot drag from one frame to another');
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
  const hasStarted = await driver.act(async () => {
    const pointer = new Pointer(frame, await middleOf(grip, source.action.target.phrase));
    await pointer.press(remedy === 'long press');
    try {
      await destination.handle.scrollIntoViewIfNeeded({ timeout });
      if (isInOneFrame) await carry(pointer, frame, action, remedy === 'other edge');
      else await pointer.moveTo(await middleOf(destination.handle, onto.phrase));
      return await ask(frame, 'hasDragStarted', pointer.movedAt);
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
  const isUnchanged = async (): Promise<boolean> =>
    (await unlessGone(page, ask(frame, 'hasMoved'))) === false &&
    driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length === 0 &&
    (await textOfDestination()) === textBefore;
  // A library may time a long press by the clock, which cannot be seen from here.
  if (!hasStarted && !remedy && !hasSentRequest(driver) && (await isUnchanged()))
    return drag(driver, source, action, 'long press');
  // A list that shows nothing during a drag tells only afterwards which side it takes a drop for.
  const isBeside = side && !remedy && (await unlessGone(page, ask(frame, 'sideNow')));
  if (isBeside && isBeside !== side && (await ask(frame, 'hasMoved')) && !(await ask(frame, 'hasLandedAt', side))) {
    driver.notes.push('the first drop landed on the other side, so it was dragged again');
    return drag(driver, await locate(driver, action, 'thing'), action, 'other edge');
  }
  await awaitEffect(driver, async () => {
    const expected = `${source.action.target.phrase} to move ${side ?? 'to'} ${onto.phrase}`;
    if (driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length > 0) return undefined;
    const hasMoved = (await unlessGone(page, ask(frame, 'hasMoved'))) !== false;
    if (side && (await unlessGone(page, ask(frame, 'hasLandedAt', side))) === false)
      return { expected, observed: hasMoved ? 'it ended up in another place' : 'the drag moved nothing' };
    if (!side && (await unlessGone(page, ask(frame, 'isInThirdColumn'))))
      return { expected, observed: 'it ended up in another place' };
    if (side || !(await isUnchanged())) return undefined;
    // A request alone may be a log of the drag, so the page must also say what came of it.
    const isAnswered = hasSentRequest(driver) && (await unlessGone(page, ask(frame, 'hasDrawnNewText'))) !== false;
    return isAnswered ? undefined : { expected, observed: 'the drag moved nothing' };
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
  takesOtherEdge: boolean,
): Promise<void> {
  const way = await ask(frame, 'wayOfDrag', side, takesOtherEdge);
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
