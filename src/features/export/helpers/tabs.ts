// Which tab is the current one.

import type { BrowserContext, Page } from '@playwright/test';
import { expect } from './settings.ts';

/** The tab that the steps act on. */
export let page: Page;

let previousTab: Page | undefined;

export function followTabs(context: BrowserContext): void {
  context.on('page', (tab) => {
    if (page?.context() === context) [previousTab, page] = [page, tab];
    tab.on('close', () => {
      if (page === tab) page = context.pages().at(-1) ?? tab;
    });
  });
}

export async function openFirstTab(context: BrowserContext): Promise<void> {
  useTab(await context.newPage());
}

export function useTab(tab: Page): void {
  [previousTab, page] = [undefined, tab];
}

export async function switchTab(move: 'newest' | 'first' | 'previous' | 'close'): Promise<void> {
  const tabs = () => page.context().pages();
  if (move === 'newest' || move === 'close') await expect.poll(() => tabs().length, 'open tabs').toBeGreaterThan(1);
  if (move === 'close') return page.close();
  const tab = move === 'previous' ? previousTab : tabs().at(move === 'first' ? 0 : -1);
  if (tab && tab !== page && !tab.isClosed()) [previousTab, page] = [page, tab];
  await page.bringToFront();
}
