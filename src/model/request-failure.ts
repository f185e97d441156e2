import { messageOf } from '../shared/errors.ts';
import { retryAfterMs } from '../shared/retry-after.ts';
import { clip } from '../shared/text.ts';
import { NoVisionError, ServiceError } from './provider.ts';
import type { ModelSettings } from './settings.ts';

export interface RequestFailure {
  /** Completes a message that starts with the model's name. */
  description: string;
  /** How far the failure reaches. Only one that affects `this attempt` is retried. */
  affects: 'this attempt' | 'this question' | 'every image' | 'every question';
  /** The wait that the service asked for. */
  waitMs?: number;
}

const VARIABLES = {
  anthropic: { address: 'ANTHROPIC_BASE_URL', key: 'ANTHROPIC_API_KEY' },
  ollama: { address: 'OLLAMA_HOST', key: 'OLLAMA_HOST' },
  openai: { address: 'OPENAI_BASE_URL', key: 'OPENAI_API_KEY' },
} satisfies Record<ModelSettings['provider'], object>;

// Only the message tells these errors apart. Their status may be 400, 429 or 500.
const WRONG_KEY = /api key not valid|valid api key|invalid api key/i;
const NO_CREDIT = /credit balance|insufficient.quota|no credits/i;
const TOO_LONG = /too long|context (length|size|window)|exceeds the maximum number of tokens/i;
const NO_VISION = /image(_url| input)|vision|multimodal|support images?/i;

const TRANSIENT_CODES = /ECONNRESET|EPIPE|EAI_AGAIN|UND_ERR_(SOCKET|HEADERS_TIMEOUT|BODY_TIMEOUT)/;

/** What a failed request means for the user, and for the requests after it. */
export function classifyFailure(error: unknown, settings: ModelSettings, hadImage: boolean): RequestFailure {
  if (error instanceof NoVisionError) return { description: 'cannot read screenshots', affects: 'every image' };
  return error instanceof ServiceError ? rejection(error, settings, hadImage) : noAnswer(error, settings);
}

function rejection(
  { status, message, headers }: ServiceError,
  settings: ModelSettings,
  hadImage: boolean,
): RequestFailure {
  const { address, key } = VARIABLES[settings.provider];
  const detail = `(HTTP ${status}: ${oneLine(message, settings) || 'no reason given'})`;
  if (status === 401 || status === 403 || WRONG_KEY.test(message)) {
    return { description: `denied access ${detail}; check ${key}`, affects: 'every question' };
  }
  if (status === 402 || NO_CREDIT.test(message)) {
    return { description: `has no credit left ${detail}`, affects: 'every question' };
  }
  if (status === 413 || TOO_LONG.test(message)) {
    return { description: `cannot take a prompt this long ${detail}`, affects: 'this question' };
  }
  if (hadImage && NO_VISION.test(message)) {
    return { description: `cannot read screenshots ${detail}`, affects: 'every image' };
  }
  if (status === 404) {
    const advice = settings.provider === 'ollama' ? `run 'ollama pull ${settings.name}'` : 'check its name';
    return { description: `was not found ${detail}; ${advice}, or check ${address}`, affects: 'every question' };
  }
  if (status === 408 || status === 409 || status === 429 || status >= 500) {
    const description = `${status === 429 ? 'is rate limited' : 'is not available'} ${detail}`;
    const affects = headers.get('x-should-retry') === 'false' ? 'this question' : 'this attempt';
    return { description, affects, waitMs: waitAskedIn(headers) };
  }
  if (status === 200) return { description: `gave no answer ${detail}; check ${address}`, affects: 'this question' };
  return { description: `rejected the request ${detail}`, affects: 'this question' };
}

function noAnswer(error: unknown, settings: ModelSettings): RequestFailure {
  const cause = rootCause(error);
  const reason = oneLine(cause instanceof Error && 'code' in cause ? String(cause.code) : messageOf(cause), settings);
  if (TRANSIENT_CODES.test(reason))
    return { description: `dropped the connection (${reason})`, affects: 'this attempt' };
  if (cause instanceof SyntaxError) return { description: 'sent a reply that is not JSON', affects: 'this question' };
  const advice = `check that it is running, and ${VARIABLES[settings.provider].address}`;
  return { description: `cannot be reached at ${settings.baseUrl} (${reason}); ${advice}`, affects: 'every question' };
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

/** Some services send a more exact header beside the standard one. */
function waitAskedIn(headers: Headers): number | undefined {
  const exactMs = Number.parseFloat(headers.get('retry-after-ms') ?? '');
  return exactMs >= 0 ? exactMs : retryAfterMs(headers.get('retry-after'));
}

/**
 * Some services echo the key, whole or partly starred. It is hidden before clipping, which
 * could leave a part of it.
 */
function oneLine(text: string, { key }: ModelSettings): string {
  const safe = (key ? text.replaceAll(key, '***') : text).replace(/[\w-]{0,40}\*{3,}[\w-]*/g, '***');
  return clip(safe.replace(/[\s\p{Cc}]+/gu, ' ').trim(), 200);
}
