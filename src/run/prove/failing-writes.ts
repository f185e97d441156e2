import type { Request, Route } from 'playwright-core';
import type { Session } from '../../browser/session.ts';
import { leavesOf } from '../../suite/leaves.ts';
import type { Case } from '../../suite/types.ts';
import type { Baseline } from './baseline.ts';
import { type Write, writeOf } from './write-log.ts';

const PAGE = { status: 500, contentType: 'text/html', body: '<!doctype html><h1>Internal Server Error</h1>' };
const DATA = { status: 500, json: { error: 'Internal Server Error' } };

/**
 * Answers a session's writes with a server error, from the writing step on. Unlike a mock's answers these count as the app's
 * own, so that `no_failed_requests` and the rule about error pages see them.
 */
export class FailingWrites {
  readonly #session: Session;
  readonly #baseline: Baseline;
  readonly #stepIds: Set<string | undefined>;
  readonly #onBlocked: () => void;
  readonly #all: Write[] = [];
  #isCleaningUp = false;

  constructor(session: Session, { steps }: Case, baseline: Baseline, onBlocked: () => void) {
    const leaves = steps.flatMap(leavesOf);
    this.#session = session;
    this.#baseline = baseline;
    this.#stepIds = new Set(leaves.slice(leaves.indexOf(baseline.step)).map(({ id }) => id));
    this.#onBlocked = onBlocked;
  }

  /** Those that stand for a write of the real run. */
  get blocked(): Write[] {
    const { writes } = this.#baseline;
    return this.#all.filter(
      ({ method, type, isFromLoad }) =>
        !isFromLoad && writes.some((real) => real.method === method && real.type === type),
    );
  }

  /** Call it before the case adds its mocks, which then answer first. */
  async start(): Promise<void> {
    this.#session.driver.effects.stepId = undefined;
    // The page may have cancelled the request, or closed.
    await this.#session.context.route('**/*', (route, request) => this.#answer(route, request).catch(() => undefined));
  }

  /** Lets `after_each` write. The page's own repeats of a failed write still fail. */
  allowCleanUp(): void {
    this.#isCleaningUp = true;
  }

  async #answer(route: Route, request: Request): Promise<void> {
    const { driver } = this.#session;
    const write = writeOf(driver, request);
    if (!write || driver.network.isOffline || !this.#blocks(write)) return route.fallback();
    this.#all.push(write);
    this.#onBlocked();
    return route.fulfill(write.type === 'document' ? PAGE : DATA);
  }

  #blocks({ signature, stepId, url, body }: Write): boolean {
    if (this.#isCleaningUp) return this.#all.some((earlier) => earlier.url === url && earlier.body === body);
    return this.#stepIds.has(stepId) && !this.#baseline.background.has(signature);
  }
}
