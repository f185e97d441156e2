import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import type { ActionOf } from '../../language/types.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { Resolved } from '../locate/resolve.ts';
import { findNow } from './find-now.ts';
import { clickOn } from './pointer.ts';
import { awaitEffect, hasReacted, hasSentRequest } from './read-back.ts';

const LONGEST_ANIMATION_MS = 1500;

/** A title that does not react itself may have a chevron beside it. False if there is no such title. */
export async function discloseByTitle(driver: Driver, action: ActionOf<'click'>): Promise<boolean> {
  const readings = action.target.readings.flatMap(({ name, literal, scope, kind, qualifiers, ordinal }) =>
    name && !qualifiers && !ordinal && /^(|section|item|heading)$/.test(kind ?? '') ? { name, literal, scope } : [],
  );
  const title = await findNow(driver, action, readings, 'thing');
  if (!title || !(await ask(title.frame, 'hasChevron', title.handle))) return false;
  await disclose(driver, title, action.outcome === 'expanded' ? 'expanded' : 'collapsed');
  return true;
}

/** Expands or collapses a branch, a section or a row, by its chevron if it has one. */
export async function disclose(driver: Driver, element: Resolved, outcome: 'expanded' | 'collapsed'): Promise<void> {
  const { frame } = element;
  const page = frame.page();
  const isWanted = outcome === 'expanded';
  const expected = `${element.action.target.phrase} to be ${outcome}`;
  const miss = { expected, observed: `a click on the ${labelOf(element)} did not do that` };
  const findToggle = async (): Promise<ElementHandle> =>
    (await askHandle(frame, 'willDisclose', element.handle)).asElement() ?? element.handle;
  const click = async (handle: ElementHandle): Promise<void> =>
    clickOn(driver, { ...element, handle, role: 'clickable', isExposed: false });

  const toggle = await findToggle();
  const before = await ask(frame, 'disclosureState');
  if (before === 'leaf') throw broken(expected, 'it has nothing in it');
  // A click on what is open already would close it.
  if (before === isWanted) return;
  const address = page.url();
  await click(toggle);
  await settle(driver, 'presence', true);
  const isUnmoved = before !== undefined && (await unlessGone(page, ask(frame, 'disclosureState'))) === before;
  // ARIA requires that the arrow keys open and close a tree's branch.
  if (
    isUnmoved &&
    element.identity.role === 'treeitem' &&
    !hasSentRequest(driver) &&
    (await element.handle.getAttribute('tabindex')) !== null
  )
    await driver.act(() => element.handle.press(isWanted ? 'ArrowRight' : 'ArrowLeft'));
  let mayClickAgain = before === undefined;
  await awaitEffect(driver, async () => {
    const state = await unlessGone(page, ask(frame, 'disclosureState'));
    if (driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length > 0) return undefined;
    const change = await unlessGone(page, ask(frame, 'disclosureChange'));
    // A tree may ignore the next click until this branch has slid open.
    if (change === 'moving' && Date.now() < driver.traffic.actionStartedAt + LONGEST_ANIMATION_MS) return miss;
    if (state === isWanted) return undefined;
    const isOpposite = state === !isWanted || change === (isWanted ? 'collapsed' : 'expanded');
    if (!isOpposite) {
      const isPlainControl = /^(button|link)$/.test(element.role);
      return change || hasSentRequest(driver) || (isPlainControl && (await hasReacted(driver, element, address)))
        ? undefined
        : miss;
    }
    // Only the click could show that it was as wanted already.
    if (mayClickAgain && change !== undefined && (await element.handle.isVisible())) {
      mayClickAgain = false;
      await click(await findToggle());
      await settle(driver, 'presence', true);
    }
    return miss;
  });
}
