import fs from 'node:fs/promises';
import path from 'node:path';
import { allEvidenceOf } from './evidence.ts';
import { casesOf, type Report } from './report.ts';

/** A report may come from another machine and name any path, so only files in this folder count. */
const VIDEO = /^videos\/[^/\\]+\.webm$/;
const BUDGET_BYTES = 20 * 1024 * 1024;

/** Those of failed cases come before those of flaky ones. */
export function videosOf(report: Report): string[] {
  const results = casesOf(report)
    .map(({ result }) => result)
    .sort((a, b) => Number(a.flaky) - Number(b.flaky));
  const names = results.flatMap(allEvidenceOf).flatMap(({ video }) => video ?? []);
  return [...new Set(names)].filter((name) => VIDEO.test(name));
}

export async function readVideo(folder: string, name: string | undefined): Promise<Buffer | undefined> {
  return name && VIDEO.test(name) ? fs.readFile(path.join(folder, name)).catch(() => undefined) : undefined;
}

/** Reads as many videos as fit the budget. */
export async function videosWithinBudget(report: Report, folder: string): Promise<Map<string, Buffer>> {
  const videos = new Map<string, Buffer>();
  let bytesLeft = BUDGET_BYTES;
  for (const name of videosOf(report)) {
    const video = await readVideo(folder, name);
    if (!video || video.length > bytesLeft) continue;
    bytesLeft -= video.length;
    videos.set(name, video);
  }
  return videos;
}
