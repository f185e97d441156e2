// What has happened in the browser, for the checks that ask about it later.

import type { BrowserContext, Download, Request } from '@playwright/test';
import { ownAddresses } from './settings.ts';
import { page } from './tabs.ts';
import { isIgnored, mockedRequests } from './waiting.ts';

/** The lists below hold the current user's events. Those of the others wait here. */
const eventsAside = new Map<unknown[], Map<BrowserContext, unknown[]>>();

function asideOf(list: unknown[], context: BrowserContext): unknown[] {
  const byContext = eventsAside.get(list) ?? new Map<BrowserContext, unknown[]>();
  const events = byContext.get(context) ?? [];
  eventsAside.set(list, byContext.set(context, events));
  return events;
}

export function record<Event>(context: BrowserContext, list: Event[], event: Event): void {
  const aside = asideOf(list, context);
  (page?.context() === context ? list : aside).push(event);
}

export function swapEvents(from: BrowserContext, to: BrowserContext): void {
  for (const list of eventsAside.keys())
    asideOf(list, from).push(...list.splice(0, Infinity, ...asideOf(list, to).splice(0)));
}

/** Empties a list for every user. */
export function forget(list: unknown[]): void {
  list.length = 0;
  eventsAside.delete(list);
}

/** Toasts and native dialogs since the last action. They may be gone before a check looks. */
export const notices: string[] = [];

export type Answer = { accept: boolean; text?: string };

export const nativeDialogs: { planned: Answer[]; given: (boolean | undefined)[] } = { planned: [], given: [] };

/** A native dialog blocks the page, so it is answered at once: as planned, or else by accepting it. */
export function answerNativeDialogs(context: BrowserContext): void {
  context.on('dialog', (dialog) => {
    const { accept, text } = nativeDialogs.planned.shift() ?? { accept: true };
    nativeDialogs.given.push(dialog.type() === 'alert' ? undefined : accept);
    record(context, notices, dialog.message());
    (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
  });
}

export const consoleErrors: string[] = [];

export function watchConsole(context: BrowserContext): void {
  context.on('weberror', (error) => record(context, consoleErrors, String(error.error())));
  context.on('console', (message) => {
    const { url } = message.location();
    const isStaged =
      message.text().startsWith('Failed to load resource') &&
      (message.text().includes('INTERNET_DISCONNECTED') ||
        [...mockedRequests].some((request) => request.url() === url));
    if (message.type() === 'error' && !isStaged && !isIgnored(url))
      record(context, consoleErrors, `${message.text()} at ${url}`);
  });
}

export const failedRequests: string[] = [];

export function watchRequests(context: BrowserContext): void {
  const note = (request: Request, outcome: string | number) => {
    const url = request.url();
    const isOwn = [page.url(), ...ownAddresses()].some((own) => own && new URL(own).origin === new URL(url).origin);
    if (isOwn && !mockedRequests.has(request) && !isIgnored(url))
      record(context, failedRequests, [request.method(), url, outcome].join(' '));
  };
  context.on('response', (response) => response.status() >= 400 && note(response.request(), response.status()));
  context.on('requestfailed', (request) => {
    const reason = request.failure()?.errorText ?? '';
    if (!/abort|cancel|INTERNET_DISCONNECTED/i.test(reason)) note(request, reason);
  });
}

export const downloads: Download[] = [];

export function watchDownloads(context: BrowserContext): void {
  context.on('page', (tab) => tab.on('download', (download) => record(context, downloads, download)));
}
