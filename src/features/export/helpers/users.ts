// Several users in one case, each in a browser context of their own.

import type { BrowserContext, Page } from '@playwright/test';
import { swapEvents } from './events.ts';
import { startSession } from './session.ts';
import { page, useTab } from './tabs.ts';
import { applyTimeLeft } from './time-limits.ts';
import { waitUntilIdle } from './waiting.ts';

/** The tab that each user was last on. The main user's name is empty. */
export const userTabs = new Map<string, Page>();

let currentUser = '';

/** Gives a further user this context, and goes on as that user. */
export async function addUser(user: string, context: BrowserContext): Promise<void> {
  userTabs.set(currentUser, page);
  swapEvents(page.context(), context);
  currentUser = user;
  await startSession(context);
  userTabs.set(user, page);
}

export async function actAs(user = ''): Promise<void> {
  if (user === currentUser) return;
  // What one user has sent must arrive before another one looks.
  await waitUntilIdle();
  const tab = userTabs.get(user) as Page;
  userTabs.set(currentUser, page);
  swapEvents(page.context(), tab.context());
  currentUser = user;
  useTab(tab.isClosed() ? (tab.context().pages().at(-1) ?? tab) : tab);
  applyTimeLeft();
}

export function allContexts(): BrowserContext[] {
  return [...new Set([page, ...userTabs.values()].map((tab) => tab.context()))];
}

export async function closeUsers(): Promise<void> {
  if (page) await Promise.all(allContexts().map((context) => context.close()));
  userTabs.clear();
  currentUser = '';
}
