// A list that the page draws itself: a select, a multi-select, an autocomplete or a tag input.

import type { Driver } from '../../browser/driver.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { named } from '../../language/target.ts';
import { firstPartOf } from '../../matching/match.ts';
import { quote } from '../../shared/text.ts';
import { type Resolved, resolve } from '../locate/resolve.ts';

import { finishLater } from './finishing.ts';
import { clickOption } from './option.ts';
import { closePopupLater, openPopup } from './popup.ts';
import { createTag, hasTag, removeTag } from './tags.ts';
import { typeAndReadBack, typeText } from './typing.ts';
import type { Choice, KnownField, Widget } from './widget.ts';

export const list: Widget = {
  fits: ({ info }) => info.kind === 'custom-list',
  fill: (driver, field, { value, commits }) => selectFromList(driver, field, { values: [value], maySearch: !commits }),
  select: selectFromList,
};

/** `isOpen` says that the list has been opened for the first value already. */
export async function selectFromList(driver: Driver, field: KnownField, choice: Choice, isOpen = false): Promise<void> {
  for (const value of choice.values) {
    await selectOne(driver, field, value, choice, isOpen);
    isOpen = false;
  }
}

export function findOption(driver: Driver, value: string, mayBeAbsent: boolean): Promise<Resolved | undefined> {
  const target = { ...named(value), phrase: `the option ${quote(value)}` };
  return resolve(driver, [{ type: 'choose', target }], { purposeOf: () => 'option', mayBeAbsent });
}

/** Unquoted, "Trinidad and Tobago" is one option and "Red and Blue" two. */
export function partsOf(value: string): string[] {
  return value.split(/\s*,\s*(?:and )?| and /);
}

async function selectOne(
  driver: Driver,
  field: KnownField,
  value: string,
  choice: Choice,
  wasOpened: boolean,
): Promise<void> {
  const { frame, handle, info } = field;
  const { deselect = false } = choice;
  closePopupLater(driver, field);
  if (await hasTag(field, value)) return deselect ? removeTag(driver, field, value) : undefined;
  if (!wasOpened && !(await ask(frame, 'willOpen', handle, value))) await openPopup(driver, field);
  const canType = info.kind === 'text' && !info.readOnly && field.role !== 'button';
  // A native list of suggestions is outside the page. Typing the value is choosing it.
  if (canType && (await handle.getAttribute('list'))) return typeAndReadBack(driver, field, value);
  if (canType) await typeText(driver, field, value);
  let option = await findOption(driver, value, true);
  if (!option && canType) option = await searchByFirstPart(driver, field, value);
  const takesSeveral = !option && (await ask(frame, 'takesSeveral', handle));
  const hasSearched = !option && !canType && (await searchInList(driver, field, value));
  if (hasSearched) option = await findOption(driver, value, true);
  if (!option && hasSearched && choice.maySearch)
    return finishLater(driver, field, async (next) => {
      if (!/popup|keys|check|unknown/.test(next)) await selectOne(driver, field, value, { values: [value] }, true);
    });
  if (!option && takesSeveral && partsOf(value).length > 1) {
    await searchInList(driver, field, '');
    return selectFromList(driver, field, { ...choice, values: partsOf(value) }, true);
  }
  if (!option && !deselect && (takesSeveral || choice.commits) && (await createTag(driver, field, value))) return;
  option ??= (await findOption(driver, value, false)) as Resolved;
  if (await ask(option.frame, 'isToggledTo', option.handle, option.frame === frame ? handle : option.handle, !deselect))
    return;
  await clickOption(driver, field, option, deselect);
}

/** "Ann Lee (Sales)" may be searched only by its name. If that finds nothing either, the field gets the whole value back. */
async function searchByFirstPart(driver: Driver, field: KnownField, value: string): Promise<Resolved | undefined> {
  const part = firstPartOf(value);
  if (!part || part === value.trim()) return undefined;
  await typeText(driver, field, part);
  const option = await findOption(driver, value, true);
  if (!option) await typeText(driver, field, value);
  return option;
}

/** A long list shows only some of its options, and a field to search the rest. */
async function searchInList(driver: Driver, { frame }: KnownField, text: string): Promise<boolean> {
  const search = (await askHandle(frame, 'searchFieldOfList')).asElement();
  if (!search) return false;
  await driver.act(async () => {
    await search.fill('', { timeout: driver.settings.timeoutMs });
    await frame.page().keyboard.type(text);
  });
  return true;
}
