import type { Environment } from '../../shared/environment.ts';

/** The labels and assignees that the user wants on new issues. */
export interface Extras {
  labels: string[];
  assignees: string[];
}

export const NO_EXTRAS: Extras = { labels: [], assignees: [] };

/** What is known of a tracker before its SDK is loaded. Browser code imports it too, so it must not need Node. */
export interface TrackerDefinition<Settings> {
  displayName: string;
  /** The environment variables whose values no output may show, whether or not this tracker is in use. */
  secretVariables: string[];
  /** Throws a UsageError if a variable is missing or wrong. `state` is the folder that `--state` names. */
  readSettings(env: Environment, extras: Extras, state: string): Settings;
}
