import type { Driver } from '../browser/driver.ts';
import type { Mock } from '../browser/network.ts';
import { settle } from '../browser/waiting.ts';
import { fillIn, type Lookup } from '../language/variables.ts';
import { urlMatcher } from '../shared/url-glob.ts';
import { UnusableValue } from '../suite/checks.ts';
import type { WrittenMock } from '../suite/mocks.ts';
import { bodyOf, headersOf } from './http-parts.ts';

/** Carries out a `mock` step. */
export async function addMock(
  driver: Driver,
  written: WrittenMock,
  lookup: Lookup,
  onMatch: () => void,
): Promise<void> {
  const method = written.method?.toUpperCase();
  const fitsUrl = urlMatcher(fillIn(written.url, lookup), driver.settings.baseUrl);
  const mock: Mock = {
    matches: (request) => (!method || request.method() === method) && fitsUrl(request.url()),
    answer: written.abort ? undefined : answerOf(written, lookup),
    delayMs: Number(written.delay ?? 0) * 1000,
    onMatch,
  };
  // What the steps before it have started is not meant.
  await driver.watchdog.guard(settle(driver, 'presence').then(() => driver.network.addMock(mock)));
}

function answerOf(written: WrittenMock, lookup: Lookup): Mock['answer'] {
  const status = fillIn(written.status ?? '200', lookup);
  if (!/^[2-5]\d\d$/.test(status)) throw new UnusableValue(`${written.status} is '${status}', which is no status`);
  const body = bodyOf(written.body, lookup) ?? '';
  const headers = headersOf(written.headers, lookup);
  const isJson = (written.body !== undefined && typeof written.body !== 'string') || /^\s*[[{]/.test(body);
  const type = isJson ? 'application/json' : `text/${/^\s*</.test(body) ? 'html' : 'plain'}; charset=utf-8`;
  // Playwright allows the page's origin. A page on another origin also needs leave to read the headers.
  const names = Object.keys(headers).join(', ');
  const exposed = names ? { 'access-control-expose-headers': names } : undefined;
  return { status: Number(status), headers: { 'content-type': type, ...exposed, ...headers }, body };
}
