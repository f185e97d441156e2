// What all date fields share: working out which date is meant, picking it, and reading it back.

import type { Driver } from '../../browser/driver.ts';
import type { DateField } from '../../browser/in-page/widgets/date-field.ts';
import { unlessGone } from '../../browser/scan.ts';
import type { Miss } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import {
  endsOf,
  type Format,
  formatInPrompt,
  formatsOfSample,
  type Moment,
  momentsOf,
  readAs,
  showsMoment,
} from '../../matching/date-formats.ts';
import { labelOf } from '../../matching/element-label.ts';
import { quote } from '../../shared/text.ts';
import { awaitEffect, describeHeld, fallShort } from '../actions/read-back.ts';
import { pick } from './calendar.ts';
import { wholeValue } from './native-value.ts';
import { closePopup, confirmPopup } from './popup.ts';
import type { KnownField } from './widget.ts';

export interface WantedDate {
  /** As the sentence has it. */
  value: string;
  /** One, or the two ends of a range. */
  moments: Moment[];
  /** The field's own, if it is known. */
  format?: Format;
}

export function localeOf(driver: Driver, { info }: KnownField): string | undefined {
  return driver.settings.locale ?? info.lang;
}

/** The text's one meaning. It stops the case if there is none, or if there are two. */
export function momentIn(driver: Driver, field: KnownField, text: string): Moment {
  const [moment, other] = momentsOf(text, localeOf(driver, field));
  return moment && !other ? moment : wholeValue(driver, field, moment?.includes('T') ? 'datetime-local' : 'date', text);
}

/** More than one if the value that the field shows could have its day and month either way round. */
export function formatsOf({ info }: KnownField, { prompt, months }: DateField): Format[] {
  const stated = formatInPrompt(prompt);
  if (stated) return [stated];
  const formats = formatsOfSample(info.value);
  // An open calendar shows the month of the field's date.
  const agreeing = formats.filter((format) => months[0] === readAs(format, info.value)?.slice(0, 7));
  return agreeing.length > 0 ? agreeing : formats;
}

export function wantedIn(driver: Driver, field: KnownField, value: string, formats: Format[]): WantedDate {
  const format = formats.length === 1 ? formats[0] : undefined;
  // Someone who writes 04/05/2031 for a field of that shape writes what the field would show.
  const isAsShown = format !== undefined && hasYearLast(format) && momentsOf(value).length > 1;
  return { value, format, moments: [(isAsShown && readAs(format, value)) || momentIn(driver, field, value)] };
}

export function hasYearLast(format: Format): boolean {
  return /^[DM]{1,2}\W/.test(format);
}

async function shownBy({ frame, handle }: KnownField): Promise<string> {
  return (await ask(frame, 'fieldValue', handle)) || (await ask(frame, 'heldValues', handle)).join(' ');
}

/** Undefined if the field shows something that is no date, such as "Tomorrow". */
export async function showsDate(
  driver: Driver,
  field: KnownField,
  { moments, format }: WantedDate,
): Promise<boolean | undefined> {
  const held = await unlessGone(field.frame.page(), shownBy(field));
  if (held === undefined) return true;
  const ends = moments.length > 1 ? endsOf(held) : [held];
  const verdicts = moments.map((moment, at) => showsMoment(ends[at] ?? '', moment, format, localeOf(driver, field)));
  if (verdicts.includes(false) || held.trim() === '' || (ends.length < moments.length && verdicts[0])) return false;
  return verdicts.every(Boolean) || undefined;
}

export async function missOf(driver: Driver, field: KnownField, { value }: WantedDate): Promise<Miss> {
  const held = await ask(field.frame, 'fieldValue', field.handle);
  return { expected: `${labelOf(field)} to take ${quote(value)}`, observed: describeHeld(driver, held, value) };
}

/** With the picker that is open. `undo` runs if it does not offer the date. */
export async function pickAndReadBack(
  driver: Driver,
  field: KnownField,
  wanted: WantedDate,
  undo?: () => Promise<void>,
): Promise<void> {
  const { info } = field;
  const before = await shownBy(field);
  let wasChosen = false;
  for (const moment of wanted.moments) {
    const keepsChosen = wanted.moments.length === 1 && (await showsDate(driver, field, wanted)) === true;
    const picked = await pick(driver, field, moment, keepsChosen);
    wasChosen = picked === 'was chosen';
    if (picked !== 'not offered') continue;
    await closePopup(driver, field);
    await undo?.();
    return fallShort(driver, { ...(await missOf(driver, field, wanted)), observed: 'its picker does not offer that' });
  }
  await confirmPopup(driver, field);
  await closePopup(driver, field);
  await awaitEffect(driver, async () => {
    const hasChanged = async (): Promise<boolean> => wasChosen || ![before, info.value].includes(await shownBy(field));
    return ((await showsDate(driver, field, wanted)) ?? (await hasChanged()))
      ? undefined
      : missOf(driver, field, wanted);
  });
}
