// Runs a suite from the source, and stops at each new screen to describe its controls.
import path from 'node:path';
import { settle } from '../../../src/browser/waiting.ts';
import type { AttemptContext } from '../../../src/run/attempt.ts';
import { Faults } from '../../../src/run/faults.ts';
import { runSuites } from '../../../src/run/run.ts';
import type { RunSettings } from '../../../src/run/settings.ts';
import { Redactor } from '../../../src/shared/redact.ts';
import { loadSuites } from '../../../src/suite/load.ts';
import { type SuiteRun, suiteEnv } from '../cli.ts';
import { visibleControls } from './controls.ts';
import type { Screen } from './results.ts';
import { roundTrips, withTraits } from './round-trip.ts';

/** A page counts as a new screen if it has this many controls whose role and name no earlier screen had. */
const FEWEST_NEW_CONTROLS = 3;

export async function screensOf({ suite, baseUrl, out }: Omit<SuiteRun, 'cli'>): Promise<Screen[]> {
  const screens: Screen[] = [];
  const known = new Set<string>();
  const errors: unknown[] = [];
  const look = async ({ session: { driver } }: AttemptContext): Promise<void> => {
    await settle(driver, 'presence', true);
    const seen = await withTraits(driver, await visibleControls(driver.tabs.current.mainFrame()));
    const names = seen.map(({ traits }) => `${traits.role} ${traits.names[0]}`);
    if (new Set(names.filter((name) => !known.has(name))).size < FEWEST_NEW_CONTROLS) return;
    for (const name of names) known.add(name);
    screens.push({ url: driver.tabs.current.url(), ...(await roundTrips(driver, seen)) });
  };
  const env = suiteEnv();
  const redactor = new Redactor();
  await runSuites(await loadSuites([suite], { baseUrl, env }), settingsFor(out, env), {
    onProgress: () => {},
    signal: new AbortController().signal,
    redactor,
    model: undefined,
    faults: new Faults(redactor),
    observer: {
      afterStep: (_, context) => look(context).catch((error: unknown) => void errors.push(error)),
      afterAttempt: async () => {},
    },
  });
  for (const error of errors) console.error(`A screen was left out: ${error}`);
  return screens;
}

function settingsFor(out: string, env: NodeJS.ProcessEnv): RunSettings {
  return {
    out,
    state: path.join(out, 'state'),
    timeoutMs: 5000,
    retries: 0,
    workers: 1,
    selection: { tags: [], excludedTags: [], cases: [], shard: { index: 1, total: 1 } },
    browsers: ['chromium'],
    headed: false,
    trace: false,
    heal: false,
    traceparent: false,
    ci: { url: null, commit: null, branch: null },
    env,
  };
}
