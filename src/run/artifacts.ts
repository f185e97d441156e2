// The screenshots, videos and traces that are saved beside the report.
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { screenshot } from '../browser/screenshot.ts';
import type { Session } from '../browser/session.ts';
import { unsaved } from '../shared/errors.ts';
import { unlessSlow } from '../shared/time.ts';

const TRACE_TIMEOUT_MS = 30_000;

export interface Destination {
  out: string;
  warn: (warning: string) => void;
}

export function screenshotOf({ driver }: Session): Promise<Buffer | undefined> {
  return screenshot(driver.tabs.current, driver.settings.redact);
}

/** The picture's path under `out`. If it cannot be written, there is a warning instead. */
export async function saveScreenshot(
  picture: Buffer | undefined,
  destination: Destination,
  name: string,
): Promise<string | undefined> {
  if (!picture) return undefined;
  // Named by content too, since two ids may give one file name.
  const file = `screenshots/${name}-${createHash('sha256').update(picture).digest('hex').slice(0, 6)}.png`;
  return save(destination, file, (place) => fs.writeFile(place, picture));
}

export function saveVideo(draft: string, destination: Destination, name: string): Promise<string | undefined> {
  return save(destination, `videos/${name}-${randomUUID().slice(0, 6)}.webm`, (place) => fs.copyFile(draft, place));
}

/** Drops what the trace holds so far. */
export async function restartTrace({ context }: Session): Promise<void> {
  await unlessSlow(TRACE_TIMEOUT_MS, context.tracing.startChunk()).catch(() => undefined);
}

/** Recording goes on afterwards, since `after_each` may fail too. */
export async function saveTrace(session: Session, destination: Destination, name: string): Promise<string | undefined> {
  const file = `traces/${name}-${randomUUID().slice(0, 6)}.zip`;
  const saving = save(destination, file, (place) => session.context.tracing.stopChunk({ path: place }));
  const saved = await unlessSlow(TRACE_TIMEOUT_MS, saving);
  if (saved) await restartTrace(session);
  return saved;
}

async function save(
  { out, warn }: Destination,
  file: string,
  write: (place: string) => Promise<void>,
): Promise<string | undefined> {
  const place = path.join(out, file);
  try {
    await fs.mkdir(path.dirname(place), { recursive: true });
    await write(place);
    return file;
  } catch (error) {
    warn(unsaved(path.dirname(place), error));
    // Half a file is of no use, and the report needs the room.
    await fs.rm(place, { force: true }).catch(() => undefined);
    return undefined;
  }
}
