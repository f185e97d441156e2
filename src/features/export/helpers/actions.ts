// Acts on elements.

import { resolve } from 'node:path';
import { type Locator, test } from '@playwright/test';
import { type Answer, nativeDialogs } from './events.ts';
import { expectShown, find, firstVisible, isShown } from './find.ts';
import { checkbox, control, type Locators } from './locators.ts';
import { wholeName } from './patterns.ts';
import { DIALOGS, FIELDS } from './selectors.ts';
import { act } from './session.ts';
import { expect } from './settings.ts';
import { page } from './tabs.ts';
import { timeLeft } from './time-limits.ts';
import { requestCounts, waitUntilIdle } from './waiting.ts';

/** For a sentence with several meanings: runs the first action whose element is on the page. */
export async function actOnFirstFound(
  readings: [Locators, (target: Locator) => Promise<unknown>][],
  answers: Answer[] = [],
): Promise<void> {
  if (!(await firstVisible(...(readings[0]?.[0] ?? [])))) await waitUntilIdle();
  await expectShown(...readings.flatMap(([locators]) => locators));
  for (const [locators, action] of readings) {
    if (!(await firstVisible(...locators))) continue;
    const target = await find(...locators);
    return act(() => action(target), answers);
  }
  throw new Error('The element that the step names has gone again');
}

/** A click on plain text must change the page, or the step would pass where a button has become mere text. */
export async function click(target: Locator, how: 'click' | 'tap' = 'click'): Promise<void> {
  // A click on "the first result" is meant for its link.
  const isItem = await target.evaluate(
    (element) => element.matches('li, article') && element.querySelectorAll('a[href]').length === 1,
  );
  if (isItem) return target.locator('a[href]')[how]();
  const isControl = await target.evaluate(
    (element) =>
      getComputedStyle(element).cursor === 'pointer' ||
      element.closest('a, button, input, select, textarea, label, summary, [onclick], [role=button], [role=tab]') !==
        null,
  );
  const state = async () => [page.url(), requestCounts.size, await page.content().catch(() => '')].join();
  const before = isControl ? undefined : await state();
  await target[how]();
  if (before) await expect.poll(async () => (await state()) !== before, 'the click changes the page').toBe(true);
}

/** Types the text, and checks that the field holds it or that the page took it, as a tag or a code of several boxes. */
export async function enter(target: Locator, text: string): Promise<void> {
  const field = await target.elementHandle();
  const before = await field?.inputValue().catch(() => undefined);
  await typeInto(target, text);
  const wasTaken = (element: Element, typed: string): boolean => {
    const bare = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
    const held = bare((element as HTMLInputElement).value ?? element.textContent);
    if (!element.isConnected || element.matches('select') || held.includes(bare(typed))) return true;
    return held ? bare(typed).startsWith(held) && !element.matches(':focus') : document.body.innerText.includes(typed);
  };
  // The page may have submitted the text by itself, and gone on to another document.
  await expect.poll(() => field?.evaluate(wasTaken, text).catch(() => true), 'the field holds the text').toBe(true);
  const isJudgedLate =
    /^\d+([./-]\d+){2}$/.test(text) || (await field?.getAttribute('role').catch(() => '')) === 'spinbutton';
  if (!isJudgedLate || before === undefined || before === text) return;
  // A date picker or a stepper may judge its text only when it is left, and then take back what it held.
  const valueOnceLeft = async (element: Element): Promise<string> => {
    const input = element as HTMLInputElement;
    input.blur();
    await new Promise((later) => setTimeout(later, 100));
    const { value } = input;
    input.focus();
    return value;
  };
  expect(await field?.evaluate(valueOnceLeft).catch(() => text), 'the field keeps the text').not.toBe(before);
}

/** A short text is typed key by key, since masks and code boxes listen only for keys. */
export async function typeInto(target: Locator, text: string): Promise<void> {
  const kind = await target.evaluate((element) => (element as HTMLInputElement).type);
  if (/^select/.test(kind)) return select(target, [text]);
  if (!/^(text|search|tel|textarea)$/.test(kind) || !/^[^\n\t]{1,60}$/.test(text)) return target.fill(text);
  await target.clear();
  await target.pressSequentially(text);
}

export async function drag(target: Locator, onto: Locator): Promise<void> {
  await target.hover();
  const before = await page.content();
  await target.dragTo(onto);
  await expect.poll(async () => (await page.content()) !== before, 'the drag changes the page').toBe(true);
}

/** Picks from a native list, a group of radio buttons, or a list that the page draws. */
export async function select(target: Locator, names: string[]): Promise<void> {
  if (await target.evaluate((element) => element instanceof HTMLSelectElement)) {
    const indexes: { index: number }[] = [];
    await expect(async () => {
      const options = await target.evaluate((list: HTMLSelectElement) =>
        Array.from(list.options, (o) => [o.label, o.value]),
      );
      indexes.length = 0;
      for (const name of names) {
        const exact = options.findIndex(([label]) => label === name);
        const index =
          exact < 0 ? options.findIndex((texts) => texts.some((text) => wholeName(name).test(text))) : exact;
        if (index < 0) throw new Error(`The list has no option ${name}`);
        indexes.push({ index });
      }
    }).toPass({ timeout: timeLeft() });
    await target.selectOption(indexes);
    return;
  }
  for (const name of names) {
    const option = page
      .locator('[role=option], [role=menuitem], [role=menuitemradio]')
      .filter({ hasText: wholeName(name) });
    const locators = [checkbox(target, name), option];
    if (!(await firstVisible(...locators))) {
      const canType = await target.evaluate((element) => element.matches('input:read-write'));
      await (canType ? typeInto(target, name) : target.click());
    }
    await choose(await find(...locators), name);
  }
}

export async function choose(target: Locator, name: string): Promise<void> {
  const kind = await target.evaluate((element) => (element as HTMLInputElement).type);
  if (/^select/.test(kind)) await select(target, [name]);
  else if (/radio|checkbox/.test(kind)) await target.check();
  else await click(target);
}

export async function deselect(target: Locator, names: string[]): Promise<void> {
  const chosen = await target.locator('option:checked').allTextContents();
  const kept = chosen.filter((label) => !names.some((name) => wholeName(name).test(label)));
  await target.selectOption(kept.map((label) => ({ label: label.trim() })));
}

/** The paths are relative to the test file's folder. */
export async function upload(target: Locator, files: string[]): Promise<void> {
  const paths = files.map((file) => resolve(test.info().file, '..', file));
  if (await target.evaluate((element) => element.matches('input, label'))) return target.setInputFiles(paths);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), target.click()]);
  await chooser.setFiles(paths);
}

/** Many apps scroll a panel and not the document. */
export async function scroll(to: 'top' | 'bottom' | 'up' | 'down'): Promise<void> {
  await page.evaluate((direction) => {
    const root = document.scrollingElement ?? document.documentElement;
    const panels = Array.from(document.querySelectorAll('*'))
      .filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowY))
      .sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight);
    const scroller = [root, ...panels].find((element) => element.scrollHeight > element.clientHeight + 4) ?? root;
    const distance = /top|bottom/.test(direction) ? scroller.scrollHeight : scroller.clientHeight * 0.9;
    scroller.scrollBy({ top: /top|up/.test(direction) ? -distance : distance, behavior: 'instant' });
  }, to);
}

export async function hasDialog(): Promise<boolean> {
  return (await isShown(page.locator(DIALOGS))) || nativeDialogs.given.length > 0;
}

/** Clicks one of the buttons in an HTML dialog. A native dialog is already answered, so that answer is checked. */
export async function answerDialog({ accept, text }: Answer, buttons: string[]): Promise<void> {
  await expect.poll(hasDialog, 'a dialog opens').toBe(true);
  if (nativeDialogs.given.length > 0) {
    expect(nativeDialogs.given.shift() ?? accept, 'whether the dialog was accepted').toBe(accept);
    return;
  }
  const dialog = page.locator(DIALOGS);
  const locators = buttons.map((name) => dialog.getByRole('button', { name: wholeName(name) }));
  // In a dialog with a "Cancel" button, the other button accepts, whatever its name.
  const other = dialog.filter({ has: page.getByRole('button', { name: /^(cancel|no)$/i }) });
  if (accept) locators.push(other.getByRole('button', { name: /^(?!(cancel|no|close|.)$)/i }));
  if (text !== undefined) await enter(await find(dialog.locator(FIELDS)), text);
  const button = await find(locators);
  await act(() => button.click());
}

export async function logIn(user: string, password: string): Promise<void> {
  const secret = page.locator('input[type=password]');
  if (!(await isShown(secret))) {
    const link = await find(control(page, 'Sign in'), control(page, 'Log in'));
    await act(() => link.click());
  }
  const form = (await find(secret)).locator(
    'xpath=ancestor::*[.//input[not(@type) or @type="text" or @type="email"]][1]',
  );
  await enter(await find(form.locator('input:is(:not([type]), [type=text], [type=email])')), user);
  await (await find(secret)).fill(password);
  const button = await firstVisible(control(form, 'Sign in'), control(form, 'Log in'));
  await (button ? (await find(button)).click() : page.keyboard.press('Enter'));
}

export async function searchFor(target: Locator, text: string): Promise<void> {
  await enter(target, text);
  const button = await firstVisible(target.locator('xpath=..').getByRole('button', { name: /^(search|go|find)$/i }));
  await (button ? button.click() : target.press('Enter'));
}
