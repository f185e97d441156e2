import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import type { Target } from '../../language/types.ts';
import type { Resolved } from '../locate/resolve.ts';
import { locate } from '../locate/resolve.ts';
import type { ElementHandler } from './handler.ts';
export const dragAction: ElementHandler<'drag'> = {
  purpose: () => 'thing',
  perform: (driver, element, { onto }) => drag(driver, element, onto),
};

async function drag(driver: Driver, source: Resolved, onto: Target): Promise<void> {
  const destination = await locate(driver, { type: 'hover', target: onto }, 'area');
  await driver.elements.add(destination);
  const { mouse } = source.frame.page();
  const timeout = driver.settings.timeoutMs;
  await source.handle.hover({ timeout });
  const from = await source.handle.boundingBox();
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
}
