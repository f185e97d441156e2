import fs from 'node:fs/promises';
import path from 'node:path';

/** A report may come from another machine, so it can name no file but a picture in its own folder. */
export async function readScreenshot(folder: string, file: string | undefined): Promise<Buffer | undefined> {
  if (!file || !/^screenshots\/[^/\\]+\.png$/.test(file)) return undefined;
  return fs.readFile(path.join(folder, file)).catch(() => undefined);
}
