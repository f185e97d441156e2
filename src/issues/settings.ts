import { UsageError } from '../errors.ts';
import type { Environment } from '../settings.ts';

export type TrackerSettings = BoardSettings | GitHubSettings;

export interface BoardSettings {
  name: 'local';
  state: string;
}

export interface GitHubSettings {
  name: 'github';
  token: string;
  owner: string;
  repo: string;
  apiUrl: string;
  /** The gap that GitHub asks for between writes. Waits for a retry or a lagging list are multiples of it. */
  pauseMs: number;
  requestTimeoutMs: number;
}

const TRACKER_NAMES = ['local', 'github'];

/** Reads a list such as `local,github`, and the variables that each tracker in it needs. */
export function trackerSettings(list: string, state: string, env: Environment): TrackerSettings[] {
  const typed = list.split(',').map((name) => name.trim().toLowerCase());
  const names = [...new Set(typed.filter(Boolean).map((name) => (name === 'tripwire' ? 'local' : name)))];
  if (names.length === 1 && names[0] === 'none') return [];
  if (names.length === 0 || !names.every((name) => TRACKER_NAMES.includes(name))) {
    throw new UsageError(
      `file-issues is '${list}'; expected one or more of ${TRACKER_NAMES.join(', ')} with commas between them, or none alone`,
    );
  }
  return names.map((name) => (name === 'local' ? { name, state } : githubSettings(env)));
}

function githubSettings(env: Environment): GitHubSettings {
  return {
    name: 'github',
    token: githubToken(env),
    ...githubRepository(env),
    apiUrl: githubApiUrl(env),
    pauseMs: 1000,
    requestTimeoutMs: 30_000,
  };
}

function githubToken(env: Environment): string {
  const token = env.GITHUB_TOKEN?.trim();
  if (token && /^[!-~]+$/.test(token)) return token;
  // Unlike other settings, a wrong token is not quoted: it may be nearly right.
  const problem = token ? 'has white space or a character outside ASCII in it' : 'is not set';
  throw new UsageError(`GITHUB_TOKEN ${problem}; filing on GitHub needs a token that may write issues`);
}

function githubRepository(env: Environment): { owner: string; repo: string } {
  const variable = env.GITHUB_REPO ? 'GITHUB_REPO' : 'GITHUB_REPOSITORY';
  const text = env[variable];
  if (!text) throw new UsageError('GITHUB_REPO is not set; filing on GitHub needs it as owner/name, such as acme/shop');
  const [, owner, repo] = /^([\w-]+)\/(?!\.\.?$)([\w.-]+)$/.exec(text.trim()) ?? [];
  if (owner && repo) return { owner, repo };
  throw new UsageError(`${variable} is '${withoutCredentials(text)}'; expected owner/name, such as acme/shop`);
}

function githubApiUrl(env: Environment): string {
  const text = env.GITHUB_API_URL?.trim() || 'https://api.github.com';
  if (/^https?:\/\/[^@?#\s]+$/i.test(text) && URL.canParse(text)) return text.replace(/\/+$/, '');
  throw new UsageError(
    `GITHUB_API_URL is '${withoutCredentials(text)}'; expected an address such as https://github.example.com/api/v3`,
  );
}

function withoutCredentials(address: string): string {
  return address.replace(/\/\/.*@/s, '//***@');
}
