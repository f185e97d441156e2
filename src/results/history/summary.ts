import * as z from 'zod';
import { browsersIn, isOnlyChromium } from '../browsers.ts';
import { leafResultsOf } from '../leaf-results.ts';
import { BROWSER_NAMES, browserOf, casesOf, type Report, type SuiteResult, totalsOf } from '../report.ts';

/** Within a version fields are only added. */
export const HISTORY_VERSION = 1;

const count = z.int().nonnegative();
const texts = z.array(z.string());
const totals = z.object({ passed: count, failed: count, broken: count, skipped: count, flaky: count, healed: count });
const browser = z.enum(BROWSER_NAMES);

/** summary.json: what the lists and charts need, so that they open no report. */
export const summarySchema = z.object({
  version: z.literal(HISTORY_VERSION),
  id: z.string(),
  started_at: z.iso.datetime({ offset: true }),
  duration_ms: z.number(),
  branch: z.string().nullable(),
  interrupted: z.boolean(),
  totals,
  /** Absent when only Chromium ran. */
  browsers: z.array(z.object({ name: browser, totals })).optional(),
  /** A case counts as passed if it passed in any browser, since they all share its sentences. */
  suites: z.array(z.object({ file: z.string(), name: z.string(), passed: texts })),
  flaky: z.array(z.object({ file: z.string(), case: z.string(), title: z.string(), browser: browser.optional() })),
  /** The heals in passing cases that `--update` has not written into the suite. */
  heals: z.array(
    z.object({
      file: z.string(),
      case: z.string(),
      step: z.string(),
      sentence: z.string(),
      browser: browser.optional(),
    }),
  ),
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
  const browsers = browsersIn(report);
  const onlyIn = (name: string): SuiteResult[] =>
    report.suites.map((suite) => ({ ...suite, cases: suite.cases.filter((result) => browserOf(result) === name) }));
  return {
    version: HISTORY_VERSION,
    id,
    started_at,
    duration_ms,
    branch,
    interrupted,
    totals: report.totals,
    browsers: isOnlyChromium(browsers) ? undefined : browsers.map((name) => ({ name, totals: totalsOf(onlyIn(name)) })),
    suites: report.suites.map(({ file, name, cases }) => ({
      file,
      name,
      passed: [...new Set(cases.filter(({ status }) => status === 'passed').map((result) => result.id))],
    })),
    flaky: passed
      .filter(({ result }) => result.flaky)
      .map(({ suite, result }) => ({
        file: suite.file,
        case: result.id,
        title: result.title,
        browser: result.browser,
      })),
    heals: passed.flatMap(({ suite, result }) =>
      result.steps
        .flatMap(leafResultsOf)
        .filter(({ healed, updated }) => healed && !updated)
        .flatMap((step) => {
          const place = { file: suite.file, case: result.id, step: step.id };
          const sentence = digestAt(place);
          return sentence ? { ...place, sentence, browser: result.browser } : [];
        }),
    ),
  };
}
