// Opens and closes what a field brings up: a list of options, a calendar or a clock.

import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { polls } from '../../shared/time.ts';
import { clickOn, clickOrTap } from '../actions/pointer.ts';
import { defer, whatIsNext } from './finishing.ts';
import { type Field, unpack } from './widget.ts';

/** How long a popup may take to go, before another way to close it is tried. */
const CLOSING_MS = 600;

export async function openPopup(driver: Driver, field: Field): Promise<void> {
  const { handle, position } = await unpack(await askHandle(field.frame, 'pointToOpen', field.handle));
  await (handle ? clickPart(driver, handle, position) : clickOn(driver, field));
}

/** A click on a part of a widget, which is no element of the step in its own right. */
export function clickPart(driver: Driver, handle: ElementHandle, position?: { x: number; y: number }): Promise<void> {
  return driver.act(() => clickOrTap(driver, handle, { position, timeout: driver.settings.timeoutMs }));
}

/** Clicks OK or Apply, if the popup has such a button. */
export async function confirmPopup(driver: Driver, { frame, handle }: Field): Promise<boolean> {
  if (!(await ask(frame, 'staysOpen', handle))) return false;
  const button = (await askHandle(frame, 'confirmButtonOf', handle)).asElement();
  if (!button) return false;
  await clickPart(driver, button);
  await settle(driver, 'action', true);
  return true;
}

/** A click beside the popup comes first, since Escape may also close a dialog around the field. */
export async function closePopup(driver: Driver, { frame, handle }: Field): Promise<void> {
  const isOpen = async (): Promise<boolean> =>
    (await unlessGone(frame.page(), ask(frame, 'staysOpen', handle))) ?? false;
  const closes = async (): Promise<boolean> => {
    for await (const _ of polls(CLOSING_MS)) if (!(await isOpen())) return true;
    return false;
  };
  if (!(await isOpen())) return;
  await settle(driver, 'action', true);
  if (!(await isOpen())) return;
  const outside = await unpack(await askHandle(frame, 'pointOutside', handle));
  if (outside.handle) await clickPart(driver, outside.handle, outside.position);
  if (!(outside.handle && (await closes())) && (await ask(frame, 'isPopupOnTop', handle))) {
    await driver.act(() => frame.page().keyboard.press('Escape'));
    await closes();
  }
  // A field says that it is closed before its popup has faded out.
  await ask(frame, 'animationsEnded');
}

/** A popup that stays open after a choice would cover the page. It is left open for a next step that uses it. */
export function closePopupLater(driver: Driver, list: Field): void {
  defer(driver, list, async (next) => {
    const field = { ...list, handle: (await askHandle(list.frame, 'ownerOf', list.handle)).asElement() ?? list.handle };
    if (!(await ask(field.frame, 'staysOpen', field.handle))) return;
    if (!/keys|popup|away/.test(await whatIsNext(field, next))) await closePopup(driver, field);
  });
}
