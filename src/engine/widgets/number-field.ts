// A field for a number, which often takes what was typed only when it is left, or at Enter.

import type { Driver } from '../../browser/driver.ts';
import { ask } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { holdsTyped } from '../../matching/typed-value.ts';
import { expectEffect } from '../actions/read-back.ts';
import { expectValid, finishLater, leave, leaveLater, pressEnter } from './finishing.ts';
import { selectFromList } from './list.ts';
import { expectationOf, typeAndReadBack, typeText } from './typing.ts';
import type { Input, KnownField, Widget } from './widget.ts';

const NUMBER = /^[-\p{Sc}]{0,2} ?[\d.,]*\d ?[%\p{Sc}]?$/u;

export const numberField: Widget = {
  fits: ({ info }, value) =>
    info.type === 'number' ||
    (/^(text|tel)$/.test(info.type) &&
      NUMBER.test(value) &&
      (info.isNumeric || info.commitsOn !== undefined || /\d/.test(info.value))),
  fill,
  // A text field that shows a number may also open a list of them.
  select: (driver, field, choice) =>
    field.info.isNumeric
      ? fill(driver, field, { value: choice.values.join(), commits: true })
      : selectFromList(driver, field, choice),
};

async function fill(driver: Driver, field: KnownField, { value, append, commits }: Input): Promise<void> {
  const { frame, handle, info } = field;
  const text = append ? info.value + value : value;
  await typeAndReadBack(driver, field, text);
  const isPlain = info.type === 'number' && !info.commitsOn && !info.listensToKeys;
  const mayNeedEnter = commits || (info.commitsOn === 'blur' && info.listensToKeys);
  if (isPlain || !mayNeedEnter) return leaveLater(driver, field, text, commits);
  await finishLater(driver, field, async (next) => {
    if (/keys|popup|nothing|away/.test(next)) return;
    // A timer that the typing has set may yet take the number back.
    await settle(driver, 'action', true);
    if (info.commitsOn === 'key') await pressEnter(driver, field);
    await leave(driver, field, true);
    const held = await ask(frame, 'fieldValue', handle);
    if (held === info.value && !holdsTyped({ value: text, before: '', style: 'text' }, held) && info.listensToKeys) {
      await typeText(driver, field, text);
      await pressEnter(driver, field);
      await leave(driver, field, true);
    }
    await expectEffect(driver, expectationOf(driver, field, text));
    if (commits) await expectValid(driver, field, text, next);
  });
}
