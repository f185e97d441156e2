import type { Request, Response } from 'playwright-core';
import { unlessSlow } from '../shared/time.ts';
import { traceIdsOf } from '../shared/trace-ids.ts';

const TIMEOUT_MS = 1000;
const LARGEST_BODY = 1_000_000;
/** Far more than is shown, so that a secret is still whole when it is redacted. */
const KEPT_OF_BODY = 8000;

/** What is asked of the browser only once a case has failed, so that a green run does not pay for it. */
export interface Details {
  traceIds(): Promise<string[]>;
  body(): Promise<string | undefined>;
}

export class BrowserDetails implements Details {
  readonly #request: Request;
  response: Response | undefined;
  #body: Promise<string | undefined> | undefined;

  constructor(request: Request) {
    this.#request = request;
  }

  async traceIds(): Promise<string[]> {
    // Only the headers that went over the wire hold an added traceparent.
    const sent = await unlessSlow(TIMEOUT_MS, this.#request.allHeaders()).catch(() => undefined);
    return traceIdsOf(sent ?? this.#request.headers(), this.response?.headers() ?? {});
  }

  body(): Promise<string | undefined> {
    const headers = this.response?.headers() ?? {};
    const isText = /json|xml|text\/(?!event-stream)/.test(headers['content-type'] ?? 'text/plain');
    if (!this.response || !isText || Number(headers['content-length']) > LARGEST_BODY)
      return Promise.resolve(undefined);
    // Cut as bytes: a slice of a string would keep all of it in memory.
    const start = this.#body ?? this.response.body().then((bytes) => bytes.toString('utf8', 0, KEPT_OF_BODY));
    this.#body = unlessSlow(TIMEOUT_MS, start).catch(() => undefined);
    return this.#body;
  }
}
