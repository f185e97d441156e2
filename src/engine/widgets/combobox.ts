// A field that offers suggestions. Some keep any text, and others only an option that was chosen.

import type { Driver } from '../../browser/driver.ts';
import { ask } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { expectEffect } from '../actions/read-back.ts';
import { finishLater, leave } from './finishing.ts';
import { selectFromList } from './list.ts';
import { expectationOf, typeAndReadBack } from './typing.ts';
import type { Input, KnownField, Widget } from './widget.ts';

export const combobox: Widget = {
  fits: ({ role, info }) => role === 'combobox' || (info.maySuggest === true && /^(text|search)$/.test(info.type)),
  fill,
  select: selectFromList,
};

async function fill(driver: Driver, field: KnownField, { value, append, commits }: Input): Promise<void> {
  const text = append ? field.info.value + value : value;
  if (commits && text && (await ask(field.frame, 'takesSeveral', field.handle)))
    return selectFromList(driver, field, { values: [text], commits });
  await typeAndReadBack(driver, field, text);
  if (text === '' || (driver.effects.isCheckNext && !commits)) return;
  await finishLater(driver, field, async (next) => {
    if (!/end|check|field|control/.test(next)) return;
    const { frame, handle } = field;
    await settle(driver, 'presence', true);
    const isOffered = await ask(frame, 'offersOption', handle, text);
    if (!isOffered && !commits && next !== 'end') return;
    // Choosing a search box's suggestion would do more than the sentence says, so a text that stays is left alone.
    if (!(commits && isOffered)) await leave(driver, field);
    const expectation = expectationOf(driver, field, text);
    // This look also ends the watch on the typed text, which would hold back the click that opens the list again.
    const isDropped = (await ask(frame, 'readBack', handle, expectation.effect, undefined)) !== undefined;
    // Some lists open only at a click, and so have offered nothing yet.
    const isChosen = isOffered ? commits || isDropped : commits && isDropped && next !== 'check';
    await (isChosen ? selectFromList(driver, field, { values: [text] }) : expectEffect(driver, expectation));
  });
}
