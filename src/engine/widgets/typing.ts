// Puts a text into a field, in the way that the field takes it.

import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { labelOf } from '../../matching/element-label.ts';
import { describeHeld, type Expectation, expectEffect, lookForEffect } from '../actions/read-back.ts';
import type { KnownField } from './widget.ts';

/** Types a text and reads it back. `isWhole` is for a value of which a part would be another value, such as a date. */
export async function typeAndReadBack(
  driver: Driver,
  field: KnownField,
  value: string,
  isWhole = false,
): Promise<void> {
  const expectation = expectationOf(driver, field, value);
  const hasTaken = async (): Promise<boolean> => !(await lookForEffect(driver, expectation));
  if (!(await enterText(driver, field, { value, isWhole }, hasTaken))) await expectEffect(driver, expectation);
}

/** Types a text on the way to something else, such as an option, which is then read back in its place. */
export async function typeText(driver: Driver, field: KnownField, value: string, isWhole = false): Promise<void> {
  const { frame, handle } = field;
  const { effect } = expectationOf(driver, field, value);
  const hasTaken = async (): Promise<boolean> =>
    !(await unlessGone(frame.page(), ask(frame, 'readBack', handle, effect, undefined)));
  await enterText(driver, field, { value, isWhole }, hasTaken);
}

/** Sets a whole text with no second try. False if the field has kept its old one. */
export async function tryText(driver: Driver, field: KnownField, value: string): Promise<boolean> {
  await driver.act(() => setText(driver, field, { value, isWhole: true }));
  return value === field.info.value || (await ask(field.frame, 'fieldValue', field.handle)) !== field.info.value;
}

export function expectationOf(driver: Driver, field: KnownField, value: string): Expectation {
  const { info } = field;
  const style = info.type === 'password' ? 'exact' : info.editor ? 'editor' : 'text';
  return {
    control: field,
    effect: { kind: 'typed', value, before: info.value, style, completes: field.role === 'combobox' },
    missFor: (held) => ({
      expected: `${labelOf(field)} to ${value ? 'hold what was typed' : 'be empty'}`,
      observed: describeHeld(driver, held, value || info.value, info.type === 'password'),
    }),
  };
}

interface Text {
  value: string;
  isWhole: boolean;
}

/** Tries the fast way, and then key by key. Says whether the field is known to have taken the text. */
async function enterText(
  driver: Driver,
  field: KnownField,
  text: Text,
  hasTaken: () => Promise<boolean>,
): Promise<boolean> {
  const [{ info }, { value }] = [field, text];
  await driver.act(() => setText(driver, field, text));
  if (await hasTaken()) return true;
  driver.effects.stopIfUndone();
  // A page that shows the value only after a timer or a request must not get it twice.
  await settle(driver, 'action', true);
  if (await hasTaken()) return true;
  if (info.listensToKeys && !info.editor) await driver.act(() => retype(driver, field, value));
  return false;
}

async function setText(driver: Driver, { handle, frame, info }: KnownField, { value, isWhole }: Text): Promise<void> {
  const { keyboard } = frame.page();
  const timeout = driver.settings.timeoutMs;
  if (info.type === 'number' && Number.isNaN(Number(value))) {
    // Playwright refuses to set such a value. From keys, the browser keeps what it can.
    await handle.fill('', { timeout });
    await keyboard.type(value);
  } else if (isWhole) {
    await handle.fill(value, { timeout });
    if (info.listensToKeys) await keyboard.press('End');
  } else {
    // Setting the value is fast. A real last key lets a page that listens for keys notice it.
    const last = info.listensToKeys && info.type !== 'number' && /[ -~]$/.test(value) ? value.slice(-1) : '';
    await handle.fill(last ? value.slice(0, -1) : value, { timeout });
    if (last) await keyboard.press(last === ' ' ? 'Space' : last);
  }
  if (info.listensOnlyToChange) await handle.evaluate(commit);
}

/** An input mask accepts only key presses, and undoes any other change. */
async function retype(driver: Driver, { handle, frame }: KnownField, value: string): Promise<void> {
  const { keyboard } = frame.page();
  const { length } = await ask(frame, 'fieldValue', handle);
  await handle.press('End', { timeout: driver.settings.timeoutMs });
  for (let left = length; left > 0; left--) await keyboard.press('Backspace');
  // The Enter key would send the form.
  await keyboard.type(value.replaceAll('\n', ' '));
}

function commit(field: Node): void {
  (field as HTMLElement).blur();
  (field as HTMLElement).focus();
}
