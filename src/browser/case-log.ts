import type { Download } from 'playwright-core';
import type { Exchange, Traffic } from './traffic.ts';
import { hasFailed } from './traffic.ts';

const MOST_ERRORS = 5000;

export interface LoggedError {
  at: number;
  text: string;
  /** The script or resource that it came from. */
  url: string;
}

/** The errors, failed requests and downloads of the current case. */
export class CaseLog {
  startedAt = 0;
  consoleErrors: LoggedError[] = [];
  pageErrors: LoggedError[] = [];
  downloads: Download[] = [];
  readonly #traffic: Traffic;
  readonly #ignored: string[];

  constructor(traffic: Traffic, ignored: string[]) {
    this.#traffic = traffic;
    this.#ignored = ignored;
  }

  clear(): void {
    this.startedAt = Date.now();
    this.consoleErrors = [];
    this.pageErrors = [];
    this.downloads = [];
  }

  /** The console's errors, except those that the suite ignores or has caused. */
  errorsInConsole(): LoggedError[] {
    return this.consoleErrors.filter((error) => !this.ignores(error.url) && !this.#isSimulated(error));
  }

  /** The failed requests to the app, except those that the suite ignores or has made fail. */
  failedRequests(): Exchange[] {
    return this.#traffic.exchanges.filter(
      (exchange) =>
        exchange.startedAt >= this.startedAt &&
        exchange.isOwn &&
        !exchange.simulated &&
        hasFailed(exchange) &&
        !this.ignores(exchange.url),
    );
  }

  /** The browser's own line for a request that the suite has made fail is no error of the app. */
  #isSimulated({ text, url }: LoggedError): boolean {
    if (!text.startsWith('Failed to load resource')) return false;
    const failed = this.#traffic.exchanges.filter((exchange) => exchange.url === url && hasFailed(exchange));
    return failed.length > 0 && failed.every(({ simulated }) => simulated);
  }

  /** The browser asks for a favicon whether or not the app has one. */
  ignores(url: string): boolean {
    return url.endsWith('/favicon.ico') || this.#ignored.some((part) => url.includes(part));
  }
}

/** A repeated error replaces its earlier entry, so that one noisy error cannot crowd out another. */
export function addError(errors: LoggedError[], text: string, url: string): void {
  const known = errors.findIndex((error) => error.text === text && error.url === url);
  if (known >= 0 || errors.length >= MOST_ERRORS) errors.splice(Math.max(known, 0), 1);
  errors.push({ at: Date.now(), text, url });
}
