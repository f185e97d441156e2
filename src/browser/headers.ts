// Adds headers to the browser's requests. Playwright's own ways of doing so send them on through a redirect to
// another origin; the browser's interception applies to one hop only.
import type { Browser, CDPSession, Page } from 'playwright-core';
import { traceHeaderFor } from '../shared/trace-ids.ts';
import type { Origin } from '../suite/types.ts';
import type { Bounds } from './bounds.ts';

export interface HeaderRules {
  origins: Origin[];
  /**
   * Which requests get a `traceparent`. The pattern keeps other requests from being intercepted, which copies their
   * bodies.
   */
  traced: { urlPattern: string; includes: (url: string) => boolean } | undefined;
  /** Where given, no tab or frame loads a page from any other address, not by redirect either. */
  mayOpen: ((url: string) => boolean) | undefined;
  /** The same, except that the tab keeps the page that it has. */
  bounds?: Bounds;
}

interface Target {
  type: string;
  browserContextId?: string;
}

interface Paused {
  requestId: string;
  resourceType: string;
  request: { url: string; headers: Record<string, string> };
}

const TRACED_TYPES = ['Document', 'XHR', 'Fetch'] as const;
const interceptors = new WeakMap<Browser, Promise<Interceptor>>();

/** Applies the rules to every tab of the page's session, from each tab's very first request. */
export async function addHeaders(browser: Browser, page: Page, rules: HeaderRules): Promise<void> {
  const hasHeaders = patternsFor(rules.origins).length > 0;
  if (!hasHeaders && !rules.traced && !rules.mayOpen && !rules.bounds) return;
  if (!interceptors.has(browser))
    interceptors.set(
      browser,
      browser.newBrowserCDPSession().then((session) => new Interceptor(session)),
    );
  await (await interceptors.get(browser))?.serve(page, rules);
  if (!hasHeaders) return;
  page.context().on('page', (tab) => void addInFrames(tab, rules.origins).catch(() => undefined));
  await addInFrames(page, rules.origins);
}

/** Intercepts for the whole browser, since a new tab has sent its first request before anything can attach to it. */
class Interceptor {
  readonly #session: CDPSession;
  readonly #rulesByContext = new Map<string | undefined, HeaderRules>();
  readonly #targetByFrame = new Map<string, Promise<Target | undefined>>();

  constructor(session: CDPSession) {
    this.#session = session;
    session.on('Fetch.requestPaused', async (paused) => {
      const target = await this.#targetOf(paused.frameId);
      const rules = this.#rulesByContext.get(target?.browserContextId);
      const applicable = rules ? [rules] : [...this.#rulesByContext.values()];
      const { requestId, resourceType, request } = paused;
      const refusing = resourceType === 'Document' && applicable.find((one) => refuses(one, request.url));
      if (refusing) {
        refusing.bounds?.onBlocked(request.url, target?.type === 'page' ? 'page' : 'frame');
        // The browser shows an error page for every reason but this one.
        const errorReason = refusing.bounds ? 'Aborted' : 'BlockedByClient';
        await session.send('Fetch.failRequest', { requestId, errorReason }).catch(() => undefined);
        return;
      }
      const isTraced = mayBeTraced(paused) && applicable.some((any) => any.traced?.includes(paused.request.url));
      resume(session, paused, rules?.origins ?? [], isTraced);
    });
  }

  async serve(page: Page, rules: HeaderRules): Promise<void> {
    const ofPage = await page.context().newCDPSession(page);
    const { browserContextId } = (await ofPage.send('Target.getTargetInfo')).targetInfo;
    this.#rulesByContext.set(browserContextId, rules);
    page.context().on('close', () => this.#rulesByContext.delete(browserContextId));
    const patterns = [...this.#rulesByContext.values()].flatMap(({ origins, traced, mayOpen, bounds }) => [
      ...(mayOpen || bounds ? [{ resourceType: 'Document' as const }] : []),
      ...patternsFor(origins),
      ...(traced ? TRACED_TYPES.map((resourceType) => ({ urlPattern: traced.urlPattern, resourceType })) : []),
    ]);
    await this.#session.send('Fetch.enable', { patterns });
  }

  /** Unknown for a frame that shares its tab's process. */
  #targetOf(frameId: string): Promise<Target | undefined> {
    const target =
      this.#targetByFrame.get(frameId) ??
      this.#session.send('Target.getTargetInfo', { targetId: frameId }).then(
        ({ targetInfo }) => targetInfo,
        () => undefined,
      );
    this.#targetByFrame.set(frameId, target);
    return target;
  }
}

function refuses({ mayOpen, bounds }: HeaderRules, url: string): boolean {
  return mayOpen?.(url) === false || bounds?.mayOpen(url) === false;
}

/** Intercepts in the tab too, since the browser cannot tell which session a same-process frame belongs to. */
async function addInFrames(page: Page, origins: Origin[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  session.on('Fetch.requestPaused', (paused) => resume(session, paused, origins, false));
  await session.send('Fetch.enable', { patterns: patternsFor(origins) });
}

function patternsFor(origins: Origin[]): { urlPattern: string }[] {
  return origins
    .filter(({ headers }) => Object.keys(headers).length > 0)
    .map(({ origin }) => ({ urlPattern: `${origin}/*` }));
}

/** On a call from another origin, an added header would need a preflight that the server may refuse. */
function mayBeTraced({ resourceType, request: { url, headers } }: Paused): boolean {
  if (resourceType === 'Document') return true;
  const caller = headers.Origin ?? headers.Referer ?? url;
  return (
    TRACED_TYPES.some((type) => type === resourceType) &&
    URL.canParse(caller) &&
    new URL(caller).origin === new URL(url).origin
  );
}

/** The given headers win, except where that would sign the app's own user out. */
function combineHeaders(ofPage: Origin['headers'], ofOrigin: Origin['headers']): Origin['headers'] {
  const [own, given] = [inLowerCase(ofPage), inLowerCase(ofOrigin)];
  const all = { ...own, ...given };
  // The page's own Authorization header replaces Basic credentials, as it does in any browser.
  if (own.authorization && /^basic /i.test(given.authorization ?? '')) all.authorization = own.authorization;
  // A request passes here twice, once for its tab and once for the browser.
  if (own.cookie && given.cookie) all.cookie = [...new Set(`${given.cookie}; ${own.cookie}`.split(/; */))].join('; ');
  return all;
}

function inLowerCase(headers: Origin['headers']): Origin['headers'] {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}

function resume(session: CDPSession, { requestId, request }: Paused, origins: Origin[], isTraced: boolean): void {
  const given = origins.find(({ origin }) => request.url.startsWith(`${origin}/`))?.headers ?? {};
  const all = combineHeaders(request.headers, given);
  const added = { ...given, ...(isTraced && traceHeaderFor(all)) };
  const headers = Object.entries({ ...all, ...(added.traceparent && { traceparent: added.traceparent }) }).map(
    ([name, value]) => ({ name, value }),
  );
  session
    .send('Fetch.continueRequest', { requestId, headers: Object.keys(added).length > 0 ? headers : undefined })
    // The page may have cancelled the request meanwhile.
    .catch(() => undefined);
}
