import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { pollsOnPage, settle } from '../../browser/waiting.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import { quote } from '../../shared/text.ts';
import { describeHeld, expectEffect } from '../actions/read-back.ts';
import { selectFromList } from './list.ts';
import type { Choice, Field, KnownField, Widget } from './widget.ts';

export const nativeList: Widget = {
  fits: ({ info }) => info.kind === 'native-list',
  fill: (driver, list, { value }) => select(driver, list, { values: [value] }),
  select,
};

/** Not every widget follows the native list that it hides. One that does not is then worked itself. */
async function select(driver: Driver, list: KnownField, choice: Choice): Promise<void> {
  const { frame, handle, info } = list;
  const before = info.isReplaced ? await ask(frame, 'textOfStandIn', handle) : undefined;
  await selectNative(driver, list, choice);
  if (before === undefined) return;
  await settle(driver, 'action', true);
  const drawn = await unlessGone(frame.page(), askHandle(frame, 'standInLeftBehind', handle, before, info.value));
  const input = drawn?.asElement();
  if (!input) return;
  await driver.effects.endWatches();
  await selectFromList(
    driver,
    { ...list, handle: input, role: 'combobox', info: await ask(frame, 'fieldInfoForTyping', input) },
    choice,
  );
}

async function selectNative(driver: Driver, list: Field, { values, deselect }: Choice): Promise<void> {
  const handle = list.handle as ElementHandle<HTMLSelectElement>;
  const timeout = driver.settings.timeoutMs;
  // The options may still be on their way, as a country's regions are.
  for await (const isLast of pollsOnPage(driver)) {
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
