// Request steps.

import { expect } from './settings.ts';
import { page } from './tabs.ts';

/** Sends a request with the session's cookies, and returns the body of the response. */
export async function send(
  method: string,
  url: string,
  { headers = [] as string[][], data = undefined as string | undefined } = {},
): Promise<string> {
  const type = /^\s*[[{]/.test(data ?? '') ? 'application/json' : 'application/x-www-form-urlencoded';
  const all = Object.fromEntries([...(data === undefined ? [] : [['content-type', type]]), ...headers]);
  // The bytes are sent as they are, and a failure's log is left out since it holds the headers.
  const response = await page.request
    .fetch(url, { method, headers: all, data: data === undefined ? undefined : Buffer.from(data) })
    .catch((error: Error) => Promise.reject(new Error(error.message.split('\n')[0])));
  expect(response.ok(), `the answer is a 2xx, and was ${response.status()}`).toBe(true);
  return response.text();
}
