// The requests that the page has sent, and the check that asks about them.

import type { BrowserContext, Request } from '@playwright/test';
import type { RequestTest } from '../../../language/check-types.ts';
import { bodyContains, requestMatcher } from '../../../matching/sent-request.ts';
import { record } from './events.ts';
import { expect } from './settings.ts';
import { waitUntilIdle } from './waiting.ts';

export const sentRequests: Request[] = [];

export function watchSentRequests(context: BrowserContext): void {
  context.on('request', (request) => record(context, sentRequests, request));
}

/** A path counts on any origin. A request that failed for being offline was not sent. */
export async function expectRequest(requests: Request[], wanted: RequestTest, isSent = true): Promise<void> {
  const fits = requestMatcher(wanted, undefined);
  const isWanted = (request: Request) =>
    fits(request.method(), request.url()) &&
    request.failure()?.errorText !== 'net::ERR_INTERNET_DISCONNECTED' &&
    bodyContains(request.postData() ?? '', wanted.contains ?? '');
  const message = `${wanted.method ?? 'a request'} to ${wanted.url} was sent`;
  await waitUntilIdle();
  if (isSent) await expect.poll(() => requests.some(isWanted), message).toBe(true);
  else expect(requests.some(isWanted), message).toBe(false);
}
