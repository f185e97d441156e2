import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  BLOCKED,
  ERROR_PAGE
} from "./chunk-LGY3Z4VB.js";

// src/browser/login-wall.ts
var WALLS = [
  [
    /^https:\/\/vercel\.com\/(login|sso)|^[^?]*\/sso-api\?/,
    "Vercel's login",
    'Set the input vercel-bypass-secret, or pass --header "x-vercel-protection-bypass: SECRET"'
  ],
  [
    /^https:\/\/[\w.-]+\.cloudflareaccess\.com\/|^[^?]*\/cdn-cgi\/access\//,
    "Cloudflare Access",
    "Give a service token's CF-Access-Client-Id and CF-Access-Client-Secret with --header, or the input headers"
  ]
];
var ANY_FIX = 'Give its credentials with --header or the input headers, as in "Authorization: Basic \u2026". For Vercel, set vercel-bypass-secret';
function knownWallAt(url) {
  const [, name, fix] = WALLS.find(([address]) => address.test(url)) ?? [];
  return name ? wall(`it is behind ${name}`, fix) : void 0;
}
function wall(observed, hint = ANY_FIX) {
  return { expected: "the deployment to let the tests in", observed, hint, notFiled: "login_wall" };
}

// src/browser/page-status.ts
function pageProblem(driver) {
  const page = driver.currentDocument();
  if (page && page !== driver.expectedDocument) {
    const { status = 0, url, isOwn } = page;
    if (status >= 400 && status !== 403 && !driver.log.ignores(url)) return `${url} answered ${status}`;
    if (!driver.hasSeenApp && (isOwn ? status === 403 : wasRedirected(driver)))
      return `none of the app's pages has loaded, only ${url}`;
  }
  const isRefused = BLOCKED.test(driver.traffic.exchanges.findLast(({ isPage }) => isPage)?.error ?? "");
  return isRefused || ERROR_PAGE.test(driver.tabs.current.url()) ? "the browser could not load the page" : void 0;
}
function isPageSimulated({ traffic }) {
  return traffic.exchanges.findLast(({ isPage }) => isPage)?.simulated !== void 0;
}
function wasRedirected({ traffic }) {
  return traffic.exchanges.some(({ isPage, isOwn, status = 0 }) => isPage && isOwn && status >= 300 && status < 400);
}
function knownWall({ hasSeenApp, traffic }) {
  if (hasSeenApp) return void 0;
  return traffic.exchanges.flatMap(({ isPage, url }) => isPage && knownWallAt(url) || [])[0];
}
function hasAppFailed({ log, stepActedAt }) {
  const serverErrors = log.failedRequests().filter(({ status = 0 }) => status >= 500);
  const isNew = (times) => times.length > 0 && times.every((at) => at >= stepActedAt);
  return isNew(serverErrors.map(({ startedAt }) => startedAt)) || isNew(log.pageErrors.map(({ at }) => at));
}

export {
  knownWallAt,
  wall,
  pageProblem,
  isPageSimulated,
  knownWall,
  hasAppFailed
};
