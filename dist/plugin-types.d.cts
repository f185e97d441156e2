// @ts-ignore
import type { Locator, Page } from 'playwright-core';
/** The default export of a plug-in. */
export interface Plugin {
    /** A key is a sentence with its parameters in braces, such as `Seed {count} orders`. */
    sentences?: Record<string, PluginSentence>;
    healers?: PluginHealer[];
}
/** Throw to fail. Return an object to set variables. */
export type PluginSentence = (call: {
    page: Page;
    /** The text given for each parameter. */
    args: Record<string, string>;
    variables: Readonly<Record<string, string>>;
}) => Returned<Record<string, string | number | boolean>>;
/** Return the element that has taken the place of a missing one, or nothing. */
export type PluginHealer = (call: {
    page: Page;
    /** The step or, in the library, the selector. */
    sentence: string;
    /** Undefined if the element has never been found. */
    remembered: RememberedElement | undefined;
}) => Returned<Locator>;
/** An element as it was last found. Secrets are masked, and a variable's name stands for its value. */
export interface RememberedElement {
    role: string;
    name: string;
    tag: string;
    id?: string;
    testId?: string;
    href?: string;
    /** The text of the row or list item that held it. */
    row?: string;
}
type Returned<T> = T | undefined | void | Promise<T | undefined> | Promise<void>;
export interface LoadedPlugin extends Required<Plugin> {
    /** Its path, as it is displayed. */
    name: string;
}
export {};
