// A date or time that is typed in parts.

import type { Driver } from '../../browser/driver.ts';
import type { Segment } from '../../browser/in-page/widgets/segments.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { endsOf, type Moment, momentsOf, readAs, type Unit, unitsOf } from '../../matching/date-formats.ts';
import { labelOf } from '../../matching/element-label.ts';
import { quote } from '../../shared/text.ts';
import { awaitEffect } from '../actions/read-back.ts';
import { openPicker } from './calendar.ts';
import { missOf, momentIn, pickAndReadBack } from './dates.ts';
import { expectValid, finishLater, leave } from './finishing.ts';
import { closePopup } from './popup.ts';
import { elementsOf, type Input, type KnownField, type Widget } from './widget.ts';

/** The month limits the day, and the year limits February. */
const ORDER: Unit[] = ['year', 'month', 'day', 'hour', 'minute', 'second', 'half'];

export const segments: Widget = {
  fits: ({ info }) => info.kind === 'segments',
  fill,
};

/** Fills the whole field if this is only its first part, and says whether it is. */
export async function fillFromFirstPart(driver: Driver, part: KnownField, input: Input): Promise<boolean> {
  const { frame } = part;
  const handle = (await askHandle(frame, 'segmentsAround', part.handle)).asElement();
  if (handle) await fill(driver, { ...part, handle, info: await ask(frame, 'fieldInfoForTyping', handle) }, input);
  return handle !== null;
}

async function fill(driver: Driver, field: KnownField, { value, commits }: Input): Promise<void> {
  const { frame, handle } = field;
  const parts = await ask(frame, 'readSegments', handle);
  if (value === '') return clear(driver, field);
  const moments = endsOf(value).map((end) => asShown(parts, end) ?? momentIn(driver, field, end));
  const numbers = numbersFor(parts, moments);
  if (!numbers)
    throw broken(
      `${labelOf(field)} to take ${quote(value)}`,
      `its parts are ${parts.map(({ unit }) => unit).join(', ')}`,
    );
  if (parts.some(({ isReadOnly }) => isReadOnly)) {
    await ask(frame, 'willOpenCalendar', handle);
    if (!(await openPicker(driver, field, moments[0] as Moment)))
      throw broken(`${labelOf(field)} to be usable`, 'it stays read-only');
    return pickAndReadBack(driver, field, { value, moments });
  }
  await typeParts(driver, field, parts, numbers);
  const readBack = (): Promise<void> =>
    awaitEffect(driver, async () => {
      const held = await unlessGone(frame.page(), ask(frame, 'readSegments', handle));
      const isRight = held?.every((part, at) => numbers[at] === undefined || part.value === numbers[at]) ?? true;
      return isRight ? undefined : missOf(driver, field, { value, moments });
    });
  if (!driver.effects.isCheckNext) await readBack();
  await finishLater(driver, field, async (next) => {
    if (/keys|popup|away/.test(next)) return;
    await leave(driver, field);
    await ask(frame, 'findPopup', handle);
    await closePopup(driver, field);
    await readBack();
    await expectValid(driver, field, value, next, commits).catch(async (error: unknown) => {
      // On the way to the 25th the field held the 2nd, which the app may have taken.
      await typeParts(
        driver,
        field,
        parts,
        parts.map((part) => part.value),
      );
      throw error;
    });
  });
}

/** 04/05/2031 is read in the order of the field's own parts. */
function asShown(parts: Segment[], text: string): Moment | undefined {
  const [first] = parts.map(({ unit }) => unit);
  return momentsOf(text).length > 1 && first !== 'year' ? readAs(first === 'day' ? 'DM' : 'MD', text) : undefined;
}

/** What each part must hold, if anything. Undefined if the field has no parts for some of the value. */
function numbersFor(parts: Segment[], moments: Moment[]): (number | undefined)[] | undefined {
  const count = (unit: Unit, among = parts): number => among.filter((part) => part.unit === unit).length;
  const fits = moments
    .map(unitsOf)
    .every(
      ({ day, minute }) =>
        (!day || count('day') === moments.length) &&
        (minute === undefined || (count('hour') === moments.length && count('minute') === moments.length)),
    );
  if (!fits) return undefined;
  return parts.map(({ unit }, at) => {
    const number = unitsOf(moments[count(unit, parts.slice(0, at))] ?? '')[unit];
    return unit === 'hour' && number !== undefined && count('half') > 0 ? number % 12 || 12 : number;
  });
}

function textFor(unit: Unit, number: number): string {
  if (unit === 'half') return number === 0 ? 'A' : 'P';
  return String(number).padStart(2, '0');
}

async function typeParts(
  driver: Driver,
  field: KnownField,
  parts: Segment[],
  numbers: (number | undefined)[],
): Promise<void> {
  const rank = (at: number): number => ORDER.indexOf(parts[at]?.unit as Unit);
  for (const at of [...parts.keys()].sort((a, b) => rank(a) - rank(b))) {
    const [number, now] = [numbers[at], (await ask(field.frame, 'readSegments', field.handle))[at]];
    if (now && number !== undefined && now.value !== number)
      await typeInto(driver, field, at, textFor(now.unit, number));
  }
}

async function typeInto(driver: Driver, { frame, handle }: KnownField, at: number, text: string): Promise<void> {
  const part = (await elementsOf(askHandle(frame, 'segmentsIn', handle)))[at];
  await driver.act(async () => {
    await part?.focus();
    const isInput = await part?.evaluate((element) => element instanceof HTMLInputElement);
    if (isInput) await part?.selectText();
    await (text ? frame.page().keyboard.type(text) : frame.page().keyboard.press('Backspace'));
  });
}

async function clear(driver: Driver, field: KnownField): Promise<void> {
  const { frame, handle } = field;
  const filled = async (): Promise<number> =>
    (await ask(frame, 'readSegments', handle)).findIndex(({ unit, value }) => unit !== 'half' && value !== undefined);
  // Backspace may take one digit at a time.
  for (let [at, left] = [await filled(), 30]; at >= 0 && left > 0; at = await filled(), left--)
    await typeInto(driver, field, at, '');
  await awaitEffect(driver, async () =>
    (await filled()) < 0 ? undefined : missOf(driver, field, { value: '', moments: [] }),
  );
}
