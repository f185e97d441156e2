import watcher from 'in-page:watcher';
import path from 'node:path';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import type { Suite } from '../suite/types.ts';
import { sendHeaders } from './headers.ts';
import { Stage, type StageSettings } from './stage.ts';
import { Tabs } from './tabs.ts';
import { unlessSlow } from './time.ts';
import { Traffic } from './traffic.ts';

const MOST_ERRORS = 200;

export type SessionSettings = Pick<StageSettings, 'timeoutMs' | 'redact' | 'signal'>;

/** One browser context for a suite, with everything that happens in it fed to a stage. */
export class Session {
  readonly stage: Stage;
  readonly context: BrowserContext;
  /** The base URL's origin and the suite's `origins`. With no base URL, the first page's origin. */
  readonly #ownOrigins: Set<string>;
  #hasCrashed = false;

  static async open(browser: Browser, suite: Suite, settings: SessionSettings): Promise<Session> {
    const context = await browser.newContext({
      locale: suite.locale,
      timezoneId: suite.timezone,
      viewport: suite.viewport,
    });
    await context.addInitScript(watcher);
    const page = await context.newPage();
    await sendHeaders(page, suite.origins);
    return new Session(page, suite, settings);
  }

  private constructor(page: Page, suite: Suite, settings: SessionSettings) {
    const { baseUrl, ignoreRequests, origins } = suite;
    this.context = page.context();
    this.#ownOrigins = new Set([...origins.map(({ origin }) => origin), ...(baseUrl ? [new URL(baseUrl).origin] : [])]);
    const traffic = new Traffic((url) => this.isOwn(url), settings.timeoutMs);
    const stage = new Stage(new Tabs(page), traffic, {
      ...settings,
      baseUrl,
      ignoreRequests,
      folder: path.dirname(suite.file),
    });
    this.stage = stage;

    this.context.setDefaultTimeout(settings.timeoutMs);
    if (!baseUrl) this.context.once('request', (request) => this.#ownOrigins.add(new URL(request.url()).origin));
    this.context.on('request', (request) => traffic.started(request));
    this.context.on('response', (response) => traffic.answered(response));
    this.context.on('requestfinished', (request) => traffic.ended(request));
    this.context.on('requestfailed', (request) => traffic.ended(request));
    this.context.on('dialog', (dialog) => stage.dialogs.answer(dialog));
    this.context.on('console', (message) => {
      if (message.type() !== 'error' || stage.consoleErrors.length >= MOST_ERRORS) return;
      stage.consoleErrors.push({ at: Date.now(), text: message.text(), url: message.location().url });
    });
    this.context.on('weberror', (event) => {
      const { name, message, stack = '' } = event.error();
      const scripts = stack.match(/https?:\/\/[^\s)]+/g) ?? [];
      const url = scripts.find((script) => this.isOwn(script)) ?? scripts[0] ?? '';
      if (stage.pageErrors.length < MOST_ERRORS)
        stage.pageErrors.push({ at: Date.now(), text: stack || [name, message].filter(Boolean).join(': '), url });
    });
    this.context.on('page', (tab) => {
      stage.tabs.opened(tab);
      this.#watch(tab);
      sendHeaders(tab, origins).catch(() => undefined);
    });
    this.#watch(page);
  }

  get hasCrashed(): boolean {
    return this.#hasCrashed || !this.context.browser()?.isConnected();
  }

  get isUsable(): boolean {
    return !this.hasCrashed && this.stage.tabs.all.length > 0;
  }

  isOwn(url: string): boolean {
    return URL.canParse(url) && this.#ownOrigins.has(new URL(url).origin);
  }

  /** Why the deployment as a whole does not answer, if it does not. A gateway in front of it speaks for it. */
  async outage(): Promise<string | undefined> {
    const { baseUrl = [...this.#ownOrigins].at(-1), timeoutMs } = this.stage.settings;
    if (!baseUrl) return undefined;
    try {
      const status = (await this.context.request.get(baseUrl, { timeout: timeoutMs, maxRedirects: 0 })).status();
      return [502, 503, 504].includes(status) || (status >= 520 && status <= 530)
        ? `${baseUrl} answers ${status}`
        : undefined;
    } catch {
      return `${baseUrl} does not answer`;
    }
  }

  async close(): Promise<void> {
    await unlessSlow(5000, this.context.close()).catch(() => undefined);
  }

  #watch(page: Page): void {
    const { stage } = this;
    page.on('download', (download) => stage.downloads.push(download));
    page.on('crash', () => {
      this.#hasCrashed = true;
    });
    page.on('close', () => stage.traffic.forget(page, Infinity));
    page.on('domcontentloaded', () => stage.traffic.forget(page, stage.currentDocument()?.answeredAt ?? 0));
  }
}
