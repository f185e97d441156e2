import { type GitHubClient, githubClient } from '../../issues/trackers/github/client.ts';
import { githubSettings } from '../../issues/trackers/github/definition.ts';
import type { Environment } from '../../shared/environment.ts';

/** Gives a client whose refusals name that permission. It throws if there is no token. */
export type Connect = (permission: string) => GitHubClient;

export function connector(env: Environment, signal: AbortSignal): Connect {
  // Issues may go to the repository in GITHUB_REPO, but the commit and its pull request are in the workflow's own.
  const own = { ...env, GITHUB_REPO: env.GITHUB_REPOSITORY || env.GITHUB_REPO };
  return (permission) => githubClient(githubSettings(own), signal, permission);
}
