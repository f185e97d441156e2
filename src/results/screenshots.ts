import fs from 'node:fs/promises';
import path from 'node:path';
import { allEvidenceOf } from './evidence.ts';
import { type CaseResult, casesOf, type Report } from './report.ts';
import { readVideo, videosOf } from './videos.ts';

/** A report may come from another machine and name any path, so only files in these two folders are read. */
const SCREENSHOT = /^screenshots\/[^/\\]+\.png$/;
const TRACE = /^traces\/[^/\\]+\.zip$/;

export function readScreenshot(folder: string, file: string | undefined): Promise<Buffer | undefined> {
  return readIfNamed(SCREENSHOT, folder, file);
}

async function readIfNamed(pattern: RegExp, folder: string, file: string | undefined): Promise<Buffer | undefined> {
  if (!file || !pattern.test(file)) return undefined;
  return fs.readFile(path.join(folder, file)).catch(() => undefined);
}

/** Copies every picture, video and trace that the report names. */
export async function copyArtifacts(report: Report, from: string, to: string): Promise<void> {
  const results = casesOf(report).map(({ result }) => result);
  const traces = results.flatMap(allEvidenceOf).flatMap(({ trace }) => trace ?? []);
  for (const name of new Set([...results.flatMap(screenshotsOf), ...traces, ...videosOf(report)])) {
    const content =
      (await readScreenshot(from, name)) ?? (await readIfNamed(TRACE, from, name)) ?? (await readVideo(from, name));
    if (!content) continue;
    await fs.mkdir(path.dirname(path.join(to, name)), { recursive: true });
    await fs.writeFile(path.join(to, name), content);
  }
}

/** The screenshots of the failures come first, and then those of the steps. */
export function screenshotsOf(result: CaseResult): string[] {
  return [...allEvidenceOf(result), ...result.steps].flatMap(({ screenshot }) => screenshot ?? []);
}
