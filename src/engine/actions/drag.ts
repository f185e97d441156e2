import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import type { Target } from '../../language/types.ts';
import type { Resolved } from '../locate/resolve.ts';
import { locate } from '../locate/resolve.ts';
import type { ElementHandler } from './handler.ts';
import { awaitEffect, hasSentRequest } from './read-back.ts';

export const dragAction: ElementHandler<'drag'> = {
  purpose: () => 'thing',
  perform: (driver, element, { onto }) => drag(driver, element, onto),
};

async function drag(driver: Driver, source: Resolved, onto: Target): Promise<void> {
  const destination = await locate(driver, { type: 'hover', target: onto }, 'area');
  await driver.elements.add(destination);
  const { mouse } = source.frame.page();
  const timeout = driver.settings.timeoutMs;
  const { frame } = source;
  // Across frames, the source can only be compared with its own document.
  const reference = destination.frame === frame ? destination.handle : await frame.locator(':root').elementHandle();
  await driver.effects.endWatches();
  // A grip may show only under the pointer.
  await source.handle.hover({ timeout });
  const grip =
    (await askHandle(frame, 'gripOf', source.handle, reference as ElementHandle)).asElement() ?? source.handle;
  await grip.hover({ timeout });
  const from = await grip.boundingBox();
  await ask(frame, 'willDrag', source.handle, reference as ElementHandle);
  const textOfDestination = (): Promise<unknown> => unlessGone(frame.page(), destination.handle.textContent());
  const textBefore = await textOfDestination();
  await driver.act(async () => {
    await mouse.down();
    // Drag libraries start only once the pointer has moved a little, and follow it only in several moves.
    if (from) await mouse.move(from.x + from.width / 2 + 6, from.y + from.height / 2 + 6, { steps: 2 });
    await destination.handle.scrollIntoViewIfNeeded({ timeout });
    const to = await destination.handle.boundingBox();
    if (!to) throw broken(`${onto.phrase} on the page`, 'it went away during the drag');
    await mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 6 });
    await mouse.move(to.x + to.width / 2 + 1, to.y + to.height / 2);
    await mouse.up();
  });
  // A page that refuses a move puts the element back, perhaps only once its server has answered.
  await settle(driver, 'presence', true);
  await awaitEffect(driver, async () => {
    const hasEffect =
      hasSentRequest(driver) ||
      driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length > 0 ||
      (await unlessGone(frame.page(), ask(frame, 'hasMoved'))) !== false ||
      (await textOfDestination()) !== textBefore;
    const expected = `${source.action.target.phrase} to move to ${onto.phrase}`;
    return hasEffect ? undefined : { expected, observed: 'the drag moved nothing' };
  });
}
