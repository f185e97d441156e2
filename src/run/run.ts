import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { BrowserHost } from '../browser/launch.ts';
import { MemoryStore } from '../ground/memory.ts';
import { ModelClient } from '../model/client.ts';
import type { Controls } from '../pipeline.ts';
import { Redactor } from '../redact.ts';
import type { Settings } from '../settings.ts';
import { unfilled } from '../steps/variables.ts';
import type { Suite } from '../suite/types.ts';
import { casesOf, REPORT_VERSION, type Report, type SuiteResult, type Totals } from './report.ts';
import { selectCases } from './select.ts';
import { secretsOf } from './step.ts';
import { type RunContext, SuiteRun } from './suite-run.ts';

/** Runs the suites in one browser. Everything that leaves here has passed the redactor. */
export async function runSuites(all: Suite[], settings: Settings, { onProgress, signal }: Controls): Promise<Report> {
  const startedAt = new Date();
  const suites = selectCases(all, settings.selection);
  const redactor = redactorFor([...suites, ...setupsOf(suites)], settings);
  const browsers = new BrowserHost(settings);
  const warnings = new Set<string>();
  const memory = new MemoryStore(settings.state, (warning) => warnings.add(warning));
  const model = settings.model && new ModelClient(settings.model, settings.modelLimits, signal);
  const context: RunContext = {
    memory,
    model,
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
    const results = redactor.data(await runAll(suites, context));
    return {
      version: REPORT_VERSION,
      model_calls: model?.usage.calls ?? 0,
      model: model && {
        name: `${settings.model?.provider}:${settings.model?.name}`,
        input_tokens: model.usage.input_tokens,
        output_tokens: model.usage.output_tokens,
      },
      run: {
        id: randomUUID(),
        ...settings.ci,
        shard: `${settings.selection.shard.index}/${settings.selection.shard.total}`,
        started_at: startedAt.toISOString(),
        duration_ms: Date.now() - startedAt.getTime(),
        interrupted: signal.aborted,
      },
      totals: totalsOf(results),
      warnings: redactor.data([...warnings]),
      suites: results,
    };
  } finally {
    signal.removeEventListener('abort', interrupt);
    await browsers.close();
  }
}

function setupsOf(suites: Suite[]): Suite[] {
  return [...new Set(suites.flatMap(({ setup }) => setup ?? []))];
}

async function runAll(suites: Suite[], context: RunContext): Promise<SuiteResult[]> {
  const setups = new Map(setupsOf(suites).map((setup) => [setup, new SuiteRun(setup, context).runAsSetup()]));
  return Promise.all([
    ...[...setups.values()].map(async (setup) => (await setup).result),
    ...suites.map(async (suite) =>
      new SuiteRun(suite, context).run(suite.setup && (await setups.get(suite.setup))?.inheritance),
    ),
  ]);
}

/** Starts with every secret that is known beforehand, since a step that never runs is in the report too. */
function redactorFor(suites: Suite[], settings: Settings): Redactor {
  const redactor = new Redactor();
  const spelledOut = suites.flatMap(({ cases }) =>
    cases.flatMap(({ steps }) => steps.flatMap((step) => secretsOf(step, unfilled))),
  );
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
