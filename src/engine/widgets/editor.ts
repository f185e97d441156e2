// Rich-text and code editors. They keep a document and a selection of their own, which only keys and events reach.

import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import type { Miss } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { labelOf } from '../../matching/element-label.ts';
import { squash } from '../../matching/match.ts';
import type { FieldInfo } from '../../matching/types.ts';
import type { Field } from '../actions/fill.ts';
import { awaitEffect, describeHeld, type Expectation, expectEffect, lookForEffect } from '../actions/read-back.ts';

const SELECT_ALL = 'ControlOrMeta+a';

/** Replaces the editor's text, or adds to its end, and reads it back. */
export async function fillEditor(
  driver: Driver,
  field: Field,
  info: FieldInfo,
  value: string,
  append: boolean,
): Promise<void> {
  const { frame, handle } = field;
  const { keyboard } = frame.page();
  const isCode = await ask(frame, 'isCodeEditor', handle);
  const text = append ? info.value + value : value;
  const expectation: Expectation = {
    control: field,
    effect: { kind: 'typed', value: text, before: info.value, style: 'editor' },
    missFor: (held) => missOf(driver, field, held, text || info.value, text === ''),
  };
  const enter = (insert: (text: string) => Promise<void>): Promise<void> =>
    driver.act(async () => {
      await handle.focus();
      await selectAll(field);
      if (append) await collapseSelection(field);
      else if (info.value !== '' || isCode || insert === paste) await keyboard.press('Backspace');
      if (value) await insert(value);
    });
  // An editor closes brackets and indents lines as they are typed, but takes what is pasted as it is.
  const paste = (pasted: string): Promise<void> => ask(frame, 'pasteText', handle, pasted);

  if (isCode) {
    const wanted = append ? (await wholeCode(field)) + value : value;
    await enter(paste);
    await settle(driver, 'action');
    await awaitEffect(driver, async () => {
      const held = (await unlessGone(frame.page(), wholeCode(field))) ?? wanted;
      return trimLines(held) === trimLines(wanted) ? undefined : expectation.missFor(held);
    });
    // This only starts the watch, since a long text is not all drawn.
    await lookForEffect(driver, expectation);
    return;
  }
  await enter((typed) => typeText(field, typed));
  if (!(await lookForEffect(driver, expectation))) return;
  driver.effects.stopIfUndone();
  // A page that shows the text only after a timer or a request must not get it twice.
  await settle(driver, 'action', true);
  if (!(await lookForEffect(driver, expectation))) return;
  if (!append) await enter(paste);
  await expectEffect(driver, expectation);
}

/** Types at the editor's caret, in place of its selection. */
export async function typeInEditor(driver: Driver, field: Field, value: string): Promise<void> {
  const { frame, handle } = field;
  const [before, selected, isCode] = await Promise.all([
    ask(frame, 'fieldValue', handle),
    ask(frame, 'selectedText'),
    ask(frame, 'isCodeEditor', handle),
  ]);
  await driver.act(() => (isCode ? ask(frame, 'pasteText', handle, value) : typeText(field, value)));
  await awaitEffect(driver, async () => {
    const held = await unlessGone(frame.page(), ask(frame, 'fieldValue', handle));
    const isNew = held !== before || squash(selected) === squash(value) || value.trim() === '';
    return held === undefined || (isNew && squash(held).includes(squash(value)))
      ? undefined
      : missOf(driver, field, held, value);
  });
}

function missOf(driver: Driver, field: Field, held: string, given: string, isCleared = false): Miss {
  return {
    expected: `${labelOf(field)} to ${isCleared ? 'be empty' : 'hold what was typed'}`,
    observed: describeHeld(driver, held, given),
  };
}

/** Inserting the text is fast. A real last key lets a page that listens for keys notice it. */
async function typeText({ frame }: Field, text: string): Promise<void> {
  const { keyboard } = frame.page();
  const last = /[!-~]$/.test(text) ? text.slice(-1) : '';
  if (text !== last) await keyboard.insertText(last ? text.slice(0, -1) : text);
  if (last) await keyboard.press(last);
}

/** An editor learns of the browser's selection from an event that comes a moment later. */
async function selectAll({ frame }: Field): Promise<void> {
  await frame.page().keyboard.press(SELECT_ALL);
  await ask(frame, 'nextFrame');
}

async function collapseSelection({ frame }: Field): Promise<void> {
  await frame.page().keyboard.press('ArrowRight');
  await ask(frame, 'nextFrame');
}

/** A code editor draws only the lines in view, but hands over all of them when they are copied. */
async function wholeCode(field: Field): Promise<string> {
  await field.handle.focus();
  await selectAll(field);
  const text = await ask(field.frame, 'copiedText', field.handle);
  await collapseSelection(field);
  return text;
}

function trimLines(code: string): string {
  return code
    .replaceAll('\u00a0', ' ')
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}
