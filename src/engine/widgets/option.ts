import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { labelOf } from '../../matching/element-label.ts';
import { clickOn } from '../actions/pointer.ts';
import { awaitEffect, describeHeld, hasSentRequest } from '../actions/read-back.ts';
import type { Resolved } from '../locate/resolve.ts';
import type { Field } from './widget.ts';

/** Clicks an option of a list that the page draws itself, and waits until the list has taken the choice. */
export async function clickOption(
  driver: Driver,
  list: Field | undefined,
  option: Resolved,
  deselect = false,
): Promise<void> {
  const { frame, handle } = option;
  // A menu's item is a command, which leaves no choice to read.
  if (/menuitem|link/.test(option.role)) return clickOn(driver, option);
  await ask(frame, 'willChoose', handle, list?.frame === frame ? list.handle : handle, !deselect);
  await clickOn(driver, option);
  await awaitEffect(driver, async () => {
    const missed = await unlessGone(frame.page(), ask(frame, 'missedChoice'));
    if (!missed || (!missed.isCertain && hasSentRequest(driver))) return undefined;
    const { name } = option.action.target.readings[0] ?? {};
    return {
      expected: `${list ? labelOf(list) : 'the list'} to ${deselect ? 'give up' : 'take'} ${labelOf(option)}`,
      observed: `after a click on it, ${describeHeld(driver, missed.shown, name ?? option.name)}`,
    };
  });
}
