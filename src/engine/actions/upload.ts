import path from 'node:path';
import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { Field } from './fill.ts';
import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
import { expectEffect } from './read-back.ts';

export const uploadAction: ElementHandler<'upload'> = {
  purpose: () => 'file',
  perform: (driver, element, { files }) => upload(driver, element, files),
};

async function upload(driver: Driver, field: Field, files: string[]): Promise<void> {
  const { folder } = driver.settings;
  if (folder === undefined) throw broken('a step that needs no local file', 'these steps may not upload one');
  const paths = files.map((file) => path.resolve(folder, file));
  const timeout = driver.settings.timeoutMs;
  const input = field.role === 'file' ? field.handle : await inputBehind(driver, field);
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

/** The file field that a button opens. */
async function inputBehind(driver: Driver, field: Field): Promise<ElementHandle> {
  const timeout = driver.settings.timeoutMs;
  const [chooser] = await Promise.all([
    field.frame
      .page()
      .waitForEvent('filechooser', { timeout })
      .catch(() => undefined),
    clickOn(driver, field),
  ]);
  if (!chooser) throw broken(`${labelOf(field)} to ask for a file`, 'a click on it opened no file chooser');
  return chooser.element();
}
