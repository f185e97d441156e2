import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { labelOf } from '../../matching/element-label.ts';
import { squash } from '../../matching/match.ts';
import type { FieldInfo } from '../../matching/types.ts';
import { quote } from '../../shared/text.ts';
import type { Resolved } from '../locate/resolve.ts';
import type { ElementHandler } from './handler.ts';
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

/** Gives a field of any kind its value. */
export async function fill(driver: Driver, field: Field, value: string, append = false): Promise<void> {
  await driver.elements.add(field);
  const info = field.info ?? (await ask(field.frame, 'fieldInfoForTyping', field.handle));
  if (info.type === 'password') driver.passwords.add(value);
  if (info.kind === 'native-list' || info.kind === 'custom-list') return select(driver, { ...field, info }, [value]);
  await driver.act(async () => {
    if (info.kind === 'digits') await fillDigits(field, value);
    else if (info.kind === 'slider') await slide(field, value);
    else if (info.type in WHOLE_VALUE) await setWhole(driver, field, info.type, value);
    else await typeText(driver, field, info, append ? info.value + value : value);
  });
}

export async function typeText(driver: Driver, field: Field, info: FieldInfo, value: string): Promise<void> {
  const { handle, frame } = field;
  const { keyboard } = frame.page();
  const timeout = driver.settings.timeoutMs;
  const current = (): Promise<string | undefined> => unlessGone(frame.page(), ask(frame, 'fieldValue', handle));
  if (info.type === 'number' && value !== '' && Number.isNaN(Number(value))) {
    throw broken(`${labelOf(field)} to take ${quote(value)}`, 'it takes only numbers');
  }
  // Setting the value is fast. A real last key lets a page that listens for keys notice it.
  const last = info.listensToKeys && info.type !== 'number' && /[ -~]$/.test(value) ? value.slice(-1) : '';
  await handle.fill(last ? value.slice(0, -1) : value, { timeout });
  if (last) await keyboard.press(last === ' ' ? 'Space' : last);

  const hasTaken = (shown: string | undefined): boolean =>
    shown === undefined || (value ? squash(shown).includes(squash(value)) && shown !== '' : !squash(shown));
  let shown = info.listensToKeys ? await current() : undefined;
  if (!hasTaken(shown)) {
    // An input mask accepts only key presses, and undoes any other change.
    await handle.press('End', { timeout });
    for (let left = shown?.length ?? 0; left > 0; left--) await keyboard.press('Backspace');
    await keyboard.type(value);
    shown = await current();
  }
  if (!hasTaken(shown)) driver.notes.push(`${labelOf(field)} did not keep all that was typed`);
  if (info.listensOnlyToChange) await handle.evaluate(commit);
}

function commit(field: Node): void {
  (field as HTMLElement).blur();
  (field as HTMLElement).focus();
}

async function setWhole(driver: Driver, field: Field, type: string, value: string): Promise<void> {
  const written =
    type === 'datetime-local' ? value.replace(' ', 'T') : type === 'time' ? value.replace(/^\d:/, '0$&') : value;
  await field.handle.fill(written, { timeout: driver.settings.timeoutMs }).catch((error: Error) => {
    if (!error.message.includes('Malformed value')) throw error;
    throw broken(
      `${labelOf(field)} to take ${quote(value)}`,
      `that is no value for this ${type} field`,
      `Write it like ${WHOLE_VALUE[type]}`,
    );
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
    if (!(Math.abs(wanted - next) < Math.abs(wanted - now)))
      throw broken(`${labelOf(field)} to be at ${value}`, `it stops at ${next}`);
    now = next;
  }
}
