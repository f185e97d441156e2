// Checks the page.

import { unescape as unescapeUrl } from 'node:querystring';
import { text as readText } from 'node:stream/consumers';
import type { Locator } from '@playwright/test';
import { SPINNERS } from '../../../browser/in-page/state.ts';
import { downloads, notices } from './events.ts';
import { firstVisible, visibleIndexes } from './find.ts';
import type { Locators } from './locators.ts';
import { containing, escapeText } from './patterns.ts';
import { expect, TIMEOUT } from './settings.ts';
import { page } from './tabs.ts';
import { pageText, type TextReader, textsOf } from './text.ts';
import { errorPages, pendingRequests, waitUntilIdle } from './waiting.ts';

let isCheckingOnce = false;

/** Tries a check until it holds. Reading a page while it navigates throws, which is tried again too. */
export function eventually(check: () => Promise<void>): Promise<void> {
  return isCheckingOnce ? check() : expect(check).toPass({ timeout: TIMEOUT, intervals: [50, 100, 250] });
}

/** Whether a check passes at its first try, once the page is idle. */
export async function passesNow(check: () => Promise<void>): Promise<boolean> {
  await waitUntilIdle();
  isCheckingOnce = true;
  const result = await check().then(
    () => true,
    () => false,
  );
  isCheckingOnce = false;
  return result;
}

export async function expectText(text: string, where?: TextReader): Promise<void> {
  await eventually(async () => {
    const texts = where ? await where() : [await pageText(), ...notices];
    expect(texts.join('\n')).toMatch(containing(text));
  });
  errorPages.delete(page);
}

export async function expectExactText(text: string, where?: TextReader): Promise<void> {
  const collapse = (words: string) => words.replace(/\s+/g, ' ').trim();
  await eventually(async () => {
    const texts = where
      ? await where()
      : [
          ...(await textsOf(page.getByText(text, { exact: true }).filter({ visible: true }))),
          ...(await pageText()).split('\n'),
          ...notices,
        ];
    expect(texts.map(collapse)).toContain(collapse(text));
  });
  errorPages.delete(page);
}

async function countOf(locators: Locators): Promise<number> {
  const elements = await firstVisible(...locators);
  return elements ? (await visibleIndexes(elements)).length : 0;
}

/** An element is absent only if none of its locators finds anything. */
async function countAnyOf(locators: Locators): Promise<number> {
  return Math.max(...(await Promise.all(locators.flat().map((locator) => countOf([locator])))));
}

export async function expectVisible(...locators: Locators): Promise<void> {
  await eventually(async () => expect(await countOf(locators), 'visible elements').toBeGreaterThan(0));
  errorPages.delete(page);
}

async function expectRequestsToFinish(): Promise<void> {
  await waitUntilIdle();
  await expect
    .poll(() => Array.from(pendingRequests.keys(), (request) => request.url()), 'unanswered requests')
    .toEqual([]);
}

export function expectNoErrorPage(): void {
  expect(page.url(), 'the page has loaded').toMatch(/^http/);
  expect(errorPages.get(page), 'the error status of the page').toBeUndefined();
}

/** Finding nothing proves nothing on a page that is still loading, or on an error page. */
async function expectLoaded(): Promise<void> {
  await expectRequestsToFinish();
  await eventually(async () => {
    const signs = await page
      .locator(SPINNERS)
      .filter({ visible: true })
      .evaluateAll(
        (all) =>
          // A class name alone proves little, so that element must be moving too.
          all.filter(
            (sign) => sign.matches('[aria-busy], [role], progress') || sign.getAnimations({ subtree: true }).length > 0,
          ).length,
      );
    expect(signs, 'loading indicators').toBe(0);
    const text = await pageText();
    expect(text, 'the page has finished loading').not.toMatch(
      /^((loading|please wait|one moment)( .{1,30})?(…|\.{3})|loading|please wait)$/im,
    );
    if (!text)
      expect(
        await firstVisible(page.locator('img, svg, canvas, video, input, button')),
        'the page is not blank',
      ).toBeDefined();
  });
  expectNoErrorPage();
}

export async function expectTextGone(texts: string[], where?: TextReader): Promise<void> {
  await expectLoaded();
  await eventually(async () => {
    const seen = where ? (await where()).join('\n') : await pageText();
    for (const text of texts) expect(seen).not.toMatch(containing(text));
  });
  expectNoErrorPage();
}

/** Also fails if the text was in a toast that has faded, or if the area to look in is missing. */
export async function expectNoText(texts: string[], where?: TextReader): Promise<void> {
  if (where) await eventually(async () => expect(await where(), 'the place is on the page').not.toEqual([]));
  await expectTextGone(texts, where);
  const messages = where ? [] : notices.filter((notice) => !/ing\b.*(…|\.{3})\s*$/.test(notice));
  for (const text of texts) expect(messages.join('\n'), 'messages since the last action').not.toMatch(containing(text));
}

export async function expectCount(count: number, ...locators: Locators): Promise<void> {
  await (count === 0 ? expectLoaded() : waitUntilIdle());
  await eventually(async () =>
    expect(await (count === 0 ? countAnyOf(locators) : countOf(locators)), 'visible elements').toBe(count),
  );
}

/** A link has no disabled attribute, so its class and style count too. */
export async function expectEnabled(target: Locator, isEnabled: boolean): Promise<void> {
  await eventually(async () => {
    const looksDisabled = await target.evaluate(
      (element) => element.matches('.disabled') || getComputedStyle(element).pointerEvents === 'none',
    );
    expect((await target.isEnabled()) && !looksDisabled, 'the element is enabled').toBe(isEnabled);
  });
}

/** A <select> matches by its option's text as well as by its value. */
export async function expectValue(target: Locator, value: string): Promise<void> {
  await eventually(async () => {
    const own = await target.evaluate((element) => (element as HTMLInputElement).value);
    expect([own, ...(await textsOf(target))]).toContain(value);
  });
}

export async function expectUrl({ pathIs, contains, endsWith }: Record<string, string | undefined>): Promise<void> {
  const plain = (text: string) => unescapeUrl(text).replace(/\/$/, '');
  await eventually(async () => {
    const url = new URL(page.url());
    if (contains !== undefined) expect(unescapeUrl(url.href)).toMatch(containing(unescapeUrl(contains)));
    if (endsWith !== undefined) expect(plain(url.href).slice(-plain(endsWith).length)).toBe(plain(endsWith));
    if (pathIs === undefined) return;
    const wanted = new URL(pathIs, url.origin);
    for (const part of ['host', 'pathname', 'search', 'hash'] as const) {
      if (wanted[part]) expect(plain(url[part]), `the ${part} of ${url.href}`).toBe(plain(wanted[part]));
    }
  });
}

export async function expectDownload(glob: string, text?: string): Promise<void> {
  const pattern = escapeText(glob).replace(
    /\\\{(.*?)\\\}/g,
    (_, choices: string) => `(${choices.replaceAll(',', '|')})`,
  );
  const name = new RegExp(`^${pattern.replaceAll('\\*', '.*').replaceAll('\\?', '.')}$`, 'i');
  await expect
    .poll(() => downloads.map((file) => file.suggestedFilename()))
    .toContainEqual(expect.stringMatching(name));
  const named = downloads.filter((file) => name.test(file.suggestedFilename()));
  const contents = await Promise.all(named.map(async (file) => readText(await file.createReadStream())));
  if (text !== undefined) expect(contents.join('\n')).toMatch(containing(text));
}

export async function expectNone(problems: string[], ignored: string[] = []): Promise<void> {
  await expectRequestsToFinish();
  expect(problems.filter((problem) => !ignored.some((part) => part && problem.includes(part)))).toEqual([]);
}
