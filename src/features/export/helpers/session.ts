// The helpers that follow what the browser does. See index.ts for the form that helpers take.
export const SESSION = String.raw`
/** The tab that the steps are in. */
let page: Page;

let previousTab: Page | undefined;

/** Requests that have not finished, and whether a wait has already been given up for each. */
const unfinished = new Map<Request, boolean>();

/** How often each request has been sent since the last action. */
const sent = new Map<string, number>();

/** The tabs whose document came with an error status, and on which nothing expected has been found. */
const errorPages = new Map<Page, number>();

/** Toasts and native dialogs since the last action. They may be gone before a check looks. */
const notices: string[] = [];

type Answer = { accept: boolean; text?: string };

const nativeDialogs: { planned: Answer[]; given: (boolean | undefined)[] } = { planned: [], given: [] };

async function startSession(context: BrowserContext): Promise<void> {
  context.setDefaultTimeout(TIMEOUT);
  context.on('page', (tab) => {
    [previousTab, page] = [page, tab];
    tab.on('close', () => {
      if (page === tab) page = context.pages().at(-1) ?? tab;
    });
  });
  context.on('dialog', (dialog) => {
    const { accept, text } = nativeDialogs.planned.shift() ?? { accept: true };
    nativeDialogs.given.push(dialog.type() === 'alert' ? undefined : accept);
    notices.push(dialog.message());
    (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
  });
  unfinished.clear();
  sent.clear();
  context.on('request', (request) => {
    if (!/document|script|xhr|fetch/.test(request.resourceType()) || isIgnored(request.url())) return;
    const key = (request.url() + (request.postData() ?? '')).replace(/\d{10,}/g, '');
    const times = (sent.get(key) ?? 0) + 1;
    sent.set(key, times);
    // The same request, again and again, is a poll.
    if (times <= 3) unfinished.set(request, false);
  });
  context.on('requestfinished', (request) => unfinished.delete(request));
  context.on('requestfailed', (request) => unfinished.delete(request));
  context.on('response', (response) => {
    const [request, status] = [response.request(), response.status()];
    // A stream, or a body that the page never reads, does not finish.
    setTimeout(() => unfinished.delete(request), 2000).unref();
    if (!request.isNavigationRequest()) return;
    const note = (tab: Page) => {
      if (request.frame() !== tab.mainFrame()) return;
      if (status >= 400 && status !== 403 && !isIgnored(request.url())) errorPages.set(tab, status);
      else errorPages.delete(tab);
    };
    try {
      note(request.frame().page());
    } catch {
      // A new tab's first answer comes before the tab does.
      context.once('page', note);
    }
  });
  await context.exposeFunction('reportNotice', (text: string) => notices.push(text));
  await context.addInitScript(watchPage);
  page = await context.newPage();
}

type Watched = { reportNotice(text: string): void; isOutOfSight(element: Element): boolean; timersDueAt?: number };

/** Runs in each document, and notes its short timers and its toasts. */
function watchPage(): void {
  const watched = window as unknown as Watched;
  // Playwright calls these visible: what is transparent, folded away, off the page's edge or in a closed drawer.
  watched.isOutOfSight = (element) => {
    const { opacity, overflow, position, display, transform } = getComputedStyle(element);
    if (opacity === '0') return true;
    const clips = overflow !== 'visible' && !/^(inline|contents)$/.test(display);
    const isMoved = /absolute|fixed/.test(position) || transform !== 'none';
    if (element.matches('html, body') || !(clips || isMoved)) return false;
    const { width, height, top, right, bottom, left } = element.getBoundingClientRect();
    if (width <= 1 || height <= 1) return clips;
    if (position === 'fixed') return right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
    return isMoved && (element as HTMLElement).offsetParent === document.body && (right + scrollX <= 0 || bottom + scrollY <= 0);
  };
  window.setTimeout = new Proxy(window.setTimeout, {
    apply(original, _, args) {
      const delay = Number(args[1] ?? 0);
      if (delay <= 2500) watched.timersDueAt = Math.max(watched.timersDueAt ?? 0, Date.now() + delay);
      return Reflect.apply(original, window, args);
    },
  });
  const last = new WeakMap<Element, string>();
  new MutationObserver(() => {
    const selector = '[role=alert], [role=status], [aria-live], [class*=toast i], [id*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]';
    document.querySelectorAll<HTMLElement>(selector).forEach((element) => {
      const isVisible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      const text = isVisible ? element.innerText : '';
      if (text && text !== last.get(element)) watched.reportNotice(text);
      last.set(element, text);
    });
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

function isIgnored(url: string): boolean {
  return url.endsWith('/favicon.ico') || ignoredRequests().some((part) => part && url.includes(part));
}

/** Does something to the page, gives its native dialogs these answers, and lets its requests finish. */
async function act(action: () => Promise<unknown>, answers: Answer[] = []): Promise<void> {
  unfinished.forEach((isOverdue, request) => isOverdue && unfinished.delete(request));
  notices.length = 0;
  sent.clear();
  Object.assign(nativeDialogs, { planned: answers, given: [] });
  await action();
  await requestsToFinish();
}

async function requestsToFinish(): Promise<void> {
  const deadline = Date.now() + TIMEOUT;
  // An answer often starts the next request, so one quiet look is not enough.
  for (let quiet = 0; quiet < 3; quiet = [...unfinished.values()].includes(false) ? 0 : quiet + 1) {
    if (Date.now() > deadline) unfinished.forEach((_, request) => unfinished.set(request, true));
    await sleep(25);
  }
  await page.waitForLoadState('domcontentloaded');
}

/** Waits for requests and short timers. A page that polls always has another timer, hence the limit. */
async function rest(): Promise<void> {
  for (let round = 0; round < 3; round++) {
    await requestsToFinish();
    const due = await page.evaluate(() => ((window as unknown as Watched).timersDueAt ?? 0) - Date.now()).catch(() => 0);
    if (due < -50) return;
    await sleep(Math.max(due, 0) + 50);
  }
  await requestsToFinish();
}

/** Without its headers an origin may answer with a login page, on which a check for absence would hold. */
async function refuseOrigins(context: BrowserContext, addresses: () => string[]): Promise<void> {
  await context.route(
    (url) => addresses().some((address) => new URL(address).origin === url.origin),
    (route) => {
      expect.soft(new URL(route.request().url()).origin, 'Not exported: the headers for this origin').toBeUndefined();
      return route.abort();
    },
  );
}

const setAside = new Set<string>();

/** A quarantined case runs, since later ones may need what it does, but its failure counts as a skip. */
async function quarantined(id: string, reason: string, steps: () => Promise<void>): Promise<void> {
  await steps().catch((error: Error) => {
    setAside.add(id);
    test.skip(true, 'Quarantined (' + reason + '): ' + error.message);
  });
}

const consoleErrors: string[] = [];

function watchConsole(context: BrowserContext): void {
  context.on('weberror', (error) => consoleErrors.push(String(error.error())));
  context.on('console', (message) => {
    const { url } = message.location();
    if (message.type() === 'error' && !isIgnored(url)) consoleErrors.push(message.text() + ' at ' + url);
  });
}

const failedRequests: string[] = [];

function watchRequests(context: BrowserContext): void {
  const note = (request: Request, outcome: string | number) => {
    const url = request.url();
    const isOwn = [page.url(), ...ownAddresses()].some((own) => own && new URL(own).origin === new URL(url).origin);
    if (isOwn && !isIgnored(url)) failedRequests.push([request.method(), url, outcome].join(' '));
  };
  context.on('response', (response) => response.status() >= 400 && note(response.request(), response.status()));
  context.on('requestfailed', (request) => {
    const reason = request.failure()?.errorText ?? '';
    if (!/abort|cancel/i.test(reason)) note(request, reason);
  });
}

const downloads: Download[] = [];

function watchDownloads(context: BrowserContext): void {
  context.on('page', (tab) => tab.on('download', (download) => downloads.push(download)));
}
`;
