import { messageOf } from '../../shared/errors.ts';
import { poll } from './poll.ts';

const MOST_REDIRECTS = 5;
const REQUEST_TIMEOUT_MS = { least: 2000, most: 30_000 };

/** Waits until the address answers. If it never does, returns the last error. */
export async function awaitAnswer(
  url: string,
  headers: Record<string, string>,
  deadline: number,
  signal: AbortSignal,
): Promise<string | undefined> {
  let problem: string | undefined;
  const tryOnce = async (): Promise<true | undefined> => {
    const timeoutMs = Math.min(Math.max(deadline - Date.now(), REQUEST_TIMEOUT_MS.least), REQUEST_TIMEOUT_MS.most);
    try {
      const status = await statusOf(url, headers, AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(timeoutMs))]));
      problem = isGatewayError(status) ? `status ${status}` : undefined;
    } catch (error) {
      problem = messageOf((error as Error).cause ?? error) || 'no connection';
    }
    return problem === undefined || undefined;
  };
  await poll(tryOnce, deadline, signal);
  return problem;
}

/** A redirect to another origin counts as an answer. It is not followed, since the headers may hold secrets. */
async function statusOf(url: string, given: Record<string, string>, signal: AbortSignal): Promise<number> {
  let address = new URL(url);
  const headers = new Headers(given);
  if (address.username && !headers.has('authorization')) {
    const credentials = decodeURIComponent(`${address.username}:${address.password}`);
    headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
  }
  for (let redirects = 0; ; redirects++) {
    // fetch refuses an address with credentials in it.
    const bare = address.origin + address.pathname + address.search;
    const response = await fetch(bare, { headers, redirect: 'manual', signal });
    await response.body?.cancel();
    const location = response.status >= 300 && response.status < 400 ? response.headers.get('location') : null;
    const next = location && URL.canParse(location, bare) ? new URL(location, bare) : undefined;
    if (next?.origin !== address.origin || redirects === MOST_REDIRECTS) return response.status;
    address = next;
  }
}

function isGatewayError(status: number): boolean {
  return (status >= 502 && status <= 504) || (status >= 520 && status <= 530);
}
