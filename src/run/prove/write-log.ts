import type { Request } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import type { Session } from '../../browser/session.ts';
import { type Exchange, hasFailed } from '../../browser/traffic.ts';
import { mayWrite, type SentRequest, signatureOf } from './writes.ts';

export interface Write extends SentRequest {
  exchange: Exchange;
  signature: string;
  /** The step that was running when it was sent. */
  stepId: string | undefined;
  actionStartedAt: number;
  /** A page has loaded since the last action, so that page sent it by itself. */
  isFromLoad: boolean;
}

/** The same request, made this often with no action in between, is a poll. */
const POLLING = 3;

/** Undefined for a request that cannot be a write to the app. */
export function writeOf({ traffic, log, effects }: Driver, request: Request): Write | undefined {
  const exchange = traffic.exchangeOf(request);
  if (!exchange?.isOwn || log.ignores(exchange.url)) return undefined;
  const { method, url, type } = exchange;
  const sent = { method, url, type, body: request.postData() ?? '' };
  if (!mayWrite(sent)) return undefined;
  const { actionStartedAt } = traffic;
  const isFromLoad =
    type !== 'document' && traffic.exchanges.some(({ isPage, startedAt }) => isPage && startedAt >= actionStartedAt);
  return { ...sent, exchange, signature: signatureOf(sent), stepId: effects.stepId, actionStartedAt, isFromLoad };
}

/** The writes of one user's session during one case. */
export class WriteLog {
  readonly session: Session;
  readonly #all: Write[] = [];

  constructor(session: Session) {
    this.session = session;
    session.driver.effects.stepId = undefined;
    session.context.on('request', this.#onRequest);
  }

  /** The signatures of what the page sends whatever the user does. */
  get background(): Set<string> {
    const counts = new Map<string, number>();
    const signatures = new Set<string>();
    for (const { actionStartedAt, url, body, signature, isFromLoad } of this.#all) {
      const key = `${actionStartedAt} ${`${url} ${body}`.replace(/\d{10,}/g, '')}`;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      if (isFromLoad || count >= POLLING) signatures.add(signature);
    }
    return signatures;
  }

  /** Those that the user caused and the server did not refuse. */
  get writes(): Write[] {
    const { background } = this;
    return this.#all.filter(
      ({ signature, exchange }) => !background.has(signature) && !exchange.simulated && !hasFailed(exchange),
    );
  }

  stop(): void {
    this.session.context.off('request', this.#onRequest);
  }

  readonly #onRequest = (request: Request): void => {
    const write = writeOf(this.session.driver, request);
    if (write) this.#all.push(write);
  };
}
