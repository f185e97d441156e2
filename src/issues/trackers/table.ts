import { board } from './board/definition.ts';
import { github } from './github/definition.ts';
import { gitlab } from './gitlab/definition.ts';
import { jira } from './jira/definition.ts';

/** Every tracker, by its name in `--file-issues` and in report.json. */
export const TRACKERS = { local: board, github, gitlab, jira };

export type TrackerName = keyof typeof TRACKERS;
export type SettingsByName = { [Name in TrackerName]: ReturnType<(typeof TRACKERS)[Name]['readSettings']> };
export type TrackerSettings = SettingsByName[TrackerName];

export const TRACKER_NAMES = Object.keys(TRACKERS) as TrackerName[];

export function isTrackerName(name: string): name is TrackerName {
  return Object.hasOwn(TRACKERS, name);
}

/** A report from a newer release may name a tracker that this one does not know. */
export function trackerDisplayName(name: string): string {
  return isTrackerName(name) ? TRACKERS[name].displayName : name;
}
