// The helpers that follow what the browser does. See index.ts for the form that helpers take.
export const SESSION = String.raw`
/** The tab that the steps are in. */
let page: Page;

let previousTab: Page | undefined;

/** Requests that have not finished, and whether an action has already given up waiting for each. */
const unfinished = new Map<Request, boolean>();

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
  context.on('request', (request) => {
    if (/document|script|xhr|fetch/.test(request.resourceType()) && !isIgnored(request.url())) {
      unfinished.set(request, false);
    }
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
      if (status >= 400 && status !== 403) errorPages.set(tab, status);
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

type Watched = { reportNotice(text: string): void; timersDueAt?: number };

/** Runs in each document, and notes its short timers and its toasts. */
function watchPage(): void {
  const watched = window as unknown as Watched;
  window.setTimeout = new Proxy(window.setTimeout, {
    apply(original, _, args) {
      const delay = Number(args[1] ?? 0);
      if (delay <= 2000) watched.timersDueAt = Math.max(watched.timersDueAt ?? 0, Date.now() + delay);
      return Reflect.apply(original, window, args);
    },
  });
  const last = new WeakMap<Element, string>();
  new MutationObserver(() => {
    const selector = '[role=alert], [role=status], [aria-live], [class*=toast i], [class*=snackbar i]';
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
  Object.assign(nativeDialogs, { planned: answers, given: [] });
  await action();
  await requestsToFinish(TIMEOUT / 2);
  unfinished.forEach((_, request) => unfinished.set(request, true));
}

async function requestsToFinish(timeout: number): Promise<void> {
  const deadline = Date.now() + timeout;
  // An answer often starts the next request, so one quiet look is not enough.
  for (let quiet = 0; quiet < 3 && Date.now() < deadline; quiet = unfinished.size > 0 ? 0 : quiet + 1) {
    await sleep(25);
  }
  await page.waitForLoadState('domcontentloaded');
}

/** Waits for requests and short timers. A page that polls always has another, hence the limit. */
async function rest(timeout = TIMEOUT / 2): Promise<void> {
  for (let round = 0; round < 3; round++) {
    await requestsToFinish(timeout);
    if (unfinished.size > 0 && round === 0) return;
    const due = await page.evaluate(() => ((window as unknown as Watched).timersDueAt ?? 0) - Date.now()).catch(() => 0);
    if (due < -50 && unfinished.size === 0) return;
    await sleep(Math.max(due, 0) + 50);
  }
  await requestsToFinish(timeout);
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
