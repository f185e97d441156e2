import { randomUUID } from 'node:crypto';
import { BrowserHost } from '../browser/launch.ts';
import type { ModelClient } from '../model/client.ts';
import type { OnProgress } from '../results/events.ts';
import { weakCases, weakWarning } from '../results/proof-text.ts';
import { REPORT_VERSION, type Report, type SuiteResult, totalsOf } from '../results/report.ts';
import { setupsOf } from '../suite/leaves.ts';
import type { Suite } from '../suite/types.ts';
import { contextFor, type RunContext, type SetupStates } from './context.ts';
import type { Prover } from './prove/prover.ts';
import { selectCases } from './select.ts';
import type { RunSettings } from './settings.ts';
import { SuiteRun } from './suite-run.ts';

export interface RunOptions {
  onProgress: OnProgress;
  /** Aborting ends the run early. It still leaves a report, and files nothing. */
  signal: AbortSignal;
  /** A browser that outlives the run. Only an interruption closes it. */
  browsers?: BrowserHost;
}

/** What lasts for the whole of one job. */
export type RunServices = Pick<RunContext, 'redactor' | 'model' | 'faults' | 'observer'>;

/** Runs the suites in one browser. Everything that leaves here has passed the redactor. */
export async function runSuites(
  all: Suite[],
  settings: RunSettings,
  { onProgress, signal, redactor, model, faults, observer, browsers: kept }: RunOptions & RunServices,
): Promise<Report> {
  const startedAt = new Date();
  const suites = selectCases(all, settings.selection);
  const browsers = kept ?? new BrowserHost(settings);
  const prover = settings.prove && !observer ? new (await import('./prove/prover.ts')).Prover() : undefined;
  const stopping = AbortSignal.any([signal, faults.signal]);
  const videos = settings.video
    ? await (await import('./video/videos.ts')).Videos.open({ settings, redactor, faults, signal: stopping })
    : undefined;
  const context = contextFor(suites, {
    videos,
    model,
    settings,
    browsers,
    redactor,
    faults,
    signal: stopping,
    observer: observer ?? prover,
    onProgress,
  });
  // Closing the browser ends whatever each case is waiting for.
  const interrupt = (): void => void browsers.close().catch(() => undefined);
  stopping.addEventListener('abort', interrupt);
  try {
    const ran = await runAll(suites, context, prover);
    await videos?.publish(ran, observer?.evidenceForVideo);
    const results = redactor.data(ran);
    return {
      version: REPORT_VERSION,
      ...modelUsage(model),
      run: {
        id: randomUUID(),
        ...settings.ci,
        shard: `${settings.selection.shard.index}/${settings.selection.shard.total}`,
        started_at: startedAt.toISOString(),
        duration_ms: Date.now() - startedAt.getTime(),
        interrupted: signal.aborted,
      },
      totals: totalsOf(results),
      warnings: weakCases({ suites: results }).map(weakWarning),
      suites: results,
    };
  } finally {
    stopping.removeEventListener('abort', interrupt);
    await videos?.close();
    if (!kept) await browsers.close().catch(faults.unexpected);
  }
}

async function runAll(suites: Suite[], context: RunContext, prover: Prover | undefined): Promise<SuiteResult[]> {
  const setups = new Map(setupsOf(suites).map((setup) => [setup, new SuiteRun(setup, context).runAsSetup()]));
  const statesFor = async (suite: Suite): Promise<SetupStates> => {
    const states = setupsOf([suite]).map(
      async (setup) => [setup, (await setups.get(setup))?.setupState ?? {}] as const,
    );
    return new Map(await Promise.all(states));
  };
  const [ofSetups, ofSuites] = await Promise.all([
    Promise.all([...setups.values()].map(async (setup) => (await setup).result)),
    Promise.all(suites.map(async (suite) => new SuiteRun(suite, context, await statesFor(suite)).run())),
  ]);
  const prove = (some: Suite[], results: SuiteResult[]): Promise<unknown> =>
    Promise.all(
      some.map(async (suite, at) => prover?.prove(suite, results[at] as SuiteResult, context, await statesFor(suite))),
    );
  // Replays change the app's data, so they wait for every verdict. That of a setup may end the sessions that it gave.
  await prove(suites, ofSuites);
  await prove([...setups.keys()], ofSetups);
  return [...ofSetups, ...ofSuites];
}

export function modelUsage(model: ModelClient | undefined): Pick<Report, 'model_calls' | 'model'> {
  if (!model) return { model_calls: 0 };
  const { calls, ...tokens } = model.usage;
  return { model_calls: calls, model: { name: model.name, ...tokens } };
}
