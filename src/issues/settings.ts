import path from 'node:path';
import type { Environment } from '../shared/environment.ts';
import { UsageError } from '../shared/errors.ts';
import type { History } from './history.ts';

export interface FilingSettings {
  trackers: TrackerSettings[];
  fileOn: 'all' | 'default-branch';
  dryRun: boolean;
  /** The folder that holds the report's screenshots. */
  out: string;
  history: History | undefined;
}

export type TrackerSettings = BoardSettings | GitHubSettings | GitLabSettings | JiraSettings;

export interface BoardSettings {
  name: 'local';
  state: string;
}

/** For new issues. An assignee may be meant for one tracker, as in `jira:ID`. */
export interface Extras {
  labels: string[];
  assignees: string[];
}

export interface RemoteSettings extends Extras {
  token: string;
  /** With no trailing slash. */
  apiUrl: string;
  /** The gap between writes. Waits for a retry or a lagging list are multiples of it. */
  pauseMs: number;
  requestTimeoutMs: number;
}

export interface GitHubSettings extends RemoteSettings {
  name: 'github';
  owner: string;
  repo: string;
}

/** `apiUrl` is the server's own address, without `/api/v4`. */
export interface GitLabSettings extends RemoteSettings {
  name: 'gitlab';
  /** An id, or a path that is not URL-encoded. */
  project: string;
}

export interface JiraSettings extends RemoteSettings {
  name: 'jira';
  /** Where people open issues. With a scoped token it is not `apiUrl`. */
  siteUrl: string;
  email: string;
  project: string;
  issueType: string;
}

const REMOTES = { github: githubSettings, gitlab: gitlabSettings, jira: jiraSettings };
const TRACKER_NAMES = ['local', ...Object.keys(REMOTES)];
const PACE = { pauseMs: 1000, requestTimeoutMs: 30_000 };
const NO_EXTRAS: Extras = { labels: [], assignees: [] };

export function boardFolder(state: string): string {
  return path.join(state, 'issues');
}

/** Reads a list such as `local,github`, and the variables that each tracker in it needs. */
export function trackerSettings(list: string, state: string, env: Environment, extras = NO_EXTRAS): TrackerSettings[] {
  const typed = list.split(',').map((name) => name.trim().toLowerCase());
  const names = [...new Set(typed.filter(Boolean).map((name) => (name === 'tripwire' ? 'local' : name)))];
  if (names.length === 1 && names[0] === 'none') return [];
  if (names.length === 0 || !names.every((name) => TRACKER_NAMES.includes(name))) {
    throw new UsageError(
      `file-issues is '${list}'; expected one or more of ${TRACKER_NAMES.join(', ')} with commas between them, or none alone`,
    );
  }
  const tooLong = extras.labels.find((label) => label.length > 50);
  if (tooLong) throw new UsageError(`the label '${tooLong}' is longer than 50 characters`);
  return names.map((name) => {
    if (name === 'local') return { name, state };
    const assignees = extras.assignees.flatMap((given) => {
      const [, only = name, who = ''] = /^(?:(github|gitlab|jira):)?@?(.*)$/.exec(given) ?? [];
      return only === name ? [who] : [];
    });
    return REMOTES[name as keyof typeof REMOTES](env, { labels: extras.labels, assignees });
  });
}

export function githubSettings(env: Environment, extras = NO_EXTRAS): GitHubSettings {
  const token = tokenIn(env, 'GITHUB_TOKEN', 'filing on GitHub needs a token that may write issues');
  const variable = env.GITHUB_REPO || !env.GITHUB_REPOSITORY ? 'GITHUB_REPO' : 'GITHUB_REPOSITORY';
  const [owner = '', repo = ''] = valueIn(
    env,
    variable,
    /^[\w-]+\/(?!\.\.?$)[\w.-]+$/,
    'owner/name, such as acme/shop',
  ).split('/');
  const apiUrl = addressIn(env, 'GITHUB_API_URL', 'https://github.example.com/api/v3', 'https://api.github.com');
  return { name: 'github', token, owner, repo, apiUrl, ...PACE, ...extras };
}

function gitlabSettings(env: Environment, extras: Extras): GitLabSettings {
  const token = tokenIn(
    env,
    'GITLAB_TOKEN',
    "filing on GitLab needs a token with the scope 'api', which CI_JOB_TOKEN lacks",
  );
  const variable = env.GITLAB_PROJECT || !env.CI_PROJECT_ID ? 'GITLAB_PROJECT' : 'CI_PROJECT_ID';
  const project = valueIn(
    env,
    variable,
    /^(\d+|\w[\w.-]*((\/|%2F)\w[\w.-]*)+)$/i,
    'an id or a path, such as acme/shop',
  );
  const server = addressIn(env, 'GITLAB_URL', 'https://gitlab.example.com', env.CI_SERVER_URL || 'https://gitlab.com');
  return {
    name: 'gitlab',
    token,
    project: decodeURIComponent(project),
    apiUrl: server.replace(/\/api\/v4$/, ''),
    ...PACE,
    ...extras,
  };
}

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
    ...PACE,
    ...extras,
  };
}

function tokenIn(env: Environment, variable: string, need: string): string {
  const token = env[variable]?.trim();
  if (token && /^[!-~]+$/.test(token)) return token;
  // Unlike other settings, a wrong token is not quoted: it may be nearly right.
  throw new UsageError(
    `${variable} ${token ? 'has white space or a character outside ASCII in it' : 'is not set'}; ${need}`,
  );
}

function valueIn(env: Environment, variable: string, form: Pick<RegExp, 'test'>, expected: string, usual = ''): string {
  const text = env[variable]?.trim() || usual;
  if (form.test(text)) return text;
  const shown = text.replace(/\/\/.*@/s, '//***@');
  throw new UsageError(`${variable} is ${text ? `'${shown}'` : 'not set'}; expected ${expected}`);
}

function addressIn(env: Environment, variable: string, example: string, usual?: string): string {
  const form = { test: (text: string): boolean => /^https?:\/\/[^@?#\s]+$/i.test(text) && URL.canParse(text) };
  return valueIn(env, variable, form, `an address such as ${example}`, usual).replace(/\/+$/, '');
}
