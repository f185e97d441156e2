import type { CheckHandler } from './handler.ts';
import { noneOf } from './none-of.ts';
export const noFailedRequestsCheck: CheckHandler<'no_failed_requests'> = {
  expectation: () => 'no failed requests',
  observe: async ({ log }, { ignore }) => {
    const failed = log.failedRequests().filter(({ url }) => !ignore.some((part) => url.includes(part)));
    return noneOf(
      failed.map(({ method, url, status, error }) => `${method} ${url} → ${status ?? error}`),
      'failed request',
    );
  },
  needsRest: true,
};
