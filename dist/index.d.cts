// @ts-ignore
import type { Locator, Page } from 'playwright-core';
export type { Plugin, PluginHealer, PluginSentence, RememberedElement } from './plugin-types.cjs';
export type ClickOptions = NonNullable<Parameters<Locator['click']>[0]>;
export type FillOptions = NonNullable<Parameters<Locator['fill']>[1]>;
export interface HealOptions {
    /** Milliseconds to wait for the element. The default is the page's. */
    timeout?: number;
}
/** `page.locator(selector).click(options)`, which heals the selector when it no longer matches. */
export declare function smartClick(page: Page, selector: string, options?: ClickOptions): Promise<void>;
/** `page.locator(selector).fill(value, options)`, which heals the selector when it no longer matches. */
export declare function smartFill(page: Page, selector: string, value: string, options?: FillOptions): Promise<void>;
/**
 * Waits until the selector matches or has been healed, and gives a locator for any other action.
 * A fix is kept once an action on that locator has worked.
 */
export declare function heal(page: Page, selector: string, options?: HealOptions): Promise<Locator>;
