import type { Session } from '../browser/session.ts';
import { type Exchange, isPageOrApi } from '../browser/traffic.ts';
import type { FailureClass } from '../results/report.ts';
import { endpointOf, rankSuspects, type Suspects } from './suspects.ts';

export interface Cause extends Suspects {
  class: FailureClass;
}

/** Classifies a failure by the app's requests and errors since the start of the last step that acted. */
export function causeOf(session: Session, status: 'failed' | 'broken'): Cause {
  const { driver } = session;
  const isRecent = (at: number): boolean => at >= driver.stepActedAt;
  const failed = driver.log.failedRequests().filter(isPageOrApi);
  const alreadyFailing = new Set(failed.filter(({ startedAt }) => !isRecent(startedAt)).map(endpointOf));
  const newlyFailed = failed.filter(
    (exchange) => isRecent(exchange.startedAt) && !alreadyFailing.has(endpointOf(exchange)),
  );

  const hanging = driver.traffic.unanswered();
  const failures = [
    ...newlyFailed.filter(isServerError),
    ...newlyFailed.filter((exchange) => !isServerError(exchange)),
    ...(hanging && !hanging.simulated && isPageOrApi(hanging) && !driver.log.ignores(hanging.url) ? [hanging] : []),
  ];
  const suspects = rankSuspects(driver, failures, status);
  if (failures[0]) return { class: isServerError(failures[0]) ? 'server_error' : 'request_failed', ...suspects };
  const hasThrown = driver.log.pageErrors.some(({ at, url }) => isRecent(at) && (!url || session.isOwn(url)));
  return { class: hasThrown ? 'page_error' : status === 'broken' ? 'step_failed' : 'mismatch', ...suspects };
}

function isServerError({ status = 0 }: Exchange): boolean {
  return status >= 500;
}
