import type { ZodType } from 'zod';
import { messageOf } from '../../shared/errors.ts';
import { parseJson } from '../../shared/json.ts';
import { retryAfterMs } from '../../shared/retry-after.ts';
import { LogStoreError, NEVER, type Search } from './backend.ts';
import { withDeadline } from './deadline.ts';

export interface Call {
  url: string;
  headers: Record<string, string>;
  /** With a body, the request is a POST. */
  body?: object;
  /** The variables to name when the address, or the credentials, seem to be wrong. */
  check: { address: string; key: string };
}

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
}

const MOST_REDIRECTS = 3;
const MOST_MEGABYTES = 32;

export async function requestJson<T>(call: Call, schema: ZodType<T>, search: Search): Promise<T> {
  const reply = await request(call, search);
  if (reply.status >= 300) throw refusal(reply, call);
  const { data } = schema.safeParse(parseJson(reply.text));
  if (data !== undefined) return data;
  // A wrong address often answers 200, with a web page.
  throw new LogStoreError(`sent something that is not a reply of its API; check ${call.check.address}`, NEVER);
}

/** Returns a reply of any status. Throws only if no complete reply arrives. */
export async function request(call: Call, { deadlineMs: ms, signal }: Search): Promise<Reply> {
  const reason = new LogStoreError(`did not answer within ${ms / 1000} s`);
  try {
    return await withDeadline({ ms, reason, signal }, async (bounded) => {
      const response = await fetchWithinOrigin(call, bounded);
      return { status: response.status, headers: response.headers, text: await boundedText(response) };
    });
  } catch (error) {
    if (error instanceof LogStoreError || signal.aborted) throw error;
    throw new LogStoreError(
      `cannot be reached at ${new URL(call.url).origin} (${causeOf(error)}); check ${call.check.address}`,
    );
  }
}

/**
 * Follows redirects only within the origin, because fetch would send a custom key header,
 * such as Datadog's, anywhere.
 */
async function fetchWithinOrigin({ url, headers, body, check }: Call, signal: AbortSignal): Promise<Response> {
  const init: RequestInit = body
    ? { method: 'POST', headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(body) }
    : { headers };
  let target = new URL(url);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(target, { ...init, redirect: 'manual', signal });
    const location = response.headers.get('location');
    if (response.status < 300 || response.status >= 400 || !location) return response;
    await response.body?.cancel();
    const next = new URL(location, target);
    if (next.origin !== target.origin) {
      throw new LogStoreError(
        `redirects to ${next.origin}, where the query is not sent; check ${check.address} and ${check.key}`,
        NEVER,
      );
    }
    target = next;
  }
  throw new LogStoreError(`redirects without end; check ${check.address}`, NEVER);
}

async function boundedText(response: Response): Promise<string> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MOST_MEGABYTES * 2 ** 20) throw new LogStoreError(`sent a reply of over ${MOST_MEGABYTES} MB`, NEVER);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).text();
}

function causeOf(error: unknown): string {
  if (error instanceof Error && error.cause) return causeOf(error.cause);
  return error instanceof Error && 'code' in error ? String(error.code) : messageOf(error);
}

export function refusal({ status, headers, text }: Reply, { check }: Call): LogStoreError {
  const message = errorMessageIn(text);
  const detail = `(HTTP ${status}${message ? `: ${message}` : ''})`;
  if (status === 401 || status === 403) return new LogStoreError(`denied access ${detail}; check ${check.key}`, NEVER);
  if (status === 429) return new LogStoreError(`is rate limited ${detail}`, waitAskedIn(headers));
  if (status === 408 || status >= 500) return new LogStoreError(`is not available ${detail}`, waitAskedIn(headers));
  // Elasticsearch creates an index with its first entry, which may still be on its way.
  const waitMs = text.includes('index_not_found_exception') ? 0 : NEVER;
  return new LogStoreError(`rejected the query ${detail}; check ${check.address}`, waitMs);
}

/** Elasticsearch sends `{error: {reason}}`, Datadog `{errors: []}`, Loki plain text, and a proxy a web page. */
function errorMessageIn(text: string): string | undefined {
  const json = parseJson(text);
  if (json === undefined) return /^\s*</.test(text) || text.length > 2000 ? undefined : text.trim();
  const { error, errors, message } = Object(json);
  const candidates = [error?.root_cause?.[0]?.reason, error?.reason, error, errors?.[0]?.detail, errors?.[0], message];
  return candidates.find((candidate) => typeof candidate === 'string' && candidate.length <= 2000);
}

/** Datadog sends the seconds in a header of its own. */
function waitAskedIn(headers: Headers): number {
  return retryAfterMs(headers.get('retry-after') ?? headers.get('x-ratelimit-reset')) ?? 0;
}
