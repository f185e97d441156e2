// What a case puts between the page and the server: mocks, and being offline.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Request, Response, Route } from 'playwright-core';
import { OFFLINE } from './net-errors.ts';
import type { Exchange, Traffic } from './traffic.ts';

export interface Mock {
  matches: (request: Request) => boolean;
  /** Without one, the request fails. */
  answer: { status: number; headers: Record<string, string>; body: string } | undefined;
  delayMs: number;
  onMatch: () => void;
}

const EVERY_URL = '**/*';

/** One session's mocks and connection. Requests are intercepted only while there is a mock. */
export class Network {
  isOffline = false;
  readonly #context: BrowserContext;
  readonly #traffic: Traffic;
  readonly #answering = new Set<Promise<void>>();
  #mocks: Mock[] = [];
  #delays = new AbortController();
  #hasBeenOffline = false;

  constructor(context: BrowserContext, traffic: Traffic) {
    this.#context = context;
    this.#traffic = traffic;
  }

  async addMock(mock: Mock): Promise<void> {
    if (this.#mocks.push(mock) === 1) await this.#context.route(EVERY_URL, this.#onRoute);
  }

  async setOffline(isOffline: boolean): Promise<void> {
    this.isOffline = isOffline;
    this.#hasBeenOffline ||= isOffline;
    await this.#context.setOffline(isOffline);
  }

  /** Removes the mocks and goes online. */
  async restore(): Promise<void> {
    if (this.#mocks.length > 0) {
      // A delayed request is answered now. It would otherwise go on to the server when interception ends.
      this.#delays.abort();
      await Promise.all(this.#answering);
      this.#mocks = [];
      this.#delays = new AbortController();
      await this.#context.unroute(EVERY_URL, this.#onRoute);
    }
    if (this.isOffline) await this.setOffline(false);
  }

  started(request: Request): void {
    if (this.isOffline) this.#mark(request, { simulated: 'offline' });
  }

  answered(response: Response): void {
    if (response.fromServiceWorker()) this.#markLikeWorker(response.request());
  }

  failed(request: Request): void {
    this.#markLikeWorker(request);
    // Going offline also cuts off a request that was on its way.
    const isCutOff = OFFLINE.test(request.failure()?.errorText ?? '');
    if (isCutOff && this.#hasBeenOffline) this.#mark(request, { simulated: 'offline' });
  }

  readonly #onRoute = async (route: Route, request: Request): Promise<void> => {
    // The page may have cancelled the request, or closed.
    const answering = this.#answer(route, request).catch(() => undefined);
    this.#answering.add(answering);
    await answering;
    this.#answering.delete(answering);
  };

  async #answer(route: Route, request: Request): Promise<void> {
    if (this.isOffline) return route.abort('internetdisconnected');
    // Only Firefox shows a route the hops of a redirect.
    if (request.redirectedFrom()) return route.fallback();
    const matching = this.#mocks.filter(({ matches }) => matches(request));
    for (const { onMatch } of matching) onMatch();
    const mock = matching.at(-1);
    // With no changes passed here, added headers stay with the one hop that they were added to.
    if (!mock) return route.fallback();
    this.#mark(request, { simulated: 'mock', isDelayed: mock.delayMs > 0 });
    await sleep(mock.delayMs, undefined, { signal: this.#delays.signal, ref: false }).catch(() => undefined);
    return mock.answer ? route.fulfill(mock.answer) : route.abort();
  }

  #mark(request: Request, marks: Pick<Exchange, 'simulated' | 'isDelayed'>): void {
    // The server never saw it, so it has no trace id to look up.
    Object.assign(this.#traffic.exchangeOf(request) ?? {}, marks, { details: undefined });
  }

  /** A service worker makes a request of its own, and passes the outcome on to the page's. */
  #markLikeWorker(request: Request): void {
    if (this.#mocks.length === 0) return;
    const ofWorker = this.#traffic.exchanges.findLast(
      (other) => other.request?.serviceWorker() && other.method === request.method() && other.url === request.url(),
    );
    if (ofWorker?.simulated === 'mock' && !this.isOffline) this.#mark(request, { simulated: 'mock' });
  }
}
