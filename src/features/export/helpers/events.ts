// What has happened in the browser, for the checks that ask about it later.

import type { BrowserContext, Download, Request } from '@playwright/test';
import { ownAddresses } from './settings.ts';
import { page } from './tabs.ts';
import { isIgnored } from './waiting.ts';

/** Toasts and native dialogs since the last action. They may be gone before a check looks. */
export const notices: string[] = [];

export type Answer = { accept: boolean; text?: string };

export const nativeDialogs: { planned: Answer[]; given: (boolean | undefined)[] } = { planned: [], given: [] };

/** A native dialog blocks the page, so it is answered at once: as planned, or else by accepting it. */
export function answerNativeDialogs(context: BrowserContext): void {
  context.on('dialog', (dialog) => {
    const { accept, text } = nativeDialogs.planned.shift() ?? { accept: true };
    nativeDialogs.given.push(dialog.type() === 'alert' ? undefined : accept);
    notices.push(dialog.message());
    (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
  });
}

export const consoleErrors: string[] = [];

export function watchConsole(context: BrowserContext): void {
  context.on('weberror', (error) => consoleErrors.push(String(error.error())));
  context.on('console', (message) => {
    const { url } = message.location();
    if (message.type() === 'error' && !isIgnored(url)) consoleErrors.push(`${message.text()} at ${url}`);
  });
}

export const failedRequests: string[] = [];

export function watchRequests(context: BrowserContext): void {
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

export const downloads: Download[] = [];

export function watchDownloads(context: BrowserContext): void {
  context.on('page', (tab) => tab.on('download', (download) => downloads.push(download)));
}
