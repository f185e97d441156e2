import type { Environment } from '../../../shared/environment.ts';
import type { Extras, TrackerDefinition } from '../definition.ts';
import { addressIn, DEFAULT_TIMING, type RemoteSettings, tokenIn, valueIn } from '../remote-settings.ts';

/** `apiUrl` is the server's own address, without `/api/v4`. */
export interface GitLabSettings extends RemoteSettings {
  name: 'gitlab';
  /** An id, or a path that is not URL-encoded. */
  project: string;
}

export const gitlab: TrackerDefinition<GitLabSettings> = {
  displayName: 'GitLab',
  secretVariables: ['GITLAB_TOKEN'],
  readSettings: gitlabSettings,
};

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
    ...DEFAULT_TIMING,
    ...extras,
  };
}
