import { allEvidenceOf } from './evidence.ts';
import { type CaseResult, casesOf, type Report } from './report.ts';
import { readScreenshot, screenshotsOf } from './screenshots.ts';

const BUDGET_BYTES = 20 * 1024 * 1024;

/** Reads as many screenshots as fit the budget: those of failures first, then of flaky cases, then of other users, then of steps. */
export async function picturesWithinBudget(report: Report, folder: string): Promise<Map<string, Buffer>> {
  const results = casesOf(report)
    .map(({ result }) => result)
    .sort((a, b) => Number(a.flaky) - Number(b.flaky));
  const own = ({ evidence }: CaseResult): string | [] => evidence?.screenshot ?? [];
  const others = results.flatMap(allEvidenceOf).flatMap(({ screenshot }) => screenshot ?? []);
  const pictures = new Map<string, Buffer>();
  let bytesLeft = BUDGET_BYTES;
  for (const name of new Set([...results.flatMap(own), ...others, ...results.flatMap(screenshotsOf)])) {
    const picture = await readScreenshot(folder, name);
    if (!picture || picture.length > bytesLeft) continue;
    bytesLeft -= picture.length;
    pictures.set(name, picture);
  }
  return pictures;
}
