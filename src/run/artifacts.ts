// The screenshots and traces that are saved beside the report.
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { screenshot } from '../browser/screenshot.ts';
import type { Session } from '../browser/session.ts';
import { unlessSlow } from '../shared/time.ts';

const TRACE_TIMEOUT_MS = 30_000;

export function screenshotOf({ driver }: Session): Promise<Buffer | undefined> {
  return screenshot(driver.tabs.current, driver.settings.redact);
}

export async function saveScreenshot(
  picture: Buffer | undefined,
  out: string,
  name: string,
): Promise<string | undefined> {
  if (!picture) return undefined;
  // Named by content too, since two ids may give one file name.
  const file = `screenshots/${name}-${createHash('sha256').update(picture).digest('hex').slice(0, 6)}.png`;
  await fs.mkdir(path.join(out, 'screenshots'), { recursive: true });
  await fs.writeFile(path.join(out, file), picture);
  return file;
}

/** Drops what the trace holds so far. */
export async function restartTrace({ context }: Session): Promise<void> {
  await unlessSlow(TRACE_TIMEOUT_MS, context.tracing.startChunk()).catch(() => undefined);
}

export async function saveTrace({ context }: Session, out: string, name: string): Promise<string | undefined> {
  const file = `traces/${name}-${randomUUID().slice(0, 6)}.zip`;
  const saving = context.tracing.stopChunk({ path: path.join(out, file) }).then(() => file);
  return unlessSlow(TRACE_TIMEOUT_MS, saving).catch(() => undefined);
}
