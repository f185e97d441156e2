import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { BrowserHost } from '../browser/launch.ts';
import type { Controls } from '../pipeline.ts';
import { Redactor } from '../redact.ts';
import type { Settings } from '../settings.ts';
import { typedValues } from '../steps/typed.ts';
import { unfilled, variablesIn } from '../steps/variables.ts';
import type { Suite } from '../suite/types.ts';
import { casesOf, REPORT_VERSION, type Report, type SuiteResult, type Totals } from './report.ts';
import { type RunContext, SuiteRun } from './suite-run.ts';

/** Runs the suites in one browser. Everything that leaves here has passed the redactor. */
export async function runSuites(
  suites: Suite[],
  settings: Settings,
  { onProgress, signal }: Controls,
): Promise<Report> {
  const startedAt = new Date();
  const redactor = redactorFor(suites, settings);
  const browsers = new BrowserHost(settings);
  const context: RunContext = {
    settings,
    browsers,
    redactor,
    signal,
    whenFree: pLimit(settings.workers),
    onProgress: (event) => onProgress(redactor.data(event)),
  };
  // Closing the browser ends whatever each case is waiting for.
  const interrupt = (): void => void browsers.close().catch(() => undefined);
  signal.addEventListener('abort', interrupt);
  try {
    const results = redactor.data(await Promise.all(suites.map((suite) => new SuiteRun(suite, context).run())));
    return {
      version: REPORT_VERSION,
      model_calls: 0,
      run: {
        id: randomUUID(),
        ...settings.ci,
        shard: '1/1',
        started_at: startedAt.toISOString(),
        duration_ms: Date.now() - startedAt.getTime(),
        interrupted: signal.aborted,
      },
      totals: totalsOf(results),
      warnings: [],
      suites: results,
    };
  } finally {
    signal.removeEventListener('abort', interrupt);
    await browsers.close();
  }
}

/** Starts with every secret that is known beforehand, since a step that never runs is in the report too. */
function redactorFor(suites: Suite[], settings: Settings): Redactor {
  const redactor = new Redactor();
  const secretSteps = suites.flatMap(({ cases }) => cases.flatMap(({ steps }) => steps.filter(({ secret }) => secret)));
  const spelledOut = secretSteps
    .flatMap(({ text }) => typedValues(text, unfilled))
    .filter((value) => variablesIn(value).length === 0);
  for (const secret of [...settings.secrets, ...suites.flatMap(({ secrets }) => secrets), ...spelledOut])
    redactor.add(secret);
  return redactor;
}

function totalsOf(suites: SuiteResult[]): Totals {
  const totals: Totals = { passed: 0, failed: 0, broken: 0, skipped: 0, flaky: 0, healed: 0 };
  for (const { result } of casesOf({ suites })) {
    totals[result.status]++;
    totals.flaky += Number(result.flaky);
    totals.healed += result.steps.filter(({ healed }) => healed).length;
  }
  return totals;
}
