// Types a date or a time in the field's own format, and has the field take it.

import type { Driver } from '../../browser/driver.ts';
import { Stop } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { type Format, formatOfLocale, type Moment, momentsOf, readAs, writeAs } from '../../matching/date-formats.ts';
import { labelOf } from '../../matching/element-label.ts';
import { quote } from '../../shared/text.ts';
import { expectEffect, fallShort } from '../actions/read-back.ts';
import { openPicker } from './calendar.ts';
import {
  formatsOf,
  hasYearLast,
  localeOf,
  missOf,
  pickAndReadBack,
  showsDate,
  type WantedDate,
  wantedIn,
} from './dates.ts';
import { expectValid, finishLater, leave, leaveLater, pressEnter } from './finishing.ts';
import { closePopup, confirmPopup } from './popup.ts';
import { expectationOf, tryText, typeAndReadBack, typeText } from './typing.ts';
import type { Input, KnownField } from './widget.ts';

export async function typeDate(driver: Driver, field: KnownField, input: Input): Promise<void> {
  const { frame, handle, info } = field;
  const { value, commits } = input;
  await ask(frame, 'willOpenCalendar', handle);
  await driver.act(() => handle.focus());
  await ask(frame, 'animationsEnded');
  const look = await ask(frame, 'dateFieldOf', handle);
  const { isPicker } = look;
  const formats = formatsOf(field, look);
  // Where the field's order is unknown too, 04/05/2031 is taken to be written as the field would show it.
  const isAsShown = momentsOf(value).length > 1 && formats.length !== 1 && formats.every(hasYearLast);
  if (isAsShown || (!isPicker && formats.length === 0)) return typeAsWritten(driver, field, input, isPicker);

  const wanted = wantedIn(driver, field, value, formats);
  const moment = wanted.moments[0] as Moment;
  const local = formatOfLocale(localeOf(driver, field));
  const own = spellingsOf(field, moment, formats, local);
  const guesses = [value, ...spellingsOf(field, moment, local ? [local] : [], local), moment.replace('T', ' ')];
  // A plain field first gets what the sentence types, since the sentence may be a test of a wrong format.
  const spellings = [...new Set(own.length === 0 ? guesses : isPicker || commits ? own : [value, ...own])];
  const first = spellings[0] as string;
  const isTaken = isPicker && (await tryText(driver, field, first));
  // A picker's field that refuses a whole text has a mask of its own, in which keys would lead to some other date.
  if (isPicker && !isTaken && (await openPicker(driver, field, moment))) return pickAndReadBack(driver, field, wanted);
  if (!isTaken) await typeText(driver, field, first, true);
  if (first !== value) driver.notes.push("typed it in the field's own format");

  await finishLater(driver, field, async (next) => {
    if (/keys|popup|nothing/.test(next)) return expectEffect(driver, expectationOf(driver, field, first));
    if (next === 'away') return;
    // With nothing to follow it is no such test, and a field may keep a text that it has not understood.
    const isRetyped = next === 'end' && own.length > 0 && !own.includes(first) && info.commitsOn !== undefined;
    if (isRetyped) await typeText(driver, field, own[0] as string, true);
    const isKept = await commit(driver, field, wanted, isRetyped ? own : spellings, isPicker);
    // Only the calendar can show that a field of unknown format has understood the text.
    const isSure = isKept && (own.length === 1 || !moment.includes('-'));
    const isRefused = own.length > 0 && isKept && (await ask(frame, 'isMarkedInvalid', handle));
    if (!isSure && !isRefused && (isPicker || own.length > 1) && (await openPicker(driver, field, moment)))
      await confirmInPicker(driver, field, wanted);
    else if (!isKept) return fallShort(driver, await missOf(driver, field, wanted));
    else if (own.length > 1 && !local) throw unknownOrder(field, value);
    await closePopup(driver, field);
    await expectValid(driver, field, value, next, commits);
  });
}

/** A guess that the field has read with its day and month swapped must not stay, even if the right day cannot be picked. */
async function confirmInPicker(driver: Driver, field: KnownField, wanted: WantedDate): Promise<void> {
  const [year, month, day] = (wanted.moments[0] as Moment).split(/[-T]/);
  const { months } = await ask(field.frame, 'dateFieldOf', field.handle);
  const isSwapped = !wanted.format && months.includes(`${year}-${day}`) && !months.includes(`${year}-${month}`);
  await pickAndReadBack(driver, field, wanted, async () => {
    if (!isSwapped) return;
    await typeText(driver, field, field.info.value, true);
    await leavePicker(driver, field);
  });
}

/** One for each format that the field may have. The one in the locale's order comes first. */
function spellingsOf({ info }: KnownField, moment: Moment, formats: Format[], local: Format | undefined): string[] {
  const isLocal = (format: Format): number => Number(format[0] === local?.[0]);
  const likeliest = formats.toSorted((a, b) => isLocal(b) - isLocal(a));
  return [...new Set(likeliest.flatMap((format) => writeAs(format, moment, readAs(format, info.value)) ?? []))];
}

function unknownOrder(field: KnownField, value: string): Stop {
  return new Stop('broken', {
    expected: `${labelOf(field)} to take ${quote(value)}`,
    observed: 'the field could have the day and the month either way round',
    hint: 'Write the date as the field does, or give the suite a locale',
    notFiled: 'suite_mistake',
  });
}

async function typeAsWritten(
  driver: Driver,
  field: KnownField,
  { value, commits }: Input,
  isPicker: boolean,
): Promise<void> {
  await typeAndReadBack(driver, field, value, true);
  if (!isPicker) return commits || field.role !== 'combobox' ? leaveLater(driver, field, value) : undefined;
  return finishLater(driver, field, async (next) => {
    if (/keys|popup|nothing|away/.test(next)) return;
    await leavePicker(driver, field);
    await expectEffect(driver, expectationOf(driver, field, value));
    await expectValid(driver, field, value, next, commits);
  });
}

/** The first spelling has been typed. Each is tried with leaving the field, and then with Enter. */
async function commit(
  driver: Driver,
  field: KnownField,
  wanted: WantedDate,
  spellings: string[],
  isPicker: boolean,
): Promise<boolean> {
  const { frame, handle, info } = field;
  const isKept = async (): Promise<boolean> => {
    await settle(driver, 'action', true);
    await (isPicker ? leavePicker(driver, field) : leave(driver, field, true));
    return (await showsDate(driver, field, wanted)) === true;
  };
  for (const [at, text] of spellings.entries()) {
    if (at > 0) await typeText(driver, field, text, true);
    if (info.commitsOn === 'key' && !isPicker) await pressEnter(driver, field);
    const isLast = at === spellings.length - 1;
    if ((await isKept()) && (isLast || !(await ask(frame, 'isMarkedInvalid', handle)))) return true;
  }
  if (!info.listensToKeys) return false;
  await typeText(driver, field, spellings.at(wanted.format ? -1 : 0) as string, true);
  await pressEnter(driver, field);
  return isKept();
}

async function leavePicker(driver: Driver, field: KnownField): Promise<void> {
  const { frame, handle } = field;
  await ask(frame, 'findPopup', handle);
  if (!(await confirmPopup(driver, field))) await leave(driver, field);
  await closePopup(driver, field);
}
