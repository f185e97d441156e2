import type { Session } from '../browser/session.ts';
import { type Exchange, isCancelled, isPageOrApi } from '../browser/traffic.ts';
import type { FailureClass } from '../results/report.ts';

export interface Cause {
  class: FailureClass;
  /** The requests that newly failed, then the case's others, latest first. */
  suspects: Exchange[];
}

/** Classifies a failure by the app's requests and errors since the start of the last step that acted. */
export function causeOf(session: Session, status: 'failed' | 'broken'): Cause {
  const { driver } = session;
  const isRecent = (at: number): boolean => at >= driver.stepActedAt;
  const endpoint = ({ method, url }: Exchange): string =>
    `${method} ${new URL(url).host}${new URL(url).pathname.replace(/\/(\d+|[\da-f-]{16,})(?=\/|$)/gi, '/:id')}`;
  const failed = driver.log.failedRequests().filter(isPageOrApi);
  const alreadyFailing = new Set(failed.filter(({ startedAt }) => !isRecent(startedAt)).map(endpoint));
  const newlyFailed = failed.filter(
    (exchange) => isRecent(exchange.startedAt) && !alreadyFailing.has(endpoint(exchange)),
  );

  const hanging = driver.traffic.unanswered();
  const failures = [
    ...newlyFailed.filter(isServerError),
    ...newlyFailed.filter((exchange) => !isServerError(exchange)),
    ...(hanging && isPageOrApi(hanging) && !driver.log.ignores(hanging.url) ? [hanging] : []),
  ];
  const keepsFailing = new Set(
    failed.filter((exchange) => isRecent(exchange.startedAt) && !failures.includes(exchange)).map(endpoint),
  );
  const isNoise = (exchange: Exchange): boolean => failed.includes(exchange) && keepsFailing.has(endpoint(exchange));
  const others = driver.traffic.exchanges
    .filter(
      (exchange) =>
        exchange.isOwn && isPageOrApi(exchange) && !exchange.isPrefetch && !driver.log.ignores(exchange.url),
    )
    .filter((exchange) => exchange.startedAt >= driver.log.startedAt || exchange === driver.currentDocument())
    .reverse();
  const recent = others.filter((exchange) => isRecent(exchange.startedAt) && !isNoise(exchange));
  const suspects = [
    ...new Set([
      ...failures,
      ...recent.filter((exchange) => !isCancelled(exchange)),
      // What was failing already counts only if the step did nothing else.
      ...(recent.length > 0 ? recent : others.filter(({ startedAt }) => isRecent(startedAt))),
      ...others.filter((exchange) => !isNoise(exchange)),
    ]),
  ];
  if (failures[0]) return { class: isServerError(failures[0]) ? 'server_error' : 'request_failed', suspects };
  const hasThrown = driver.log.pageErrors.some(({ at, url }) => isRecent(at) && (!url || session.isOwn(url)));
  return { class: hasThrown ? 'page_error' : status === 'broken' ? 'step_failed' : 'mismatch', suspects };
}

function isServerError({ status = 0 }: Exchange): boolean {
  return status >= 500;
}
