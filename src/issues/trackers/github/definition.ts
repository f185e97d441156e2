import type { Environment } from '../../../shared/environment.ts';
import { NO_EXTRAS, type TrackerDefinition } from '../definition.ts';
import { addressIn, DEFAULT_TIMING, type RemoteSettings, tokenIn, valueIn } from '../remote-settings.ts';

export interface GitHubSettings extends RemoteSettings {
  name: 'github';
  owner: string;
  repo: string;
}

export const github: TrackerDefinition<GitHubSettings> = {
  displayName: 'GitHub',
  secretVariables: ['GITHUB_TOKEN'],
  readSettings: githubSettings,
};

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
  return { name: 'github', token, owner, repo, apiUrl, ...DEFAULT_TIMING, ...extras };
}
