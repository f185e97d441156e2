// Radio buttons, checkboxes or a segmented control, named by the label of the whole group.

import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { labelOf } from '../../matching/element-label.ts';
import { fitOf } from '../../matching/match.ts';
import { clickOn } from '../actions/pointer.ts';
import { awaitEffect, describeHeld } from '../actions/read-back.ts';
import { toggle } from '../actions/toggle.ts';
import type { Resolved } from '../locate/resolve.ts';
import { findOption, partsOf } from './list.ts';
import type { Choice, KnownField, Widget } from './widget.ts';

export const choiceGroup: Widget = {
  fits: ({ info }) => info.kind === 'choice-group',
  fill: (driver, group, { value }) => select(driver, group, { values: [value] }),
  select,
};

async function select(driver: Driver, group: KnownField, { values, deselect = false }: Choice): Promise<void> {
  const { frame, handle } = group;
  for (const value of values) {
    await ask(frame, 'willOpen', handle, value);
    const mayBeSeveral = partsOf(value).length > 1 && (await handle.$('[type=checkbox], [role=checkbox]')) !== null;
    const option = await findOption(driver, value, mayBeSeveral);
    if (!option) await select(driver, group, { values: partsOf(value), deselect });
    else if (option.checked === undefined) await press(driver, group, option, !deselect);
    else await toggle(driver, option, !deselect);
  }
}

/** For a button that shows its state only by its class. */
async function press(driver: Driver, group: KnownField, option: Resolved, on: boolean): Promise<void> {
  const { frame, handle } = group;
  const chosen = (): Promise<string[] | undefined> => unlessGone(frame.page(), ask(frame, 'chosenIn', handle));
  const isDone = (names: string[]): boolean => names.some((name) => fitOf(option.name, name) !== undefined) === on;
  if (isDone((await chosen()) ?? [])) return;
  await clickOn(driver, option);
  await awaitEffect(driver, async () => {
    const names = await chosen();
    if (!names || isDone(names)) return undefined;
    const expected = `${labelOf(group)} to ${on ? 'take' : 'give up'} ${labelOf(option)}`;
    return { expected, observed: describeHeld(driver, names.join(', '), option.name) };
  });
}
