import fs from 'node:fs/promises';
import path from 'node:path';
import { type CaseResult, casesOf, type Report } from './report.ts';

/**
 * Reads only from the report's screenshots/ folder, because a report may come from another
 * machine and name any path.
 */
export async function readScreenshot(folder: string, file: string | undefined): Promise<Buffer | undefined> {
  if (!file || !/^screenshots\/[^/\\]+\.png$/.test(file)) return undefined;
  return fs.readFile(path.join(folder, file)).catch(() => undefined);
}

/** Copies every picture that the report names. */
export async function copyScreenshots(report: Report, from: string, to: string): Promise<void> {
  for (const name of new Set(casesOf(report).flatMap(({ result }) => screenshotsOf(result)))) {
    const picture = await readScreenshot(from, name);
    if (!picture) continue;
    await fs.mkdir(path.join(to, 'screenshots'), { recursive: true });
    await fs.writeFile(path.join(to, name), picture);
  }
}

/** The screenshot of the failure comes first, and then those of the steps. */
export function screenshotsOf({ evidence, steps }: CaseResult): string[] {
  return [evidence, ...steps].flatMap((holder) => holder?.screenshot ?? []);
}
