// What the suites of one run share.

import pLimit from 'p-limit';
import type { BrowserHost } from '../browser/launch.ts';
import type { Storage } from '../browser/storage.ts';
import { MemoryStore } from '../engine/healing/memory.ts';
import type { ModelClient } from '../model/client.ts';
import type { OnProgress } from '../results/events.ts';
import { BROWSER_NAMES, type BrowserName } from '../results/report.ts';
import type { Redactor } from '../shared/redact.ts';
import { setupsOf, stepSecretsOf } from '../suite/leaves.ts';
import type { Suite } from '../suite/types.ts';
import type { Values } from '../suite/values.ts';
import type { Observer } from './attempt.ts';
import type { Faults } from './faults.ts';
import type { RunSettings } from './settings.ts';
import type { Videos } from './video/videos.ts';

export interface RunContext {
  settings: RunSettings;
  browser: BrowserName;
  browsers: BrowserHost;
  redactor: Redactor;
  faults: Faults;
  memory: MemoryStore;
  model: ModelClient | undefined;
  onProgress: OnProgress;
  signal: AbortSignal;
  observer?: Observer;
  videos?: Videos;
  /** The deployments that were found behind a login wall, each with the headers that did not open it. */
  walls: Set<string>;
  /** The picture that the run has chosen for each baseline's file. */
  chosenBaselines: Map<string, Buffer>;
  /** Runs the work when a worker is free. */
  whenFree: <T>(work: () => Promise<T>) => Promise<T>;
}

/** What is the same for all the browsers of a run. */
type SharedContext = Omit<RunContext, 'browser' | 'browsers' | 'walls'>;

/** What a setup suite passes to the suites that name it. Without `storage`, it did not pass. */
export interface SetupState {
  storage?: Storage;
  values?: Values;
}

export type SetupStates = ReadonlyMap<Suite | undefined, SetupState>;

/** It also tells the redactor every secret that is known beforehand, since a step that never runs is in the report too. */
export function sharedContext(
  suites: Suite[],
  given: Omit<SharedContext, 'memory' | 'chosenBaselines' | 'whenFree'>,
): SharedContext {
  const { settings, redactor, faults, onProgress } = given;
  for (const suite of [...suites, ...setupsOf(suites)])
    for (const secret of [...suite.secrets, ...stepSecretsOf([suite])]) redactor.add(secret);
  return {
    ...given,
    memory: new MemoryStore(settings.state, faults.warn),
    chosenBaselines: new Map(),
    whenFree: pLimit(settings.workers),
    onProgress: (event) => {
      try {
        onProgress(redactor.data(event));
      } catch (error) {
        faults.unexpected(error);
      }
    },
  };
}

export function contextFor(shared: SharedContext, browsers: BrowserHost): RunContext {
  const browser = browsers.name;
  const { settings } = shared;
  // One browser writes the memory that all read, so that its content does not depend on which finishes last.
  const writer = BROWSER_NAMES.find((name) => settings.browsers.includes(name));
  return {
    ...shared,
    settings: browser === writer ? settings : { ...settings, keepsMemory: false },
    browser,
    browsers,
    walls: new Set(),
  };
}
