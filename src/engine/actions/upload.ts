import fs from 'node:fs/promises';
import path from 'node:path';
import type { ElementHandle } from 'playwright-core';
import { abilitiesOf } from '../../browser/abilities.ts';
import type { Driver } from '../../browser/driver.ts';
import { type PageScan, unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { unsupported } from '../../browser/unsupported.ts';
import { isAtRest, settle } from '../../browser/waiting.ts';
import type { ActionOf } from '../../language/types.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { Field } from './fill.ts';
import { findNow } from './find-now.ts';
import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
import { awaitEffect, expectEffect, hasSentRequest } from './read-back.ts';

/** Buttons that open a file chooser. One called "Upload" may send a form instead. */
const CHOOSERS = [
  'Browse',
  ...['Choose', 'Select', 'Add', 'Attach', 'Browse'].flatMap((verb) =>
    ['file', 'files', 'a file'].map((noun) => `${verb} ${noun}`),
  ),
];

export const uploadAction: ElementHandler<'upload'> = {
  purpose: () => 'file',
  whenMissing: uploadNearby,
  perform: (driver, element, { files }) => upload(driver, element, files),
};

/** With no file field of that name, the name may be a zone's text or label. With no name, a button may ask for the file. */
async function uploadNearby(driver: Driver, action: ActionOf<'upload'>, { state }: PageScan): Promise<boolean> {
  if (!isAtRest(driver, state, 'presence')) return false;
  const { target, files } = action;
  const isNamed = target.readings.some(({ name, selector }) => name ?? selector);
  const readings = isNamed
    ? target.readings.flatMap(({ name, literal, scope }) => (name ? { name, literal, scope } : []))
    : target.readings.flatMap(({ scope }) => CHOOSERS.map((name) => ({ name, scope })));
  const found = await findNow(driver, action, readings, isNamed ? 'thing' : 'file');
  const handle =
    found && (isNamed ? (await askHandle(found.frame, 'zoneFor', found.handle)).asElement() : found.handle);
  if (!found || !handle) return false;
  await driver.elements.add(found);
  const isInput = (await handle.getAttribute('type')) === 'file';
  await upload(driver, { ...found, handle, role: isInput ? 'file' : found.role }, files);
  return true;
}

async function upload(driver: Driver, field: Field, files: string[]): Promise<void> {
  const { folder, bounds } = driver.settings;
  if (folder === undefined) throw broken('a step that needs no local file', 'these steps may not upload one');
  const paths = files.map((file) => path.resolve(folder, file));
  if (bounds && !paths.every(bounds.mayUpload))
    throw broken('a file of the project to upload', 'the file is hidden, or outside the working directory');
  const timeout = driver.settings.timeoutMs;
  const input = field.role === 'file' ? field.handle : await inputBehind(driver, field);
  if (!input) return drop(driver, field, paths);
  if (paths.length > 1 && (await input.getAttribute('multiple')) === null)
    throw broken(`${labelOf(field)} to take ${paths.length} files`, 'it takes one at a time');
  await driver.act(() => input.setInputFiles(paths, { timeout }));
  await expectEffect(driver, {
    control: { handle: input, frame: (await input.ownerFrame()) ?? field.frame },
    effect: { kind: 'uploaded' },
    missFor: () => ({
      expected: `${labelOf(field)} to take the file`,
      observed: 'it is empty, and the page neither shows the file nor has sent it',
    }),
  });
}

/** The file field that a button or a zone has in it, or opens. Undefined for a zone that takes only drops. */
async function inputBehind(driver: Driver, field: Field): Promise<ElementHandle | undefined> {
  const { frame, handle } = field;
  const isButton = /^(button|link|menuitem)$/.test(field.role);
  const own = isButton ? null : (await askHandle(frame, 'fileInputIn', handle)).asElement();
  if (own) return own;
  const opened = frame
    .page()
    .waitForEvent('filechooser', { timeout: driver.settings.timeoutMs })
    .catch(() => undefined);
  await clickOn(driver, field);
  await settle(driver, 'presence', true);
  const hasOpened = await Promise.race([opened, undefined]);
  if (!hasOpened && (await unlessGone(frame.page(), ask(frame, 'acceptsDrop', handle)))) return undefined;
  // A text that does not react is only the caption of the widget after it.
  const captioned = !hasOpened && !isButton && (await askHandle(frame, 'fileInputAfter', handle)).asElement();
  if (captioned) return captioned;
  const chooser = await opened;
  if (!chooser) throw broken(`${labelOf(field)} to ask for a file`, 'a click on it opened no file chooser');
  return chooser.element();
}

/** Drops the files as the desktop does. */
async function drop(driver: Driver, field: Field, files: string[]): Promise<void> {
  const page = field.frame.page();
  const { dropFiles } = abilitiesOf(page);
  if (!dropFiles) throw unsupported(`${labelOf(field)} to take the file`, 'files can be dropped only in Chromium');
  await Promise.all(files.map((file) => fs.access(file)));
  await field.handle.scrollIntoViewIfNeeded({ timeout: driver.settings.timeoutMs });
  const box = await field.handle.boundingBox();
  if (!box) throw broken(`${labelOf(field)} to be usable`, 'it cannot be brought into view');
  await driver.act(() => dropFiles(page, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, files));
  await settle(driver, 'presence', true);
  await awaitEffect(driver, async () =>
    hasSentRequest(driver) || (await unlessGone(page, ask(field.frame, 'hasDrawnAnswer'))) !== false
      ? undefined
      : { expected: `${labelOf(field)} to take the file`, observed: 'the page neither shows the file nor has sent it' },
  );
}
