// One shape for what GitHub, Vercel and Netlify say about a deployment.

import { escapeRegExp } from '../../shared/text.ts';
import { isHttpUrl } from '../../shared/url.ts';

export interface Deployment {
  /** The environment, then the project or site if there is one, as in `Preview – shop`. */
  name: string;
  /** The state as the hosting service names it. */
  state: string;
  outcome: 'succeeded' | 'failed' | 'neither';
  /** The deployed site, never its build log. */
  url?: string;
  logUrl?: string;
  commit?: string;
  /** A branch, a tag or a commit. */
  ref?: string;
  kind: 'preview' | 'production' | 'other';
}

export interface GitHubDeployment {
  sha?: string;
  ref?: string;
  environment?: string;
  transient_environment?: boolean;
  production_environment?: boolean;
}

export interface GitHubDeploymentStatus {
  state: string;
  environment?: string;
  environment_url?: string;
  target_url?: string;
}

export interface VercelPayload {
  url?: string;
  environment?: string;
  project?: { name?: string };
  git?: { ref?: string; sha?: string };
}

export interface CommitStatus {
  context: string;
  state: string;
  target_url?: string | null;
}

const NETLIFY_CONTEXT = /^netlify\/(.+)\/deploy-preview$/;

export function fromGitHub(deployment: GitHubDeployment, status: GitHubDeploymentStatus): Deployment {
  const name = status.environment || deployment.environment || 'unnamed';
  const isPreview = deployment.transient_environment || /\b(preview|review|pr-?\d+)\b/i.test(name);
  const isProduction = deployment.production_environment || /^production\b/i.test(name);
  return {
    name,
    state: status.state,
    outcome: outcomeOf(status.state),
    url: webAddress(status.environment_url),
    logUrl: webAddress(status.target_url),
    commit: deployment.sha,
    ref: deployment.ref,
    kind: isPreview ? 'preview' : isProduction ? 'production' : 'other',
  };
}

/** `state` is the last part of the event's type. */
export function fromVercel(state: string, { url, environment = 'preview', project, git }: VercelPayload): Deployment {
  return {
    name: [environment, project?.name].filter(Boolean).join(' – '),
    state,
    outcome: outcomeOf(state),
    url: webAddress(url && !url.includes('://') ? `https://${url}` : url),
    commit: git?.sha,
    ref: git?.ref,
    kind: environment === 'preview' || environment === 'production' ? environment : 'other',
  };
}

export function isFromNetlify({ context }: CommitStatus): boolean {
  return NETLIFY_CONTEXT.test(context);
}

/** Only Netlify's status links to the deployment. Anyone else's links to a log. */
export function fromCommitStatus(status: CommitStatus, commit: string): Deployment {
  const { context, state } = status;
  const link = webAddress(status.target_url);
  const site = NETLIFY_CONTEXT.exec(context)?.[1];
  if (!site) return { name: context, state, outcome: outcomeOf(state), commit, kind: 'other' };
  const isLog = link !== undefined && new URL(link).hostname === 'app.netlify.com';
  // A build that was cancelled is a success too, but its link stays on the log.
  const actual = isLog && state === 'success' ? 'canceled' : state;
  return {
    name: `Preview – ${site}`,
    state: actual,
    outcome: outcomeOf(actual),
    [isLog ? 'logUrl' : 'url']: link,
    commit,
    kind: 'preview',
  };
}

/** The filter must match the whole name or a whole part of it, so `shop` does not match `shop-admin`. `*` stands for anything. */
export function matchesEnvironment({ name }: Deployment, filter: string | undefined): boolean {
  if (!filter) return true;
  const partsOf = (text: string): string[] => text.trim().split(/\s+[–—-]\s+/);
  const pattern = new RegExp(`^${partsOf(filter).join(' – ').split('*').map(escapeRegExp).join('.*')}$`, 'i');
  return [partsOf(name).join(' – '), ...partsOf(name)].some((candidate) => pattern.test(candidate));
}

function outcomeOf(state: string): Deployment['outcome'] {
  if (['success', 'ready', 'promoted'].includes(state)) return 'succeeded';
  return ['error', 'failure', 'failed', 'canceled'].includes(state) ? 'failed' : 'neither';
}

function webAddress(text: string | null | undefined): string | undefined {
  return text && isHttpUrl(text) ? text : undefined;
}
