import * as z from 'zod';
import { leafResultsOf } from '../leaf-results.ts';
import { casesOf, type Report } from '../report.ts';

/** Within a version fields are only added. */
export const HISTORY_VERSION = 1;

const count = z.int().nonnegative();
const texts = z.array(z.string());

/** summary.json: what the lists and charts need, so that they open no report. */
export const summarySchema = z.object({
  version: z.literal(HISTORY_VERSION),
  id: z.string(),
  started_at: z.iso.datetime({ offset: true }),
  duration_ms: z.number(),
  branch: z.string().nullable(),
  interrupted: z.boolean(),
  totals: z.object({ passed: count, failed: count, broken: count, skipped: count, flaky: count, healed: count }),
  suites: z.array(z.object({ file: z.string(), name: z.string(), passed: texts })),
  flaky: z.array(z.object({ file: z.string(), case: z.string(), title: z.string() })),
  /** The heals in passing cases that `--update` has not written into the suite. */
  heals: z.array(z.object({ file: z.string(), case: z.string(), step: z.string(), sentence: z.string() })),
});

export type RunSummary = z.infer<typeof summarySchema>;

export interface StepPlace {
  file: string;
  case: string;
  step: string;
}

/** A digest of the step's sentence as the suite has it, if the suite has that step. */
export type DigestAt = (place: StepPlace) => string | undefined;

export function summaryOf(report: Report, digestAt: DigestAt): RunSummary {
  const { id, started_at, duration_ms, branch, interrupted } = report.run;
  const passed = casesOf(report).filter(({ result }) => result.status === 'passed');
  return {
    version: HISTORY_VERSION,
    id,
    started_at,
    duration_ms,
    branch,
    interrupted,
    totals: report.totals,
    suites: report.suites.map(({ file, name, cases }) => ({
      file,
      name,
      passed: cases.filter(({ status }) => status === 'passed').map((result) => result.id),
    })),
    flaky: passed
      .filter(({ result }) => result.flaky)
      .map(({ suite, result }) => ({ file: suite.file, case: result.id, title: result.title })),
    heals: passed.flatMap(({ suite, result }) =>
      result.steps
        .flatMap(leafResultsOf)
        .filter(({ healed, updated }) => healed && !updated)
        .flatMap((step) => {
          const place = { file: suite.file, case: result.id, step: step.id };
          const sentence = digestAt(place);
          return sentence ? { ...place, sentence } : [];
        }),
    ),
  };
}
