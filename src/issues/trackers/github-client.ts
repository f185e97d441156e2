import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/rest';
import { messageOf } from '../../errors.ts';
import { clip } from '../../text.ts';
import { oneLine } from '../document.ts';
import type { GitHubSettings } from '../settings.ts';
import { UncertainWrite } from '../tracker.ts';

const MOST_ATTEMPTS = 3;
const LONGEST_RETRY_AFTER_SECONDS = 60;

/** GitHub said no, so nothing was written. The field is not `status`: Octokit's pagination reads a 409 there as "empty". */
export class Refusal extends Error {
  readonly httpStatus: number;

  constructor(message: string, httpStatus: number) {
    super(message);
    this.httpStatus = httpStatus;
  }
}

interface RequestFailure {
  response?: { status: number; headers: Record<string, string | undefined> };
}

/** An Octokit that spaces its writes, repeats only what is safe to repeat, and whose errors can be shown to users. */
export function githubClient(settings: GitHubSettings, signal: AbortSignal): Octokit {
  const silent = (): void => {};
  const octokit = new Octokit({
    auth: settings.token,
    baseUrl: settings.apiUrl,
    userAgent: 'tracewire',
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  const pause = (ms: number): Promise<void> => sleep(Math.max(0, ms), undefined, { signal });
  let nextWriteAt = 0;

  octokit.hook.wrap('request', async (request, options) => {
    const writes = options.method !== 'GET';
    for (let attempt = 1; ; attempt++) {
      if (writes) await pause(nextWriteAt - Date.now());
      const deadline = AbortSignal.timeout(settings.requestTimeoutMs);
      // Inner hooks are bound to this very object, so a copy would not reach them.
      options.request = { ...options.request, signal: AbortSignal.any([signal, deadline]) };
      try {
        const response = await request(options);
        // Octokit turns a body that was cut short into a string, and its pagination an empty one into no issues.
        if (typeof response.data !== 'object') throw new Error('the answer was not JSON');
        return response;
      } catch (error) {
        signal.throwIfAborted();
        const { response } = error as RequestFailure;
        const refused = response !== undefined && response.status < 500;
        const retryAfter = Number(response?.headers['retry-after']);
        const safeToRepeat = refused ? retryAfter <= LONGEST_RETRY_AFTER_SECONDS : options.method !== 'POST';
        if (!safeToRepeat || attempt === MOST_ATTEMPTS) {
          const cause = deadline.aborted
            ? `timed out after ${settings.requestTimeoutMs / 1000} seconds`
            : messageOf(error);
          const message = explain(settings, response?.status, cause);
          if (refused) throw new Refusal(message, response.status);
          throw writes ? new UncertainWrite(message) : new Error(message);
        }
        await pause(refused ? retryAfter * 1000 : attempt * settings.pauseMs);
      } finally {
        if (writes) nextWriteAt = Date.now() + settings.pauseMs;
      }
    }
  });
  return octokit;
}

function explain(settings: GitHubSettings, status: number | undefined, cause: string): string {
  const said = clip(
    oneLine(cause.replaceAll(settings.token, '***').replace(/ - https:\/\/docs\.github\.com\S*/, '')),
    300,
  );
  if (status === undefined) return `no usable answer from ${settings.apiUrl} (${said})`;
  return `GitHub answered ${status} (${said})${advice(settings, status, said)}`;
}

function advice({ owner, repo }: GitHubSettings, status: number, said: string): string {
  if (status === 401) return '; check GITHUB_TOKEN';
  if (status === 404) return `; check that ${owner}/${repo} exists and that the token may see it`;
  if (status === 403 && /not accessible/i.test(said)) {
    return "; the token needs the permission 'issues: write', which pull requests from forks do not get";
  }
  return '';
}
