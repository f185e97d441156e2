import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import { named } from '../../language/target.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import { quote } from '../../shared/text.ts';
import { polls } from '../../shared/time.ts';
import { type Resolved, resolve } from '../locate/resolve.ts';
import type { Field } from './fill.ts';
import { fill, typeText } from './fill.ts';
import type { ElementHandler } from './handler.ts';
import { clickOption } from './option.ts';
import { clickOn } from './pointer.ts';
import { describeHeld, expectEffect } from './read-back.ts';

export const selectAction: ElementHandler<'select'> = {
  purpose: () => 'list',
  perform: (driver, element, { values, deselect }) => select(driver, element, values, deselect),
};

export async function select(driver: Driver, list: Field, values: string[], deselect = false): Promise<void> {
  const info = list.info ?? (await ask(list.frame, 'fieldInfoForTyping', list.handle));
  if (info.kind === 'native-list') return selectNative(driver, list, values, deselect);
  // "Pick 2031-03-09 as the date" names a field, though it is worded as a choice.
  if (info.kind === 'text' && /date|time|month|week|color|range|number/.test(info.type))
    return fill(driver, list, values.join(' '));
  for (const value of values) {
    await ask(list.frame, 'willOpen', list.handle, value);
    const findOption = (mayBeAbsent: boolean): Promise<Resolved | undefined> =>
      resolve(driver, [{ type: 'choose', target: { ...named(value), phrase: `the option ${quote(value)}` } }], {
        purposeOf: () => 'option',
        mayBeAbsent,
      });
    const isOpen = await list.handle.evaluate((element: Element) =>
      element.matches('[aria-expanded=true], [role=listbox]:not([aria-expanded])'),
    );
    if (!isOpen) await clickOn(driver, list);
    const canType = info.kind === 'text' && !info.readOnly && list.role !== 'button';
    // A native list of suggestions is outside the page. Typing the value is choosing it.
    if (canType && (await list.handle.getAttribute('list'))) {
      await fill(driver, { ...list, info }, value);
      continue;
    }
    if (canType) await typeText(driver, list, info, value);
    let option = await findOption(true);
    if (!option && !canType) await searchInList(driver, list, value);
    option ??= (await findOption(false)) as Resolved;

    const togglesOnClick = await option.handle.evaluate((element: Element) =>
      element.matches('[aria-multiselectable=true] *, [type=checkbox], [role*=checkbox]'),
    );
    if (!(togglesOnClick || deselect) || option.checked !== !deselect)
      await clickOption(driver, list, option, deselect);
  }
}

/** A long list shows only some of its options, and a field to search the rest. */
async function searchInList(driver: Driver, { frame }: Field, value: string): Promise<void> {
  if (await ask(frame, 'focusIsInSearchOfList')) await driver.act(() => frame.page().keyboard.type(value));
}

async function selectNative(driver: Driver, list: Field, values: string[], deselect: boolean): Promise<void> {
  const handle = list.handle as ElementHandle<HTMLSelectElement>;
  const timeout = driver.settings.timeoutMs;
  // The options may still be on their way, as a country's regions are.
  for await (const isLast of polls(timeout)) {
    const { found, labels, chosen, multiple, isConnected } = await ask(list.frame, 'optionsOf', handle, values);
    if (!isConnected) throw new Error('Element is not attached to the DOM');
    const indexes = found.flat();
    if (
      found.every((some) => some.length === 1) &&
      indexes.every((index) => labels[index] !== '' || values[0] === '')
    ) {
      if (!multiple && (indexes.length > 1 || deselect))
        throw broken(`${labelOf(list)} to allow that`, 'it holds exactly one choice');
      const all = deselect
        ? chosen.filter((index) => !indexes.includes(index))
        : [...new Set([...(multiple ? chosen : []), ...indexes])];
      await driver.act(() =>
        handle.selectOption(
          all.map((index) => ({ index })),
          { timeout },
        ),
      );
      return expectEffect(driver, {
        control: list,
        effect: { kind: 'selected', labels: labels.filter((_, index) => all.includes(index)) },
        missFor: (held) => ({
          expected: `${labelOf(list)} to keep that choice`,
          observed: describeHeld(driver, held, values.join(' ')),
        }),
      });
    }
    if (!isLast) continue;
    const wanted = values[found.findIndex((some) => some.length !== 1)] ?? values[0] ?? '';
    const nearest = labels
      .filter(Boolean)
      .sort((a, b) => similarity(wanted, b) - similarity(wanted, a))
      .slice(0, 5);
    const problem = found.some((some) => some.length > 1)
      ? 'several options fit'
      : indexes.length === found.length
        ? 'that option is disabled'
        : 'it has no such option';
    throw broken(
      `the option ${quote(wanted)} in ${labelOf(list)}`,
      `${problem}. Nearest: ${nearest.map(quote).join(', ')}`,
    );
  }
}
