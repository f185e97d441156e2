// Which of a case's requests may be behind its failure.
import type { Driver } from '../browser/driver.ts';
import { type Exchange, hasFailed, isCancelled, isPageOrApi } from '../browser/traffic.ts';

/** An endpoint that is still being asked this long after its first answer, with no action in between, is polled. */
const POLLED_AFTER_MS = 1000;
const ANALYTICS =
  /(^|[/_.-])(analytics|beacons?|collect|heartbeat|insights|logs?|metrics|pageviews?|ping|pixel|rum|sentry|telemetry|track(ing)?|vitals)(\/|\.\w+$|$)|\/(event|events\/batch)$/i;

export interface Suspects {
  /** The likeliest first. The server's logs are searched for all of them. */
  suspects: Exchange[];
  /** The first of them is tied to the failure even without logs. */
  isFirstTied: boolean;
}

export function endpointOf({ method, url }: Exchange): string {
  const { host, pathname } = new URL(url);
  return `${method} ${host}${pathname.replace(/\/(\d+|[\da-f-]{16,})(?=\/|$)/gi, '/:id')}`;
}

/** `newlyFailed` are the requests that decide the failure's class. */
export function rankSuspects(driver: Driver, newlyFailed: Exchange[], status: 'failed' | 'broken'): Suspects {
  const { traffic, log } = driver;
  const isRecent = ({ startedAt }: Exchange): boolean => startedAt >= driver.stepActedAt;
  const all = traffic.exchanges.filter(
    (exchange) =>
      exchange.isOwn &&
      isPageOrApi(exchange) &&
      !exchange.isPrefetch &&
      !exchange.simulated &&
      !log.ignores(exchange.url) &&
      (exchange.startedAt >= log.startedAt || exchange === driver.currentDocument()),
  );
  const polled = polledEndpoints(all.filter(({ startedAt }) => startedAt >= traffic.actionStartedAt));
  const isBackground = (exchange: Exchange): boolean =>
    polled.has(endpointOf(exchange)) || (!exchange.isPage && ANALYTICS.test(new URL(exchange.url).pathname));
  const usedBefore = new Set(all.filter((exchange) => !isRecent(exchange)).map(endpointOf));
  // Whatever the server logs for such a poll, it logged before the step too. A POST may be any call to a GraphQL API.
  const isOldPoll = (exchange: Exchange): boolean =>
    exchange.method === 'GET' && polled.has(endpointOf(exchange)) && usedBefore.has(endpointOf(exchange));
  const others = all.filter((exchange) => !newlyFailed.includes(exchange) && !isOldPoll(exchange)).reverse();
  const keepsFailing = new Set(others.filter((one) => isRecent(one) && hasFailed(one)).map(endpointOf));
  const isNoise = (exchange: Exchange): boolean => hasFailed(exchange) && keepsFailing.has(endpointOf(exchange));

  const recent = others.filter((exchange) => isRecent(exchange) && !isNoise(exchange));
  // What was failing already counts only if the step did nothing else.
  const ofStep = recent.some((exchange) => !isBackground(exchange)) ? recent : others.filter(isRecent);
  const prompted = ofStep.filter(
    (exchange) => !exchange.isUnprompted && !isCancelled(exchange) && !isBackground(exchange) && !isPageLoad(exchange),
  );
  const suspects = new Set([
    ...newlyFailed.filter((exchange) => !isBackground(exchange)),
    ...newlyFailed,
    ...prompted.filter(({ method }) => method !== 'GET'),
    ...prompted,
    ...ofStep.filter((exchange) => !isBackground(exchange) && !isCancelled(exchange)),
    ...ofStep,
    ...others.filter((exchange) => !isNoise(exchange)),
  ]);
  const [first] = suspects;
  // A good answer may hold the wrong value that a check saw. It does not explain why a step could not be carried out.
  const isPromptedSuspect = first && prompted.includes(first) && (status === 'failed' || hasFailed(first));
  return { suspects: [...suspects], isFirstTied: newlyFailed.length > 0 || Boolean(isPromptedSuspect) };
}

function isPageLoad(exchange: Exchange): boolean {
  return exchange.type === 'document' && exchange.method === 'GET' && !hasFailed(exchange);
}

function polledEndpoints(sinceAction: Exchange[]): Set<string> {
  const firstAnswers = new Map<string, number>();
  const polled = new Set<string>();
  for (const exchange of sinceAction) {
    const endpoint = endpointOf(exchange);
    const firstAnswer = firstAnswers.get(endpoint) ?? exchange.answeredAt ?? exchange.startedAt;
    firstAnswers.set(endpoint, firstAnswer);
    if (exchange.startedAt - firstAnswer > POLLED_AFTER_MS) polled.add(endpoint);
  }
  return polled;
}
