import type { Page } from 'playwright-core';
import type { Origin } from '../suite/types.ts';

/**
 * Adds each origin's headers to the page's requests to it. Playwright's own ways of doing so send them on through a
 * redirect to another origin; the browser's interception applies to one hop only.
 */
export async function sendHeaders(page: Page, origins: Origin[]): Promise<void> {
  const byOrigin = new Map(
    origins.filter(({ headers }) => Object.keys(headers).length > 0).map(({ origin, headers }) => [origin, headers]),
  );
  if (byOrigin.size === 0) return;
  const session = await page.context().newCDPSession(page);
  session.on('Fetch.requestPaused', ({ requestId, request }) => {
    const all = Object.entries({ ...request.headers, ...byOrigin.get(new URL(request.url).origin) });
    const headers = [...new Map(all.map(([name, value]) => [name.toLowerCase(), { name, value }])).values()];
    // The page may have cancelled the request meanwhile.
    session.send('Fetch.continueRequest', { requestId, headers }).catch(() => undefined);
  });
  await session.send('Fetch.enable', {
    patterns: [...byOrigin.keys()].map((origin) => ({ urlPattern: `${origin}/*` })),
  });
}
