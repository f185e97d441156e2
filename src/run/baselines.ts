import path from 'node:path';
import type { Baselines } from '../browser/baselines.ts';
import type { Session } from '../browser/session.ts';
import type { Suite } from '../suite/types.ts';
import type { RunContext } from './context.ts';

/** A stranger's steps get none. A replay, an agent and a case that is being written may only read them. */
export function baselinesFor(suite: Suite, { context }: Session, run: RunContext): Baselines | undefined {
  const { isUntrusted, keepsBaselines, out, updateScreenshots = false } = run.settings;
  if (isUntrusted) return undefined;
  const writing = { out, updates: updateScreenshots, chosen: run.chosenBaselines, tell: run.faults.warn };
  return {
    folder: path.posix.join(path.posix.dirname(suite.file), `${suite.id.replace(/[\\/]/g, '-')}.screenshots`),
    suffix: `${context.browser()?.browserType().name()}-${process.platform}`,
    writing: keepsBaselines === false ? undefined : writing,
  };
}
