import type { Page } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { scanPage } from '../../browser/scan.ts';
import { broken, Stop } from '../../browser/stop.ts';
import type { WaitingFor } from '../../browser/traffic.ts';
import type { PageAction } from '../../language/types.ts';
import { messageOf } from '../../shared/errors.ts';
import { polls } from '../../shared/time.ts';
import { isHttpUrl, withScheme } from '../../shared/url.ts';

type Move<Type> = Extract<PageAction, { type: Type }>;

/** Waits, with a cap, for what the last action started. With `rest`, also for the page's timers and changes. */
export async function settle(driver: Driver, waitingFor: WaitingFor, rest = false): Promise<void> {
  for await (const _ of polls(driver.settings.timeoutMs)) {
    const wasCalm = driver.traffic.isCalm(waitingFor);
    const scan = await scanPage(driver.tabs.current, [], rest);
    if (scan && wasCalm && (rest ? driver.isAtRest(scan.state, waitingFor) : driver.isCalm(scan.state, waitingFor)))
      return;
  }
}

export function addressOf(written: string, base: string | undefined): string {
  const address = withScheme(written);
  const url = URL.canParse(address, base) ? new URL(address, base).href : '';
  if (isHttpUrl(url)) return url;
  const observed = base
    ? `'${written}' is not an http or https address`
    : "there is no base URL; add 'base_url' to the suite, or pass --base-url";
  throw new Stop('broken', { expected: 'an address to open', observed, notFiled: 'suite_mistake' });
}

export async function open(driver: Driver, written: string): Promise<void> {
  const current = driver.tabs.current.url();
  const base =
    /^[?#]/.test(written) && isHttpUrl(current)
      ? current
      : (driver.settings.baseUrl ?? (isHttpUrl(current) ? current : undefined));
  const url = addressOf(written, base);
  await navigate(driver, `${url} to open`, (page, options) => page.goto(url, options));
  const wall = driver.knownWall();
  if (wall) throw new Stop('broken', wall);
}

export async function travel(driver: Driver, { move }: Move<'history'>): Promise<void> {
  await navigate(
    driver,
    move === 'reload' ? 'the page to reload' : `a page to go ${move} to`,
    async (page, options) => {
      const before = page.url();
      const response = await page[({ reload: 'reload', back: 'goBack', forward: 'goForward' } as const)[move]](options);
      const wentNowhere = move !== 'reload' && (page.url() === 'about:blank' || (!response && page.url() === before));
      if (wentNowhere) throw broken(`a page to go ${move} to`, 'the history has none');
    },
  );
}

async function navigate(
  driver: Driver,
  expected: string,
  go: (page: Page, options: { waitUntil: 'domcontentloaded'; timeout: number }) => Promise<unknown>,
): Promise<void> {
  // Leaving would cancel a save that is still on its way.
  if (driver.tabs.current.url() !== 'about:blank') await settle(driver, 'presence');
  try {
    await driver.act(() =>
      go(driver.tabs.current, { waitUntil: 'domcontentloaded', timeout: driver.settings.timeoutMs }),
    );
  } catch (error) {
    const message = messageOf(error);
    if (/Download is starting|interrupted by another navigation/.test(message)) return;
    // An error status with no body makes the browser show a page of its own, but the server did answer.
    if (message.includes('ERR_HTTP_RESPONSE_CODE_FAILURE')) return;
    const reason =
      /net::\w+/.exec(message)?.[0] ??
      (/Timeout \d+ms/.test(message) && `no answer within ${driver.settings.timeoutMs / 1000} s`);
    throw reason ? broken(expected, reason) : error;
  }
}

export async function switchTab(driver: Driver, { move }: Move<'tab'>): Promise<void> {
  const { tabs } = driver;
  for await (const _ of polls(driver.settings.timeoutMs)) {
    if (tabs.all.length > 1 || (move !== 'newest' && move !== 'close')) break;
  }
  if (move === 'first' || move === 'previous' || move === 'close') await settle(driver, 'action');
  const tab =
    move === 'first'
      ? tabs.all[0]
      : move === 'previous'
        ? (tabs.previous ?? tabs.current)
        : tabs.all.length > 1 && tabs.all.at(-1);
  if (!tab) throw broken('a second tab', 'only one is open');
  if (move === 'close') await tabs.current.close();
  else tabs.use(tab);
  await tabs.current.bringToFront();
}

export async function scroll(driver: Driver, to: Move<'scroll'>['to']): Promise<void> {
  await driver.act(() =>
    driver.tabs.current.evaluate(async (way) => {
      // Many apps scroll a panel and not the document.
      const canScroll = (element: Element): boolean => element.scrollHeight > element.clientHeight + 4;
      const panels = (): Element[] =>
        [...document.querySelectorAll('*')].filter(
          (element) => canScroll(element) && /auto|scroll/.test(getComputedStyle(element).overflowY),
        );
      const root = document.scrollingElement ?? document.documentElement;
      const [scroller = root] = canScroll(root)
        ? [root]
        : panels().sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight);
      const distance = /top|bottom/.test(way) ? scroller.scrollHeight : scroller.clientHeight * 0.9;
      scroller.scrollBy({ top: /top|up/.test(way) ? -distance : distance, behavior: 'instant' });
      // Scroll handlers and observers run with the next frame.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }, to),
  );
}
