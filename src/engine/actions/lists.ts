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
import { click, clickOn, toggle } from './pointer.ts';
import { type Field, fill, typeText } from './typing.ts';

export async function select(driver: Driver, list: Field, values: string[], deselect = false): Promise<void> {
  const facts = list.facts ?? (await ask(list.frame, 'factsForTyping', list.handle));
  if (facts.kind === 'native-list') return selectNative(driver, list, values, deselect);
  // "Pick 2031-03-09 as the date" speaks of a field as of a list.
  if (facts.kind === 'text' && /date|time|month|week|color|range|number/.test(facts.type))
    return fill(driver, list, values.join(' '));
  for (const value of values) {
    await ask(list.frame, 'willOpen', list.handle, value);
    const findOption = (mayBeAbsent: boolean): Promise<Resolved | undefined> =>
      resolve(driver, [{ type: 'choose', target: { ...named(value), phrase: `the option ${quote(value)}` } }], {
        purpose: 'option',
        mayBeAbsent,
      });
    const isOpen = await list.handle.evaluate((element: Element) =>
      element.matches('[aria-expanded=true], [role=listbox]:not([aria-expanded])'),
    );
    if (!isOpen) await clickOn(driver, list);
    const canType = facts.kind === 'text' && !facts.readOnly && list.role !== 'button';
    if (canType) await driver.act(() => typeText(driver, list, facts, value));
    // A native list of suggestions is outside the page. Typing the value is choosing it.
    if (canType && (await list.handle.getAttribute('list'))) continue;
    let option = await findOption(true);
    if (!option && !canType) await searchInList(driver, list, value);
    option ??= (await findOption(false)) as Resolved;

    const togglesOnClick = await option.handle.evaluate((element: Element) =>
      element.matches('[aria-multiselectable=true] *, [type=checkbox], [role*=checkbox]'),
    );
    if (!(togglesOnClick || deselect) || option.checked !== !deselect) await clickOn(driver, option);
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
      return;
    }
    if (!isLast) continue;
    const wanted = values[found.findIndex((some) => some.length !== 1)] ?? values[0] ?? '';
    const nearest = labels
      .filter(Boolean)
      .sort((a, b) => similarity(wanted, b) - similarity(wanted, a))
      .slice(0, 5);
    const trouble = found.some((some) => some.length > 1)
      ? 'several options fit'
      : indexes.length === found.length
        ? 'that option is disabled'
        : 'it has no such option';
    throw broken(
      `the option ${quote(wanted)} in ${labelOf(list)}`,
      `${trouble}. Nearest: ${nearest.map(quote).join(', ')}`,
    );
  }
}

/** "Choose X", where X may be a radio button, a checkbox, a list's option or anything to click. */
export async function chooseElement(driver: Driver, element: Resolved): Promise<void> {
  if (element.role === 'checkbox' || element.role === 'radio') return toggle(driver, element, true);
  const list =
    element.role === 'option'
      ? (await element.handle.evaluateHandle((option: Element) => option.closest('select'))).asElement()
      : null;
  if (!list) return click(driver, element, {});
  return select(driver, { ...element, handle: list, role: 'select', facts: undefined }, [element.name]);
}
