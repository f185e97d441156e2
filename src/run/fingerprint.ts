import type { Session } from '../browser/session.ts';
import { type Exchange, isCancelled, isPageOrApi } from '../browser/traffic.ts';
import type { FailureClass, Severity } from './report.ts';

export function fingerprintOf(suite: string, testCase: string, source: string, failureClass: FailureClass): string {
  return `tw:${suite}:${testCase}:${source}:${failureClass}`;
}

export function severityOf(tags: string[]): Severity {
  const has = (tag: string): boolean => tags.some((other) => other.toLowerCase() === tag);
  return has('p0') ? 'critical' : has('smoke') ? 'high' : 'medium';
}

export interface Cause {
  class: FailureClass;
  suspect: Exchange | undefined;
}

/** Reads the class off what the browser saw of the app since the last step that acted began. */
export function causeOf(session: Session, status: 'failed' | 'broken'): Cause {
  const { stage } = session;
  const isRecent = (at: number): boolean => at >= stage.stepActedAt;
  const endpoint = ({ method, url }: Exchange): string =>
    `${method} ${new URL(url).host}${new URL(url).pathname.replace(/\/(\d+|[\da-f-]{16,})(?=\/|$)/gi, '/:id')}`;
  const failed = stage.failedRequests().filter(isPageOrApi);
  const alreadyFailing = new Set(failed.filter(({ startedAt }) => !isRecent(startedAt)).map(endpoint));
  const newlyFailed = failed.filter(
    (exchange) => isRecent(exchange.startedAt) && !alreadyFailing.has(endpoint(exchange)),
  );

  const serverError = newlyFailed.find((exchange) => (exchange.status ?? 0) >= 500);
  if (serverError) return { class: 'server_error', suspect: serverError };
  const hanging = stage.traffic.unanswered();
  const unanswered =
    newlyFailed[0] ?? (hanging && isPageOrApi(hanging) && !stage.ignores(hanging.url) ? hanging : undefined);
  if (unanswered) return { class: 'request_failed', suspect: unanswered };

  const suspect = stage.traffic.exchanges.findLast(
    (exchange) =>
      isRecent(exchange.startedAt) &&
      exchange.isOwn &&
      isPageOrApi(exchange) &&
      !exchange.isPrefetch &&
      !isCancelled(exchange) &&
      !failed.includes(exchange) &&
      !stage.ignores(exchange.url),
  );
  const hasThrown = stage.pageErrors.some(({ at, url }) => isRecent(at) && (!url || session.isOwn(url)));
  return { class: hasThrown ? 'page_error' : status === 'broken' ? 'step_failed' : 'mismatch', suspect };
}
