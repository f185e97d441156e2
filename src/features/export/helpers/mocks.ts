// Mock steps.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Route } from '@playwright/test';
import { urlMatcher } from '../../../shared/url-glob.ts';
import { baseUrl } from './settings.ts';
import { page } from './tabs.ts';
import { allContexts } from './users.ts';
import { mockedRequests, waitUntilIdle } from './waiting.ts';

interface Mock {
  method?: string;
  status?: number;
  headers?: string[][];
  body?: string;
  abort?: boolean;
  delayMs?: number;
}

const mockRemovals: (() => Promise<void>)[] = [];

/** Answers requests in place of the server. The latest mock that fits is used. */
export async function mock(glob: string, answer: Mock, base = baseUrl()): Promise<void> {
  const { method, status, headers = [], body = '', abort, delayMs } = answer;
  const fits = urlMatcher(glob, base || undefined);
  const isMocked = (url: URL): boolean => fits(url.href);
  let isUsed = false;
  const respond = async (route: Route): Promise<void> => {
    if (method && route.request().method() !== method) return route.fallback();
    isUsed = true;
    mockedRequests.add(route.request());
    await sleep(delayMs, undefined, { ref: false });
    const type = /^\s*[[{]/.test(body) ? 'application/json' : /^\s*</.test(body) ? 'text/html' : 'text/plain';
    // A page on another origin needs leave to read the headers.
    const exposed = ['access-control-expose-headers', headers.map(([name]) => name).join(', ')];
    const all = Object.fromEntries([['content-type', `${type}; charset=utf-8`], exposed, ...headers]);
    // The page may have gone during the delay.
    await (abort ? route.abort() : route.fulfill({ status, headers: all, body })).catch(() => {});
  };
  // What the steps before it have started is not meant.
  await waitUntilIdle();
  const context = page.context();
  await context.route(isMocked, respond);
  mockRemovals.push(async () => {
    if (!isUsed) console.warn('warning: no request matched a mock of this test');
    await context.unroute(isMocked, respond);
  });
}

/** Mocks and being offline end with these steps. */
export async function restoringNetwork(steps: () => Promise<void>): Promise<void> {
  try {
    await steps();
  } finally {
    for (const remove of mockRemovals.splice(0)) await remove();
    mockedRequests.clear();
    for (const context of allContexts()) await context.setOffline(false);
  }
}
