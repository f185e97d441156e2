// The library. Only Playwright's types are imported: everything runs on the page that the caller brings.
import type { Locator, Page } from 'playwright-core';
import type { Library } from './features/library/main.ts';

export type { Plugin, PluginHealer, PluginSentence, RememberedElement } from './shared/plugin-types.ts';

export type ClickOptions = NonNullable<Parameters<Locator['click']>[0]>;
export type FillOptions = NonNullable<Parameters<Locator['fill']>[1]>;
export interface HealOptions {
  /** Milliseconds to wait for the element. The default is the page's. */
  timeout?: number;
}

/** `page.locator(selector).click(options)`, which heals the selector when it no longer matches. */
export async function smartClick(page: Page, selector: string, options: ClickOptions = {}): Promise<void> {
  const stack = callerOf(smartClick);
  await (await library()).click({ page, selector, stack }, options);
}

/** `page.locator(selector).fill(value, options)`, which heals the selector when it no longer matches. */
export async function smartFill(page: Page, selector: string, value: string, options: FillOptions = {}): Promise<void> {
  const stack = callerOf(smartFill);
  await (await library()).fill({ page, selector, stack }, value, options);
}

/**
 * Waits until the selector matches or has been healed, and gives a locator for any other action.
 * A fix is kept once an action on that locator has worked.
 */
export async function heal(page: Page, selector: string, options: HealOptions = {}): Promise<Locator> {
  const stack = callerOf(heal);
  return await (await library()).locate({ page, selector, stack }, options);
}

let loaded: Promise<Library> | undefined;

/** Loaded on first use, which is how CommonJS reaches the engine's ES modules. */
function library(): Promise<Library> {
  loaded ??= import('./features/library/main.ts').then(({ Library }) => new Library(process.env));
  return loaded;
}

/** The caller's frame as text, since that is the form to which test runners apply their source maps. */
function callerOf(entry: (...args: never[]) => unknown): string {
  const trace = new Error();
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 1;
  Error.captureStackTrace(trace, entry);
  Error.stackTraceLimit = limit;
  return trace.stack ?? '';
}
