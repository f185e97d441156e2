import type { Environment } from '../../../shared/environment.ts';
import type { Extras, TrackerDefinition } from '../definition.ts';
import { addressIn, DEFAULT_TIMING, type RemoteSettings, tokenIn, valueIn } from '../remote-settings.ts';

export interface JiraSettings extends RemoteSettings {
  name: 'jira';
  /** Where people open issues. With a scoped token it is not `apiUrl`. */
  siteUrl: string;
  email: string;
  project: string;
  issueType: string;
}

export const jira: TrackerDefinition<JiraSettings> = {
  displayName: 'Jira',
  secretVariables: ['JIRA_TOKEN'],
  readSettings: jiraSettings,
};

function jiraSettings(env: Environment, extras: Extras): JiraSettings {
  const siteUrl = addressIn(env, 'JIRA_BASE', 'https://acme.atlassian.net');
  return {
    name: 'jira',
    siteUrl,
    apiUrl: addressIn(env, 'JIRA_API_URL', 'https://api.atlassian.com/ex/jira/CLOUD-ID', siteUrl),
    email: valueIn(env, 'JIRA_EMAIL', /^[^\s:]+@[^\s:]+$/, "the address of the token's owner"),
    token: tokenIn(env, 'JIRA_TOKEN', 'filing in Jira needs an API token'),
    project: valueIn(env, 'JIRA_PROJECT', /^[a-z]\w*$/i, "a project's key, such as SHOP").toUpperCase(),
    issueType: env.JIRA_ISSUE_TYPE?.trim() || 'Bug',
    ...DEFAULT_TIMING,
    ...extras,
  };
}
