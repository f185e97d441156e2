import fs from 'node:fs/promises';
import path from 'node:path';
import { allEvidenceOf } from './evidence.ts';
import { type CaseResult, type Comparison, casesOf, type Report } from './report.ts';
import { readVideo, videosOf } from './videos.ts';

/** A report may come from another machine and name any path, so only files in these folders are read. */
const SCREENSHOT = /^screenshots\/[^/\\]+\.png$/;
const TRACE = /^traces\/[^/\\]+\.zip$/;
const CANDIDATE = /^baselines\/((?!\.\.\/)[^/\\]+\/)*[^/\\]+\.screenshots\/[^/\\]+\.png$/;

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
  for (const name of new Set([
    ...results.flatMap(screenshotsOf),
    ...traces,
    ...videosOf(report),
    ...candidatesOf(report),
  ])) {
    const content =
      (await readScreenshot(from, name)) ??
      (await readIfNamed(CANDIDATE, from, name)) ??
      (await readIfNamed(TRACE, from, name)) ??
      (await readVideo(from, name));
    if (!content) continue;
    await fs.mkdir(path.dirname(path.join(to, name)), { recursive: true });
    await fs.writeFile(path.join(to, name), content);
  }
}

/** The screenshots of the failures come first, and then those of the steps. */
export function screenshotsOf(result: CaseResult): string[] {
  const compared = comparisonsOf(result).flatMap(({ difference, actual, baseline }) => [difference, actual, baseline]);
  const nameOf = ({ screenshot }: { screenshot?: string }): string | undefined => screenshot;
  return [...allEvidenceOf(result).map(nameOf), ...compared, ...result.steps.map(nameOf)].flatMap((name) => name ?? []);
}

/** The pictures under `baselines/` that could become baselines. */
export function candidatesOf(report: Report): string[] {
  const comparisons = casesOf(report).flatMap(({ result }) => result.failures.map(({ comparison }) => comparison));
  return [...new Set(comparisons.flatMap((comparison) => comparison?.candidate ?? []))];
}

function comparisonsOf({ failures, flaky_failures = [] }: CaseResult): Comparison[] {
  return [...failures, ...flaky_failures].flatMap(({ comparison }) => comparison ?? []);
}
