import type { Environment } from '../shared/environment.ts';
import { UsageError } from '../shared/errors.ts';
import type { History } from './history.ts';
import { NO_EXTRAS } from './trackers/definition.ts';
import { isTrackerName, TRACKER_NAMES, TRACKERS, type TrackerName, type TrackerSettings } from './trackers/table.ts';

export interface FilingSettings {
  trackers: TrackerSettings[];
  fileOn: 'all' | 'default-branch';
  dryRun: boolean;
  /** The folder that holds the report's screenshots. */
  out: string;
  history: History | undefined;
}

const REMOTE_NAMES = TRACKER_NAMES.filter((name) => name !== 'local');
const ASSIGNEE = new RegExp(`^(?:(${REMOTE_NAMES.join('|')}):)?@?(.*)$`);

/** Reads a list such as `local,github`, and the variables that each tracker in it needs. */
export function trackerSettings(list: string, state: string, env: Environment, extras = NO_EXTRAS): TrackerSettings[] {
  const typed = list.split(',').map((name) => name.trim().toLowerCase());
  const names = [...new Set(typed.filter(Boolean).map((name) => (name === 'tripwire' ? 'local' : name)))];
  if (names.length === 1 && names[0] === 'none') return [];
  if (names.length === 0 || !names.every(isTrackerName)) {
    throw new UsageError(
      `file-issues is '${list}'; expected one or more of ${TRACKER_NAMES.join(', ')} with commas between them, or none alone`,
    );
  }
  const tooLong = extras.labels.find((label) => label.length > 50);
  if (tooLong) throw new UsageError(`the label '${tooLong}' is longer than 50 characters`);
  return names.map((name) =>
    TRACKERS[name].readSettings(env, { labels: extras.labels, assignees: assigneesFor(name, extras.assignees) }, state),
  );
}

/** The credentials of every tracker, including those that this run does not file in. */
export function trackerSecrets(env: Environment): string[] {
  return Object.values(TRACKERS).flatMap(({ secretVariables }) => secretVariables.flatMap((name) => env[name] || []));
}

/** An assignee with a prefix, as in `jira:ID`, is meant for that tracker only. */
function assigneesFor(tracker: TrackerName, assignees: string[]): string[] {
  return assignees.flatMap((given) => {
    const [, only = tracker, who = ''] = ASSIGNEE.exec(given) ?? [];
    return only === tracker ? [who] : [];
  });
}
