import path from 'node:path';
import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { Field } from './fill.ts';
import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';

export const uploadAction: ElementHandler<'upload'> = {
  purpose: () => 'file',
  perform: (driver, element, { files }) => upload(driver, element, files),
};

async function upload(driver: Driver, field: Field, files: string[]): Promise<void> {
  const { folder } = driver.settings;
  if (folder === undefined) throw broken('a step that needs no local file', 'these steps may not upload one');
  const paths = files.map((file) => path.resolve(folder, file));
  const timeout = driver.settings.timeoutMs;
  if (field.role === 'file') return driver.act(() => field.handle.setInputFiles(paths, { timeout }));
  const [chooser] = await Promise.all([
    field.frame
      .page()
      .waitForEvent('filechooser', { timeout })
      .catch(() => undefined),
    clickOn(driver, field),
  ]);
  if (!chooser) throw broken(`${labelOf(field)} to ask for a file`, 'a click on it opened no file chooser');
  await driver.act(() => chooser.setFiles(paths, { timeout }));
}
