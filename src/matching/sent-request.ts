// Whether a request is the one that a `request_sent` check asks for.
import { unescape as unescapeUrl } from 'node:querystring';
import type { RequestTest } from '../language/check-types.ts';
import { urlMatcher } from '../shared/url-glob.ts';

/** A glob that says nothing of the query allows any. */
export function requestMatcher(test: RequestTest, base: string | undefined): (method: string, url: string) => boolean {
  const fits = urlMatcher(test.url, base);
  return (method, url) => (!test.method || method === test.method) && (fits(url) || fits(url.replace(/\?.*/s, '')));
}

/** The body may have the text as it is, or encoded for JSON or for a form. */
export function bodyContains(body: string, text: string): boolean {
  const asJson = JSON.stringify(text).slice(1, -1);
  return body.includes(text) || body.includes(asJson) || unescapeUrl(body.replaceAll('+', ' ')).includes(text);
}
