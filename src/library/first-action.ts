import type { Locator } from 'playwright-core';

const ACTIONS = [
  'check',
  'clear',
  'click',
  'dblclick',
  'dragTo',
  'fill',
  'hover',
  'press',
  'pressSequentially',
  'selectOption',
  'selectText',
  'setChecked',
  'setInputFiles',
  'tap',
  'type',
  'uncheck',
] as const satisfies (keyof Locator)[];

/** Has `then` run once an action on the locator has worked. It stays Playwright's own object, as `expect` requires. */
export function afterFirstAction(locator: Locator, then: () => Promise<void>): Locator {
  let done: Promise<void> | undefined;
  for (const name of ACTIONS) {
    const action = locator[name] as (...args: unknown[]) => Promise<unknown>;
    const value = async (...args: unknown[]): Promise<unknown> => {
      const result = await action.apply(locator, args);
      if (!(args.at(-1) as { trial?: boolean } | undefined)?.trial) done ??= then();
      await done;
      return result;
    };
    Object.defineProperty(locator, name, { value, configurable: true, writable: true });
  }
  return locator;
}
