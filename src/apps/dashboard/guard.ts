import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';

/** Any port, since an editor or ssh may forward the dashboard to another. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Every site in the user's browser can send requests to loopback. Only the dashboard's own page is answered. */
export const ownPageOnly: MiddlewareHandler = async ({ req }, next) => {
  const host = req.header('host') ?? '';
  // Against DNS rebinding: the browser treats such a request as same-origin, but its Host header has the other name.
  if (!OWN_HOST.test(host)) throw new HTTPException(403, { message: 'Open the dashboard at 127.0.0.1 or localhost.' });

  const isRead = req.method === 'GET' || req.method === 'HEAD';
  const isFollowedLink = isRead && req.path === '/' && req.header('sec-fetch-dest') === 'document';
  const isOwnSite = ['same-origin', 'none', undefined].includes(req.header('sec-fetch-site'));
  const isOwnOrigin = [`http://${host}`, undefined].includes(req.header('origin'));
  if (!isOwnOrigin || !(isOwnSite || isFollowedLink))
    throw new HTTPException(403, { message: 'The dashboard answers only its own page.' });

  // Another site cannot send JSON without a preflight, which is never granted.
  if (!isRead && !/^application\/json(;|$)/.test(req.header('content-type') ?? ''))
    throw new HTTPException(415, { message: 'Expected application/json.' });
  await next();
};

export const strictHeaders: MiddlewareHandler = secureHeaders({
  xFrameOptions: 'DENY',
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});
