// Checks the page.

import { text as readText } from 'node:stream/consumers';
import type { Locator } from '@playwright/test';
import { SPINNERS } from '../../../browser/in-page/state.ts';
import { saysEmpty } from '../../../language/tones.ts';
import { isAmount } from '../../../matching/amounts.ts';
import { collapse, includesText } from '../../../matching/match.ts';
import { isSameText, showsText, showsValue } from '../../../matching/shown-text.ts';
import { downloads, notices } from './events.ts';
import { expectShown, find, firstVisible, visibleIndexes } from './find.ts';
import type { Locators } from './locators.ts';
import { containing, escapeText } from './patterns.ts';
import { DATA_ROWS, ITEMS } from './selectors.ts';
import { expect } from './settings.ts';
import { page } from './tabs.ts';
import { pageText, type TextReader, textsOf } from './text.ts';
import { timeLeft } from './time-limits.ts';
import { errorPages, pendingRequests, waitUntilIdle } from './waiting.ts';

let isCheckingOnce = false;

/** Tries a check until it holds. Reading a page while it navigates throws, which is tried again too. */
export function eventually(check: () => Promise<void>): Promise<void> {
  return isCheckingOnce ? check() : expect(check).toPass({ timeout: timeLeft(), intervals: [50, 100, 250] });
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

export interface TextOptions {
  where?: TextReader;
  /** Any substring matches. Otherwise words and numbers match whole, and amounts by their value. */
  partly?: boolean;
  /** A link or button with those words does not count. */
  isMessage?: boolean;
  /** The text must stand as a value of its own, and not within a longer phrase. */
  isValue?: boolean;
}

function hasText(text: string, wanted: string, { partly, isValue, where }: TextOptions): boolean {
  if (!wanted.trim()) throw new Error('The text to look for is empty');
  if (isValue && !showsValue(text, wanted, where !== undefined)) return false;
  return partly ? includesText(text, wanted) : showsText(text, wanted);
}

function isText(text: string, wanted: string, { partly }: TextOptions): boolean {
  return partly ? collapse(text) === collapse(wanted) : isSameText(text, wanted);
}

function expectFit(texts: string[], fits: (text: string) => boolean, wanted: string): void {
  expect(texts.some(fits), `${JSON.stringify(wanted)} is in: ${texts.join('\n').slice(0, 2000)}`).toBe(true);
}

export async function expectText(text: string, options: TextOptions = {}): Promise<void> {
  const except = options.isMessage ? 'nav, button, select, a[href]' : undefined;
  await eventually(async () => {
    const texts = (await options.where?.(isAmount(text))) ?? [await pageText(except), ...notices];
    expectFit(texts, (shown) => hasText(shown, text, options), text);
  });
  errorPages.delete(page);
}

export async function expectExactText(text: string, options: TextOptions = {}): Promise<void> {
  await eventually(async () => {
    const texts = (await options.where?.(isAmount(text))) ?? [
      ...(await textsOf(page.getByText(text, { exact: true }).filter({ visible: true }))),
      ...(await pageText()).split('\n'),
      ...notices,
    ];
    expectFit(texts, (shown) => isText(shown, text, options), text);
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

function expectNoneIn(shown: string[], texts: string[], options: TextOptions): void {
  const lines = shown.join('\n');
  const found = texts.filter((text) => hasText(lines, text, options));
  expect(found, `unwanted texts in: ${lines.slice(0, 2000)}`).toEqual([]);
}

/** A text may go away together with its place, but must then be nowhere else. */
export async function expectTextGone(texts: string[], options: TextOptions = {}): Promise<void> {
  await expectLoaded();
  await eventually(async () => {
    const inPlace = (await options.where?.(texts.every(isAmount))) ?? [];
    expectNoneIn(inPlace.length > 0 ? inPlace : [await pageText()], texts, options);
  });
  expectNoErrorPage();
}

/** Also fails if the text was in a toast that has faded, or if the area to look in is missing. */
export async function expectNoText(texts: string[], options: TextOptions = {}): Promise<void> {
  const { where } = options;
  if (where) await eventually(async () => expect(await where(), 'the place is on the page').not.toEqual([]));
  await expectTextGone(texts, options);
  expectNoneIn(where ? [] : notices.filter((notice) => !/ing\b.*(…|\.{3})\s*$/.test(notice)), texts, options);
}

export async function expectCount(count: number, ...locators: Locators): Promise<void> {
  await (count === 0 ? expectLoaded() : waitUntilIdle());
  await eventually(async () =>
    expect(await (count === 0 ? countAnyOf(locators) : countOf(locators)), 'visible elements').toBe(count),
  );
}

export async function expectAtLeast(count: number, ...locators: Locators): Promise<void> {
  await waitUntilIdle();
  await eventually(async () => expect(await countOf(locators), 'visible elements').toBeGreaterThanOrEqual(count));
}

export async function expectAtMost(count: number, ...locators: Locators): Promise<void> {
  await expectLoaded();
  await eventually(async () => expect(await countOf(locators), 'visible elements').toBeLessThanOrEqual(count));
}

/** Finding nothing in a place proves nothing if that place is missing too. */
export async function expectPlace(...locators: Locators): Promise<void> {
  await eventually(async () => expect(await countAnyOf(locators), 'the place is on the page').toBeGreaterThan(0));
}

/** Items have no markup in common, so finding none counts only where the page itself says that there are none. */
export async function expectEmptyList(where?: TextReader): Promise<void> {
  await eventually(async () => {
    const text = (await where?.())?.join('\n') ?? (await pageText());
    const hasEmptyList = await page
      .locator(':is(ul, ol, tbody, [role=list]):not(nav *)')
      .evaluateAll((lists) => lists.some((list) => list.checkVisibility() && !list.textContent?.trim()));
    expect(hasEmptyList || saysEmpty(text), 'the page shows that there are none').toBe(true);
  });
}

/** "The cart is empty" may be about a field or about a part of the page. */
export async function expectEmpty(fields: Locators, areas: Locators): Promise<void> {
  await expectShown(...fields, ...areas);
  if (await firstVisible(...fields)) return expectValue(await find(...fields), '');
  await waitUntilIdle();
  await eventually(async () => {
    const area = await find(...areas);
    const items = await textsOf(
      area.locator(`:is(${ITEMS}):not(tr, [role=row]), ${DATA_ROWS}`).filter({ visible: true }),
    );
    expect(items.filter((item) => !saysEmpty(item))).toEqual([]);
    const texts = await textsOf(area, 'h1, h2, h3, h4, h5, h6, thead, th, button');
    expect(texts.map((text) => (saysEmpty(text) ? '' : text))).toEqual(['']);
  });
}

/**
 * A link has no disabled attribute, so its class and style count too. "Dark mode is enabled" may also mean that a switch
 * is on, so with `mayMeanOn` both meanings must hold.
 */
export async function expectEnabled(target: Locator, isEnabled: boolean, { mayMeanOn = false } = {}): Promise<void> {
  await eventually(async () => {
    const { looksDisabled, isSwitch } = await target.evaluate((element) => ({
      looksDisabled: element.matches('.disabled') || getComputedStyle(element).pointerEvents === 'none',
      isSwitch: element.matches('[type=checkbox], [role=checkbox], [role=switch]'),
    }));
    expect((await target.isEnabled()) && !looksDisabled, 'the element is enabled').toBe(isEnabled);
    if (mayMeanOn && isSwitch) expect(await target.isChecked(), 'the switch is on').toBe(isEnabled);
  });
}

/** A <select> matches by its option's text as well as by its value. */
export async function expectValue(target: Locator, value: string, options: TextOptions = {}): Promise<void> {
  await eventually(async () => {
    const own = await target.evaluate((element) => (element as HTMLInputElement).value ?? []);
    const isSecret = (await target.getAttribute('type')) === 'password';
    const values = [own, await textsOf(target)].flat();
    const holds = values.some((held) => isText(held, value, options));
    expect(holds, `the field holds the value, and not ${isSecret ? 'another' : JSON.stringify(values[0])}`).toBe(true);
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
