// Written by Tracewire. Another export replaces this file, unless this line is removed.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Locator, Page, Request } from '@playwright/test';
import { expect as baseExpect, test } from '@playwright/test';

const TIMEOUT = Number(process.env.STEP_TIMEOUT || 10) * 1000;
if (!(TIMEOUT > 0)) throw new Error('STEP_TIMEOUT must be a number of seconds above 0');
const expect = baseExpect.configure({ timeout: TIMEOUT });
const baseUrl = (): string => process.env.BASE_URL || 'http://127.0.0.1:46021/';
const ignoredRequests = (): string[] => [];

test.describe('Bug report', () => {
  test.describe.configure({ mode: 'parallel', timeout: 30000 + 3 * TIMEOUT });

  test.beforeEach(async ({ context }) => {
    await startSession(context);
  });

  test('The total is in dollars', async () => {
    await test.step('Open /total', async () => {
      await act(() => open('/total'));
    });
    await test.step("'49 EUR' is shown", async () => {
      await expectText('49 EUR');
    });
    await test.step("'49 USD' is not shown", async () => {
      await expectNoText(['49 USD']);
    });
  });
});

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

/** Ways to find an element, the best first. */
type Ways = (Locator | Locator[])[];

/** The visible elements of the first way that has any. */
async function shown(...ways: Ways): Promise<Locator | undefined> {
  for (const way of ways.flat()) {
    const visible = way.filter({ visible: true });
    if ((await visible.count()) > 0) return visible;
  }
  return undefined;
}

/** The text as a pattern. Quotes and '>' would end Playwright's selector, so they go by their codes. */
function escapeText(text: string): string {
  if (!text.trim()) throw new Error('The text to look for is empty');
  return text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/[\x27‘’]/g, '[\\x27‘’]')
    .replace(/[\x22“”„]/g, '[\\x22“”„]')
    .replace(/…|(\\\.){3}/g, '(?:…|\\.{3})')
    .replace(/[\x60>/]/g, (sign) => '\\x' + sign.charCodeAt(0).toString(16))
    .replace(/\s+/g, '\\s+');
}

function addressOf(address: string, base = baseUrl()): string {
  if (!base && !/^https?:/i.test(address) && !page.url().startsWith('http')) throw new Error('Set BASE_URL');
  const url = new URL(address, base && !(/^[?#]/.test(address) && page.url().startsWith('http')) ? base : page.url());
  if (!/^https?:$/.test(url.protocol)) throw new Error(address + ' is not an http or https address');
  return url.href;
}

async function open(address: string, base?: string): Promise<void> {
  await page.goto(addressOf(address, base), { waitUntil: 'domcontentloaded' }).catch((error: Error) => {
    if (!/download is starting|interrupted by another navigation|HTTP_RESPONSE_CODE/i.test(error.message)) throw error;
  });
}

/** What a person sees of each element, in shadow DOM too, with a line for each block. */
function textsOf(elements: Locator): Promise<string[]> {
  return elements.evaluateAll((all) => {
    function read(node: Node): string {
      if (node instanceof Text) {
        const isVisible = !node.parentElement || getComputedStyle(node.parentElement).visibility === 'visible';
        return isVisible ? node.data.replace(/\s+/g, ' ') : '';
      }
      if (!(node instanceof Element) || node.matches('script, style, noscript, iframe, title, desc, canvas, video')) return '';
      const { display, visibility } = getComputedStyle(node);
      if (display === 'none' || (window as unknown as Watched).isOutOfSight(node)) return '';
      if (visibility !== 'visible' && node.matches('select, input')) return '';
      if (node instanceof HTMLSelectElement) return '\n' + Array.from(node.selectedOptions, (o) => o.label).join(', ') + '\n';
      if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
        return /submit|button/.test(node.type) || all.includes(node) ? ' ' + node.value + ' ' : '';
      }
      let children = Array.from<Node>((node.shadowRoot ?? node).childNodes);
      if (node instanceof HTMLSlotElement) children = node.assignedNodes({ flatten: true });
      if (node.matches('details:not([open])')) children = children.filter((child) => child.nodeName === 'SUMMARY');
      const text = children.map(read).join('');
      const gap = node.matches('br') ? '\n' : /^(inline|contents)$/.test(display) ? '' : display.includes('inline') ? ' ' : '\n';
      return gap + text + gap;
    }
    return all.map((element) =>
      read(element).normalize().replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/\s*\n\s*/g, '\n').trim(),
    );
  });
}

async function pageText(): Promise<string> {
  const texts = await textsOf(page.locator('body'));
  for (const frame of page.frames().slice(1)) {
    const isVisible = await frame.frameElement().then((element) => element.isVisible(), () => false);
    if (isVisible) texts.push(...(await textsOf(frame.locator('body'))));
  }
  return texts.join('\n');
}

type Place = () => Promise<string[]>;

let isOnlyAsking = false;

/** Tries a check until it holds. Reading a page while it navigates throws, which is tried again too. */
function eventually(check: () => Promise<void>): Promise<void> {
  return isOnlyAsking ? check() : expect(check).toPass({ timeout: TIMEOUT, intervals: [50, 100, 250] });
}

function containing(text: string): RegExp {
  return new RegExp(escapeText(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')), 'i');
}

async function expectText(text: string, where?: Place): Promise<void> {
  await eventually(async () => {
    const texts = where ? await where() : [await pageText(), ...notices];
    expect(texts.join('\n')).toMatch(containing(text));
  });
  errorPages.delete(page);
}

async function expectRequestsToFinish(): Promise<void> {
  await rest();
  await expect.poll(() => Array.from(unfinished.keys(), (request) => request.url()), 'unanswered requests').toEqual([]);
}

function expectNoErrorPage(): void {
  expect(page.url(), 'the page has loaded').toMatch(/^http/);
  expect(errorPages.get(page), 'the error status of the page').toBeUndefined();
}

const SPINNERS =
  '[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value]), [class*=spinner i], [class*=skeleton i], .loader, .loading';

/** Finding nothing proves nothing on a page that is still loading, or on an error page. */
async function expectLoaded(): Promise<void> {
  await expectRequestsToFinish();
  await eventually(async () => {
    const signs = await page.locator(SPINNERS).filter({ visible: true }).evaluateAll((all) =>
      // A class name alone proves little, so that element must be moving too.
      all.filter((sign) => sign.matches('[aria-busy], [role], progress') || sign.getAnimations({ subtree: true }).length > 0).length,
    );
    expect(signs, 'loading indicators').toBe(0);
    const text = await pageText();
    expect(text, 'the page has finished loading').not.toMatch(/^((loading|please wait|one moment)( .{1,30})?(…|\.{3})|loading|please wait)$/im);
    if (!text) expect(await shown(page.locator('img, svg, canvas, video, input, button')), 'the page is not blank').toBeDefined();
  });
  expectNoErrorPage();
}

async function expectTextGone(texts: string[], where?: Place): Promise<void> {
  await expectLoaded();
  await eventually(async () => {
    const seen = where ? (await where()).join('\n') : await pageText();
    for (const text of texts) expect(seen).not.toMatch(containing(text));
  });
  expectNoErrorPage();
}

/** A message that showed and faded was shown all the same, and a place that is missing has no text either. */
async function expectNoText(texts: string[], where?: Place): Promise<void> {
  if (where) await eventually(async () => expect(await where(), 'the place is on the page').not.toEqual([]));
  await expectTextGone(texts, where);
  const messages = where ? [] : notices.filter((notice) => !/ing\b.*(…|\.{3})\s*$/.test(notice));
  for (const text of texts) expect(messages.join('\n'), 'messages since the last action').not.toMatch(containing(text));
}
