// A date or a time in a text field or behind a button, which may have a picker and a format of its own.

import type { Driver } from '../../browser/driver.ts';
import type { DateField } from '../../browser/in-page/widgets/date-field.ts';
import { Stop } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import {
  type Format,
  formatInPrompt,
  formatOfLocale,
  formatsOfSample,
  momentsOf,
  readAs,
  writeAs,
} from '../../matching/date-formats.ts';
import { labelOf } from '../../matching/element-label.ts';
import { quote } from '../../shared/text.ts';
import { expectEffect, fallShort } from '../actions/read-back.ts';
import { openPicker } from './calendar.ts';
import { finishLater, leave, leaveLater, pressEnter } from './finishing.ts';
import { selectFromList } from './list.ts';
import { expectValid, localeOf, missOf, momentIn, pickAndReadBack, showsDate, type WantedDate } from './picked-date.ts';
import { closePopup, confirmPopup } from './popup.ts';
import { expectationOf, tryText, typeAndReadBack, typeText } from './typing.ts';
import type { Choice, Input, KnownField, Widget } from './widget.ts';

export const dateField: Widget = {
  fits: ({ info }, value) =>
    (info.kind === 'custom-list' || /^(text|tel|date|time|datetime-local)$/.test(info.type)) &&
    momentsOf(value, info.lang).length > 0,
  fill: (driver, field, input) =>
    takesTyping(field) ? type(driver, field, input) : choose(driver, field, { values: [input.value] }),
  select: choose,
};

function takesTyping({ info }: KnownField): boolean {
  return info.kind === 'text' && !info.readOnly;
}

/** A list may well offer dates or times, so what opens decides. */
async function choose(driver: Driver, field: KnownField, choice: Choice): Promise<void> {
  const { frame, handle } = field;
  const value = choice.values.join(', ');
  if (choice.deselect) return selectFromList(driver, field, choice);
  await ask(frame, 'willOpenCalendar', handle);
  const look = await ask(frame, 'dateFieldOf', handle);
  if (takesTyping(field) && look.isPicker) return type(driver, field, { value, commits: true });
  const [moment = ''] = momentsOf(value, field.info.lang);
  const isListed = !look.isPicker && !moment.includes('-') && field.role === 'combobox';
  if (isListed) return selectFromList(driver, field, choice);
  const isOpen = await ask(frame, 'willOpen', handle, value);
  const isList = isOpen && look.months.length === 0;
  if (!isList && (await openPicker(driver, field, moment))) {
    const { months } = await ask(frame, 'dateFieldOf', handle);
    return pickAndReadBack(driver, field, wantedIn(driver, field, value, formatsOf(field, { ...look, months })));
  }
  const isPlain =
    takesTyping(field) &&
    field.role !== 'combobox' &&
    (formatsOf(field, look).length > 0 || !(await ask(frame, 'offersOption', handle, value)));
  return isPlain ? type(driver, field, { value, commits: true }) : selectFromList(driver, field, choice, true);
}

/** More than one if the value that the field shows could have its day and month either way round. */
function formatsOf({ info }: KnownField, { prompt, months }: DateField): Format[] {
  const stated = formatInPrompt(prompt);
  if (stated) return [stated];
  const formats = formatsOfSample(info.value);
  // An open calendar shows the month of the field's date.
  const agreeing = formats.filter((format) => months[0] === readAs(format, info.value)?.slice(0, 7));
  return agreeing.length > 0 ? agreeing : formats;
}

function wantedIn(driver: Driver, field: KnownField, value: string, formats: Format[]): WantedDate {
  const format = formats.length === 1 ? formats[0] : undefined;
  // Someone who writes 04/05/2031 for a field of that shape writes what the field would show.
  const isAsShown = format !== undefined && /^[DM]{1,2}\W/.test(format) && momentsOf(value).length > 1;
  return { value, format, moments: [(isAsShown && readAs(format, value)) || momentIn(driver, field, value)] };
}

async function type(driver: Driver, field: KnownField, { value, commits }: Input): Promise<void> {
  const { frame, handle, info } = field;
  await ask(frame, 'willOpenCalendar', handle);
  await driver.act(() => handle.focus());
  await ask(frame, 'animationsEnded');
  const look = await ask(frame, 'dateFieldOf', handle);
  const formats = formatsOf(field, look);
  const isAmbiguous = momentsOf(value).length > 1 && !(formats.length === 1 && /^[DM]{1,2}\W/.test(formats[0] ?? ''));
  const hasOtherShape = formats.length > 0 && formats.every((format) => !/^[DM]{1,2}\W/.test(format));
  if ((!look.isPicker && formats.length === 0) || (isAmbiguous && !hasOtherShape)) {
    await typeAndReadBack(driver, field, value, true);
    if (look.isPicker) return finishAsTyped(driver, field, value, commits);
    return commits || field.role !== 'combobox' ? leaveLater(driver, field, value) : undefined;
  }
  const wanted = wantedIn(driver, field, value, formats);
  const [moment = ''] = wanted.moments;
  const local = formatOfLocale(localeOf(driver, field));
  const isLocal = (format: Format): number => Number(format[0] === local?.[0]);
  const guesses = formats.length > 0 ? formats.toSorted((a, b) => isLocal(b) - isLocal(a)) : [];
  const spell = (format: Format): string[] => [writeAs(format, moment, readAs(format, info.value)) ?? []].flat();
  const own = guesses.flatMap(spell);
  // A plain field gets what the sentence types, since the sentence may be a test of a wrong format.
  const [first = value, ...others] = new Set(
    own.length === 0
      ? [value, ...(local ? spell(local) : []), moment.replace('T', ' ')]
      : look.isPicker || commits
        ? own
        : [value, ...own],
  );
  // A picker's field that refuses a whole text has a mask of its own, which keys would lead to some other date.
  if (look.isPicker && !(await tryText(driver, field, first)) && (await openPicker(driver, field, moment)))
    return pickAndReadBack(driver, field, wanted);
  if (!look.isPicker || (await ask(frame, 'fieldValue', handle)) === info.value)
    await typeText(driver, field, first, true);
  if (first !== value) driver.notes.push("typed it in the field's own format");
  await finishLater(driver, field, async (next) => {
    if (/keys|popup|nothing/.test(next)) return expectEffect(driver, expectationOf(driver, field, first));
    if (next === 'away') return;
    const isKept = await commit(driver, field, wanted, [first, ...others], look.isPicker);
    // Only the calendar can show that a field of unknown format has understood the text.
    const isSure = isKept && (own.length === 1 || new Set(own).size === 1 || !moment.includes('-'));
    const isRefused = own.length > 0 && isKept && (await ask(frame, 'isMarkedInvalid', handle));
    if (!isSure && !isRefused && (look.isPicker || own.length > 1) && (await openPicker(driver, field, moment)))
      await pickAndReadBack(driver, field, wanted);
    else if (!isKept) return fallShort(driver, await missOf(driver, field, wanted));
    else if (!isSure && own.length > 1 && !local) throw unknownOrder(field, value);
    await closePopup(driver, field);
    await expectValid(driver, field, value, next, commits);
  });
}

function unknownOrder(field: KnownField, value: string): Stop {
  return new Stop('broken', {
    expected: `${labelOf(field)} to take ${quote(value)}`,
    observed: 'the field could have the day and the month either way round',
    hint: 'Write the date as the field does, or give the suite a locale',
    notFiled: 'suite_mistake',
  });
}

/** For a date that is typed just as it was written. */
function finishAsTyped(driver: Driver, field: KnownField, value: string, commits: boolean | undefined): Promise<void> {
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
