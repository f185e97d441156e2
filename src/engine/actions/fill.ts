import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken, Stop } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { dateValues } from '../../matching/dates.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { FieldInfo } from '../../matching/types.ts';
import { quote } from '../../shared/text.ts';
import type { Resolved } from '../locate/resolve.ts';
import { pickDay } from './calendar.ts';
import type { ElementHandler } from './handler.ts';
import { describeHeld, type Expectation, expectEffect, lookForEffect } from './read-back.ts';
import { select } from './select.ts';

export const fillAction: ElementHandler<'fill'> = {
  purpose: () => 'field',
  perform: (driver, element, { value, append }) => fill(driver, element, value, append),
};

export type Field = Pick<Resolved, 'handle' | 'frame' | 'role' | 'name' | 'info'>;

/** Inputs that take their value whole, not character by character. */
const WHOLE_VALUE: Record<string, string> = {
  date: '2031-03-09',
  time: '14:30',
  'datetime-local': '2031-03-09 14:30',
  month: '2031-03',
  week: '2031-W10',
  color: '#336699',
  range: '50',
};

/** How the values that are not dates or times are written. */
const SPELLINGS: Record<string, RegExp> = {
  week: /^\d{4}-W\d\d$/,
  color: /^#[\da-f]{6}$/i,
  range: /^-?[\d.]+(?= ?%?$)/,
};

/** Gives a field of any kind its value, and reads it back. */
export async function fill(driver: Driver, field: Field, value: string, append = false): Promise<void> {
  await driver.elements.add(field);
  const info = field.info ?? (await ask(field.frame, 'fieldInfoForTyping', field.handle));
  if (info.type === 'password') driver.passwords.add(value);
  if (info.readOnly && dateValues('date', value).length > 0) {
    const date = wholeValue(driver, field, { ...info, type: 'date' }, value);
    if (await pickDay(driver, field, date)) return expectEffect(driver, expectationOf(driver, field, info, date));
  }
  if (info.kind === 'native-list' || info.kind === 'custom-list') return select(driver, { ...field, info }, [value]);
  if (info.kind === 'text' && !(info.type in WHOLE_VALUE)) {
    const text = append ? info.value + value : value;
    const expectation = expectationOf(driver, field, info, text);
    const hasTaken = async (): Promise<boolean> => !(await lookForEffect(driver, expectation));
    if (!(await enterText(driver, field, info, text, hasTaken))) await expectEffect(driver, expectation);
    return;
  }
  const written = info.type in WHOLE_VALUE ? wholeValue(driver, field, info, value) : value;
  await driver.act(() => {
    if (info.kind === 'digits') return fillDigits(field, value);
    return info.kind === 'slider'
      ? slide(field, value)
      : field.handle.fill(written, { timeout: driver.settings.timeoutMs });
  });
  await expectEffect(driver, expectationOf(driver, field, info, written));
}

/** Types a text to search a list for. It is the choice that is read back, not the text. */
export async function typeText(driver: Driver, field: Field, info: FieldInfo, value: string): Promise<void> {
  const { frame, handle } = field;
  const { effect } = expectationOf(driver, field, info, value);
  const hasTaken = async (): Promise<boolean> =>
    !(await unlessGone(frame.page(), ask(frame, 'readBack', handle, effect, undefined)));
  await enterText(driver, field, info, value, hasTaken);
}

function expectationOf(driver: Driver, field: Field, info: FieldInfo, value: string): Expectation {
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

/** Tries the fast way, and then key by key. Says whether the field is known to have taken the text. */
async function enterText(
  driver: Driver,
  field: Field,
  info: FieldInfo,
  value: string,
  hasTaken: () => Promise<boolean>,
): Promise<boolean> {
  await driver.act(() => (info.editor === 'drawn' ? replaceAll(field, value) : setText(driver, field, info, value)));
  if (await hasTaken()) return true;
  driver.effects.stopIfUndone();
  // A page that shows the value only after a timer or a request must not get it twice.
  await settle(driver, 'action', true);
  if (await hasTaken()) return true;
  if (info.editor === 'editable') await driver.act(() => replaceAll(field, value));
  else if (info.listensToKeys && !info.editor) await driver.act(() => retype(driver, field, value));
  return false;
}

async function setText(driver: Driver, { handle, frame }: Field, info: FieldInfo, value: string): Promise<void> {
  const { keyboard } = frame.page();
  const timeout = driver.settings.timeoutMs;
  if (info.type === 'number' && Number.isNaN(Number(value))) {
    // Playwright refuses to set such a value. From keys, the browser keeps what it can.
    await handle.fill('', { timeout });
    await keyboard.type(value);
  } else {
    // Setting the value is fast. A real last key lets a page that listens for keys notice it.
    const last = info.listensToKeys && info.type !== 'number' && /[ -~]$/.test(value) ? value.slice(-1) : '';
    await handle.fill(last ? value.slice(0, -1) : value, { timeout });
    if (last) await keyboard.press(last === ' ' ? 'Space' : last);
  }
  if (info.listensOnlyToChange) await handle.evaluate(commit);
}

/** An editor keeps a selection of its own, which only its key for "select all" sets. */
async function replaceAll({ handle, frame }: Field, value: string): Promise<void> {
  const { keyboard } = frame.page();
  await handle.focus();
  await keyboard.press('ControlOrMeta+a');
  await keyboard.press('Backspace');
  if (value) await keyboard.insertText(value);
}

/** An input mask accepts only key presses, and undoes any other change. */
async function retype(driver: Driver, { handle, frame }: Field, value: string): Promise<void> {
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

/** The value as HTML writes it. A browser drops any other without an error. */
function wholeValue(driver: Driver, field: Field, { type, lang }: FieldInfo, value: string): string {
  if (value === '') return value;
  const locale = driver.settings.locale ?? lang;
  const [written, other] = SPELLINGS[type]?.exec(value)?.slice(0, 1) ?? dateValues(type, value, { locale });
  if (written !== undefined && other === undefined) return written;
  throw new Stop('broken', {
    expected: `${labelOf(field)} to take ${quote(value)}`,
    observed: other ? 'the day and the month could be either way round' : `that is no value for this ${type} field`,
    hint: `Write it like ${WHOLE_VALUE[type]}${other ? ', or give the suite a locale' : ''}`,
    notFiled: 'suite_mistake',
  });
}

async function fillDigits(field: Field, value: string): Promise<void> {
  const boxes = [
    ...(await (await askHandle(field.frame, 'digitBoxes', field.handle)).getProperties()).values(),
  ] as ElementHandle[];
  const characters = [...value.replace(/[\s-]/g, '')];
  if (characters.length > boxes.length)
    throw broken(`${labelOf(field)} to take ${characters.length} characters`, `it has ${boxes.length} boxes`);
  for (const [index, box] of boxes.entries()) {
    if (await box.inputValue()) await box.fill('');
    await box.focus();
    await field.frame.page().keyboard.type(characters[index] ?? '');
  }
}

/** ARIA requires that a custom slider moves with the arrow keys. */
async function slide(field: Field, value: string): Promise<void> {
  const wanted = Number.parseFloat(value);
  const position = async (): Promise<number> => Number(await ask(field.frame, 'fieldValue', field.handle));
  for (let now = await position(); now !== wanted; ) {
    await field.handle.press(now < wanted ? 'ArrowUp' : 'ArrowDown');
    const next = await position();
    if (!(Math.abs(wanted - next) < Math.abs(wanted - now))) return;
    now = next;
  }
}
