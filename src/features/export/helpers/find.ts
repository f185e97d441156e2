// Picks the element from alternative locators.

import type { Locator } from '@playwright/test';
import type { Locators } from './locators.ts';
import type { WatchedWindow } from './page-watcher.ts';
import { expect } from './settings.ts';
import { page } from './tabs.ts';
import { waitUntilIdle } from './waiting.ts';

/** The visible elements of the first locator that has any. */
export async function firstVisible(...locators: Locators): Promise<Locator | undefined> {
  for (const locator of locators.flat()) {
    const visible = locator.filter({ visible: true });
    if ((await visible.count()) > 0) return visible;
  }
  return undefined;
}

/** The indexes of the elements that a person can see. */
export function visibleIndexes(elements: Locator): Promise<number[]> {
  return elements.evaluateAll((all) => {
    const { isVisuallyHidden, isCutOff } = window as unknown as WatchedWindow;
    const isHidden = (element: Element | null): boolean =>
      element !== null && (isVisuallyHidden(element) || isHidden(element.parentElement));
    return all.flatMap((element, at) => (isHidden(element) || isCutOff(element) ? [] : [at]));
  });
}

export async function isShown(...locators: Locators): Promise<boolean> {
  await waitUntilIdle();
  return (await firstVisible(...locators)) !== undefined;
}

export async function expectShown(...locators: Locators): Promise<Locator> {
  let found: Locator | undefined;
  const message = 'the element that the step names is on the page';
  const isFound = async () => {
    found = await firstVisible(...locators);
    return found !== undefined;
  };
  await expect.poll(isFound, message).toBe(true);
  return found as Locator;
}

/** Waits for the element. If several fit, Playwright refuses to act on what this returns. */
export async function find(...locators: Locators): Promise<Locator> {
  const all = await expectShown(...locators);
  if ((await all.count()) < 2) return all;
  const seen = await visibleIndexes(all);
  const links = await all.evaluateAll((elements) =>
    elements.map((element) => element.closest('a')?.getAttribute('href')),
  );
  const [link, ...others] = new Set(links);
  const isOneAddress = link && others.length === 0 && !/^(#|javascript:)/.test(link);
  if (seen.length === 1 || isOneAddress) return all.nth(seen[0] ?? 0);
  // Prefer an element in an open modal dialog, or the button of the focused form over a link with the same name.
  const isOneButton = links.filter((address) => !address).length === 1;
  const ahead = `dialog:modal *, [aria-modal=true] *${isOneButton ? ', form:focus-within :is(button, input)' : ''}`;
  return (await firstVisible(all.and(page.locator(ahead)))) ?? all;
}
