import type { Download } from 'playwright-core';
import type { PageState } from '../matching/types.ts';
import { Redactor } from '../shared/redact.ts';
import { Dialogs } from './dialogs.ts';
import { knownWallAt } from './login-wall.ts';
import type { Miss } from './stop.ts';
import type { Tabs } from './tabs.ts';
import { type Exchange, hasFailed, type Traffic, type WaitingFor } from './traffic.ts';

export interface LoggedError {
  at: number;
  text: string;
  /** The script or resource that it came from. */
  url: string;
}

export interface DriverSettings {
  timeoutMs: number;
  baseUrl: string | undefined;
  /** Where upload paths start. Without it, nothing may be uploaded. */
  folder: string | undefined;
  ignoreRequests: string[];
  redact: (text: string) => string;
  signal?: AbortSignal;
}

/** How long the document must stay unchanged to be at rest. */
const STILL = 50;
/** Timers and changes that come this long after the last activity are the page's own life, not its reaction. */
const REACTION = 300;

/** What steps act on, and all that has been seen there in the current case. */
export class Driver {
  readonly settings: DriverSettings;
  readonly tabs: Tabs;
  readonly traffic: Traffic;
  readonly dialogs = new Dialogs((text) => this.notes.push(text));
  /** What was typed into password fields, which a page may show again but a model must not see. */
  readonly passwords = new Redactor();
  notes: string[] = [];
  consoleErrors: LoggedError[] = [];
  pageErrors: LoggedError[] = [];
  downloads: Download[] = [];
  caseStartedAt = 0;
  /** When the last step that acted began to. */
  stepActedAt = 0;
  /** A page on which a check found what it expected, so that its error status is no surprise. */
  expectedDocument: Exchange | undefined;
  /** One of the app's own pages has loaded in this session, so nothing stands in front of it. */
  hasSeenApp = false;
  #thinking = 0;
  #lastThought = 0;
  #isNewStep = true;

  constructor(tabs: Tabs, traffic: Traffic, settings: DriverSettings) {
    this.tabs = tabs;
    this.traffic = traffic;
    this.settings = settings;
  }

  caseStarts(): void {
    this.traffic.exchanges = [this.currentDocument() ?? []].flat();
    this.caseStartedAt = this.stepActedAt = Date.now();
    this.consoleErrors = [];
    this.pageErrors = [];
    this.downloads = [];
  }

  stepStarts(): void {
    this.#isNewStep = true;
    this.notes = [];
  }

  /** Runs something that changes the page, so that what follows knows what to wait for. */
  async act<T>(work: () => Promise<T>): Promise<T> {
    this.traffic.actionStarts();
    if (this.#isNewStep) this.stepActedAt = this.traffic.actionStartedAt;
    this.#isNewStep = false;
    return work().finally(() => this.traffic.actionEnded());
  }

  /** Time spent waiting for a model is not the page's to answer for. */
  async whileThinking<T>(work: Promise<T>): Promise<T> {
    this.#thinking++;
    return work.finally(() => {
      this.#thinking--;
      this.#lastThought = Date.now();
    });
  }

  hasProgressedSince(time: number): boolean {
    return this.#thinking > 0 || Math.max(this.#lastThought, this.traffic.actionStartedAt) > time;
  }

  /** No answer, tab or document that the last action asked for is still to come. */
  isCalm(state: PageState, waitingFor: WaitingFor): boolean {
    return !state.isArriving && this.traffic.isCalm(waitingFor) && !this.tabs.isAwaiting(state.lastTabOpened);
  }

  /** Calm, and the page has also finished reacting: no short timer is running and nothing is changing. */
  isAtRest(state: PageState, waitingFor: WaitingFor): boolean {
    const now = Date.now();
    const { actionStartedAt, lastActivity } = this.traffic;
    const isStill = now - Math.max(state.lastChange, lastActivity) >= STILL || now - lastActivity > REACTION;
    const hasTimer = state.timers.some((setAt) => setAt >= actionStartedAt - 5 && setAt <= lastActivity + REACTION);
    const isBusy = state.busy !== undefined && (waitingFor === 'absence' || now - lastActivity < 2000);
    return this.isCalm(state, waitingFor) && isStill && !hasTimer && !isBusy;
  }

  /** This case's failed requests to the app, but for those that the suite ignores. */
  failedRequests(): Exchange[] {
    return this.traffic.exchanges.filter(
      (exchange) =>
        exchange.startedAt >= this.caseStartedAt &&
        exchange.isOwn &&
        hasFailed(exchange) &&
        !this.ignores(exchange.url),
    );
  }

  /** The browser asks for a favicon whether or not the app has one. */
  ignores(url: string): boolean {
    return url.endsWith('/favicon.ico') || this.settings.ignoreRequests.some((part) => url.includes(part));
  }

  /** Why the current page is not one of the app's real ones. A 403 is: it is how an app says no. */
  pageTrouble(): string | undefined {
    const page = this.currentDocument();
    const status = page?.status ?? 0;
    if (page && page !== this.expectedDocument && status >= 400 && status !== 403 && !this.ignores(page.url))
      return `${page.url} answered ${status}`;
    const isKeptOut = page && !this.hasSeenApp && (page.isOwn ? status === 403 : this.wasSentAway());
    if (isKeptOut && page !== this.expectedDocument) return `none of the app's pages has loaded, only ${page.url}`;
    return this.tabs.current.url().startsWith('chrome-error:') ? 'the browser could not load the page' : undefined;
  }

  wasSentAway(): boolean {
    return this.traffic.exchanges.some(
      ({ isPage, isOwn, status = 0 }) => isPage && isOwn && status >= 300 && status < 400,
    );
  }

  /** The host's login page that the app's address led to. */
  knownWall(): Miss | undefined {
    if (this.hasSeenApp) return undefined;
    return this.traffic.exchanges.flatMap(({ isPage, url }) => (isPage && knownWallAt(url)) || [])[0];
  }

  /** The request that loaded the current page. */
  currentDocument(): Exchange | undefined {
    const address = this.tabs.current.url().split('#')[0];
    return this.traffic.exchanges.findLast(({ isPage, url }) => isPage && url === address);
  }
}
