import * as z from 'zod';
import { shortDigest } from '../../digest.ts';
import { casesOf, type Report } from '../../run/report.ts';
import type { Step, Suite } from '../../suite/types.ts';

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
  /** Those of passing cases that `--update` did not write. */
  heals: z.array(z.object({ file: z.string(), case: z.string(), step: z.string(), sentence: z.string() })),
});

export type RunSummary = z.infer<typeof summarySchema>;

export function summaryOf(report: Report, suites: Suite[]): RunSummary {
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
        .filter(({ healed, updated }) => healed && !updated)
        .flatMap((step) => {
          const place = { file: suite.file, case: result.id, step: step.id };
          const written = findStep(suites, place);
          return written ? { ...place, sentence: digestOf(written.step) } : [];
        }),
    ),
  };
}

export interface StepPlace {
  file: string;
  case: string;
  step: string;
}

export function findStep(suites: Suite[], place: StepPlace): { suite: Suite; step: Step } | undefined {
  const suite = suites.flatMap((one) => [one, one.setup]).find((one) => one?.file === place.file);
  const step = suite?.cases.find(({ id }) => id === place.case)?.steps.find(({ id }) => id === place.step);
  return suite && step && { suite, step };
}

/** Tells whether a sentence was edited since the run. A secret one is left out, since a hash can be guessed at. */
export function digestOf({ text, secret }: Step): string {
  return secret ? 'secret' : shortDigest(text);
}
