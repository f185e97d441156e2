import type { ElementHandle } from 'playwright-core';
import { describeElement, likeness } from '../../ground/explain.ts';
import { type Resolved, resolve } from '../../ground/resolve.ts';
import { named } from '../../steps/target.ts';
import { quote } from '../../text.ts';
import type { Stage } from '../stage.ts';
import { broken } from '../stop.ts';
import { polls } from '../time.ts';
import { ask } from '../toolkit.ts';
import { click, clickOn, toggle } from './pointer.ts';
import { type Field, fill, typeText } from './typing.ts';

export async function select(stage: Stage, list: Field, values: string[], deselect = false): Promise<void> {
  const facts = list.facts ?? (await ask(list.frame, 'factsForTyping', list.handle));
  if (facts.kind === 'native-list') return selectNative(stage, list, values, deselect);
  // "Pick 2031-03-09 as the date" speaks of a field as of a list.
  if (facts.kind === 'text' && /date|time|month|week|color|range|number/.test(facts.type))
    return fill(stage, list, values.join(' '));
  for (const value of values) {
    await ask(list.frame, 'willOpen', list.handle, value);
    const findOption = (mayBeAbsent: boolean): Promise<Resolved | undefined> =>
      resolve(stage, [{ type: 'choose', target: { ...named(value), phrase: `the option ${quote(value)}` } }], {
        purpose: 'option',
        mayBeAbsent,
      });
    const isOpen = await list.handle.evaluate((element: Element) =>
      element.matches('[aria-expanded=true], [role=listbox]:not([aria-expanded])'),
    );
    if (!isOpen) await clickOn(stage, list);
    const canType = facts.kind === 'text' && !facts.readOnly && list.role !== 'button';
    if (canType) await stage.act(() => typeText(stage, list, facts, value));
    // A native list of suggestions is outside the page. Typing the value is choosing it.
    if (canType && (await list.handle.getAttribute('list'))) continue;
    let option = await findOption(true);
    if (!option && !canType) await searchInList(stage, list, value);
    option ??= (await findOption(false)) as Resolved;

    const togglesOnClick = await option.handle.evaluate((element: Element) =>
      element.matches('[aria-multiselectable=true] *, [type=checkbox], [role*=checkbox]'),
    );
    if (!(togglesOnClick || deselect) || option.checked !== !deselect) await clickOn(stage, option);
  }
}

/** A long list shows only some of its options, and a field to search the rest. */
async function searchInList(stage: Stage, { frame }: Field, value: string): Promise<void> {
  if (await ask(frame, 'focusIsInSearchOfList')) await stage.act(() => frame.page().keyboard.type(value));
}

async function selectNative(stage: Stage, list: Field, values: string[], deselect: boolean): Promise<void> {
  const handle = list.handle as ElementHandle<HTMLSelectElement>;
  const timeout = stage.settings.timeoutMs;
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
        throw broken(`${describeElement(list)} to allow that`, 'it holds exactly one choice');
      const all = deselect
        ? chosen.filter((index) => !indexes.includes(index))
        : [...new Set([...(multiple ? chosen : []), ...indexes])];
      await stage.act(() =>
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
      .sort((a, b) => likeness(wanted, b) - likeness(wanted, a))
      .slice(0, 5);
    const trouble = found.some((some) => some.length > 1)
      ? 'several options fit'
      : indexes.length === found.length
        ? 'that option is disabled'
        : 'it has no such option';
    throw broken(
      `the option ${quote(wanted)} in ${describeElement(list)}`,
      `${trouble}. Nearest: ${nearest.map(quote).join(', ')}`,
    );
  }
}

/** "Choose X", where X may be a radio button, a checkbox, a list's option or anything to click. */
export async function chooseElement(stage: Stage, element: Resolved): Promise<void> {
  if (element.role === 'checkbox' || element.role === 'radio') return toggle(stage, element, true);
  const list =
    element.role === 'option'
      ? (await element.handle.evaluateHandle((option: Element) => option.closest('select'))).asElement()
      : null;
  if (!list) return click(stage, element, {});
  return select(stage, { ...element, handle: list, role: 'select', facts: undefined }, [element.name]);
}
