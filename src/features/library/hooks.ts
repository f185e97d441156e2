// Hooks on the locator that `heal` returns. It stays Playwright's own object, as `expect` requires.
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

type Method = (...args: unknown[]) => Promise<unknown>;

/** Calls `then` after the first action on the locator that succeeds. A trial action does not count. */
export function afterFirstAction(locator: Locator, then: () => Promise<void>): Locator {
  let done: Promise<void> | undefined;
  return wrapped(locator, ACTIONS, (action) => async (...args) => {
    const result = await action(...args);
    if (!(args.at(-1) as { trial?: boolean } | undefined)?.trial) done ??= then();
    await done;
    return result;
  });
}

export function beforeTyping(locator: Locator, notice: (value: string) => void): Locator {
  return wrapped(locator, ['fill', 'pressSequentially', 'type'], (action) => (value, ...rest) => {
    if (typeof value === 'string') notice(value);
    return action(value, ...rest);
  });
}

function wrapped(locator: Locator, names: readonly (keyof Locator)[], wrap: (action: Method) => Method): Locator {
  for (const name of names) {
    const value = wrap((locator[name] as Method).bind(locator));
    Object.defineProperty(locator, name, { value, configurable: true, writable: true });
  }
  return locator;
}
