import type { Driver } from '../../browser/driver.ts';
import type { Exchange } from '../../browser/traffic.ts';
import type { CheckOf } from '../../language/types.ts';
import { bodyContains, requestMatcher } from '../../matching/sent-request.ts';
import { logMask } from '../../shared/log-mask.ts';
import { clip, quote } from '../../shared/text.ts';
import type { CheckHandler, Observation } from './handler.ts';

const MOST_LISTED = 5;
const LONGEST_URL = 200;
const FILES = /^(script|stylesheet|image|font|media|manifest)$/;

export const requestSentCheck: CheckHandler<'request_sent'> = {
  expectation: ({ url, method, contains, isDenied }) =>
    `${isDenied ? 'no' : 'a'} ${method ? `${method} ` : ''}request to ${quote(url)}${contains ? ` that contains ${quote(contains)}` : ''}`,
  observe: async (driver, check) => observeRequests(driver, check),
};

function observeRequests(driver: Driver, check: CheckOf<'request_sent'>): Observation {
  const { traffic, log, settings } = driver;
  const { contains } = check;
  const ofCase = traffic.exchanges.filter((one) => one.request && !one.isPrefetch && one.startedAt >= log.startedAt);
  const sent = ofCase.filter(({ simulated }) => simulated !== 'offline');
  const fits = requestMatcher(check, settings.baseUrl);
  const addressed = sent.filter(({ method, url }) => fits(method, url));
  const found = addressed.find(({ request }) => !contains || bodyContains(request?.postData() ?? '', contains));
  if (found) return { holds: true, observed: `the page sent ${listOf(driver, [found])}`, isFinal: true };

  if (addressed.length > 0) {
    const isUnread = addressed.some(({ request }) => request?.headers()['content-type'] && request.postData() === null);
    const why = isUnread ? 'the browser does not show its body' : 'its body does not contain that';
    return { holds: false, observed: `the page sent ${listOf(driver, addressed)}, but ${why}`, isUnsure: isUnread };
  }
  if (traffic.droppedUntil >= log.startedAt)
    return { holds: false, observed: 'the case sent more requests than are kept', isUnsure: true };
  const nearest = nearestTo(check, ofCase);
  const fitsAnyOrigin = requestMatcher(check, undefined);
  const isClose = sent.some(({ method, url }) => fitsAnyOrigin(method, url));
  return {
    holds: false,
    observed: nearest.length > 0 ? `the nearest requests were ${listOf(driver, nearest)}` : 'the page sent no request',
    hint: isClose ? `A path starts at the base URL. For any origin, write ${quote(`**${check.url}`)}` : undefined,
    isClose,
  };
}

/** By the words that their addresses share with the glob, then by method, then the latest first. */
function nearestTo({ url, method }: CheckOf<'request_sent'>, exchanges: Exchange[]): Exchange[] {
  const words = url.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const score = (one: Exchange): number =>
    2 * words.filter((word) => one.url.toLowerCase().includes(word)).length +
    Number(one.method === method) -
    Number(FILES.test(one.type));
  return exchanges.toReversed().sort((a, b) => score(b) - score(a));
}

function listOf({ settings }: Driver, exchanges: Exchange[]): string {
  const distinct = new Map(exchanges.map((one) => [`${one.method} ${one.url} ${one.simulated}`, one]));
  const mask = logMask();
  return [...distinct.values()]
    .slice(0, MOST_LISTED)
    .map(({ method, url, simulated }) => {
      const note = simulated === 'offline' ? ' (not sent: offline)' : simulated ? ' (mocked)' : '';
      return `${method} ${clip(settings.redact(url).replace(/\?.*/s, mask), LONGEST_URL)}${note}`;
    })
    .join(', ');
}
