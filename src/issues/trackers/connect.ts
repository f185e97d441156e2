import type { Tracker, TrackerContext } from '../tracker.ts';
import type { SettingsByName, TrackerName } from './table.ts';

type Connect<Settings> = (settings: Settings, context: TrackerContext) => Tracker;

/** Loaded on demand, as the SDKs are large. They are not in table.ts, because the HTML report bundles that file. */
const LOADERS: { [Name in TrackerName]: () => Promise<Connect<SettingsByName[Name]>> } = {
  local: async () => (await import('./board/tracker.ts')).boardTracker,
  github: async () => (await import('./github/tracker.ts')).githubTracker,
  gitlab: async () => (await import('./gitlab/tracker.ts')).gitlabTracker,
  jira: async () => (await import('./jira/tracker.ts')).jiraTracker,
};

export async function connectTracker<Name extends TrackerName>(
  settings: SettingsByName[Name] & { name: Name },
  context: TrackerContext,
): Promise<Tracker> {
  const connect = await LOADERS[settings.name as Name]();
  return connect(settings, context);
}
