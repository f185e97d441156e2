// What the suites of one run share.
import pLimit from 'p-limit';
import type { BrowserHost } from '../browser/launch.ts';
import type { Storage } from '../browser/storage.ts';
import { MemoryStore } from '../engine/healing/memory.ts';
import { unfilled } from '../language/variables.ts';
import type { ModelClient } from '../model/client.ts';
import type { OnProgress } from '../results/events.ts';
import type { Redactor } from '../shared/redact.ts';
import { secretsOfStep, setupsOf, stepsOf } from '../suite/leaves.ts';
import type { Suite } from '../suite/types.ts';
import type { Values } from '../suite/values.ts';
import type { Observer } from './attempt.ts';
import type { Faults } from './faults.ts';
import type { RunSettings } from './settings.ts';
import type { Videos } from './video/videos.ts';

export interface RunContext {
  settings: RunSettings;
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
  /** Runs the work when a worker is free. */
  whenFree: <T>(work: () => Promise<T>) => Promise<T>;
}

/** What a setup suite passes to the suites that name it. Without `storage`, it did not pass. */
export interface SetupState {
  storage?: Storage;
  values?: Values;
}

export type SetupStates = ReadonlyMap<Suite | undefined, SetupState>;

/** It also tells the redactor every secret that is known beforehand, since a step that never runs is in the report too. */
export function contextFor(suites: Suite[], given: Omit<RunContext, 'memory' | 'walls' | 'whenFree'>): RunContext {
  const { settings, redactor, faults, onProgress } = given;
  for (const { secrets, cases } of [...suites, ...setupsOf(suites)])
    for (const secret of [...secrets, ...cases.flatMap(stepsOf).flatMap((step) => secretsOfStep(step, unfilled))])
      redactor.add(secret);
  return {
    ...given,
    memory: new MemoryStore(settings.state, faults.warn),
    walls: new Set(),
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
