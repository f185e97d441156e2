import type { ElementHandle, Frame } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { scanPage, unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { noteInput } from './last-input.ts';
import { awaitEffect, hasReacted, hasSentRequest } from './read-back.ts';

const COPY = /^(Control|Meta|ControlOrMeta)\+[cx]$/;
const SELECT_ALL = /^(Control|Meta|ControlOrMeta)\+a$/;
const PASTE = /^((Control|Meta|ControlOrMeta)\+(Shift\+)?v|Shift\+Insert)$/i;

/** Runs `press`, which presses the keys in the field or else where the focus is. */
export async function pressKeys(
  driver: Driver,
  keys: string,
  press: () => Promise<void>,
  field?: ElementHandle,
): Promise<void> {
  if (PASTE.test(keys)) await paste(driver, press, field);
  else await (COPY.test(keys) ? copy(driver, press) : driver.act(press));
  // Text that follows "select all" replaces the value, even if a redraw has dropped the selection since.
  if (!SELECT_ALL.test(keys)) noteInput(driver, 'key');
}

async function copy(driver: Driver, press: () => Promise<void>): Promise<void> {
  const frame = await focusedFrame(driver);
  const address = frame.page().url();
  await driver.act(press);
  await awaitEffect(driver, async () =>
    driver.clipboard.copiedAt >= driver.traffic.actionStartedAt || (await isHandled(driver, frame, address, 'copy'))
      ? undefined
      : { expected: 'something to be copied', observed: 'nothing is selected, and the page did not react to the key' },
  );
}

async function paste(driver: Driver, press: () => Promise<void>, field: ElementHandle | undefined): Promise<void> {
  await field?.focus();
  const frame = await focusedFrame(driver);
  const address = frame.page().url();
  const { content, text } = driver.clipboard;
  await ask(frame, 'willPaste', content);
  await driver.act(press);
  await awaitEffect(driver, async () => {
    const inField = await unlessGone(frame.page(), ask(frame, 'hasPastedInField'));
    if ((inField ?? (await isHandled(driver, frame, address, 'paste'))) || hasSentRequest(driver)) return undefined;
    const problem = inField === undefined ? 'no field has the focus' : 'the field did not take it';
    return { expected: 'something to be pasted', observed: text === '' ? 'nothing has been copied' : problem };
  });
}

async function isHandled(driver: Driver, frame: Frame, address: string, type: string): Promise<boolean> {
  return (
    (await hasReacted(driver, { frame }, address)) ||
    (await unlessGone(frame.page(), ask(frame, 'mayHandleUnseen', type))) !== false
  );
}

async function focusedFrame(driver: Driver): Promise<Frame> {
  const page = driver.tabs.current;
  for (const frame of (await scanPage(page, []))?.frames.slice(1) ?? [])
    if (await unlessGone(page, ask(frame, 'holdsFocus'))) return frame;
  return page.mainFrame();
}
