// The chips of a tag input or a multi-select.

import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { labelOf } from '../../matching/element-label.ts';
import { fitOf } from '../../matching/match.ts';
import { quote } from '../../shared/text.ts';
import { awaitEffect, describeHeld } from '../actions/read-back.ts';
import { pressEnter } from './finishing.ts';
import { clickPart } from './popup.ts';
import { type Field, unpack } from './widget.ts';

export async function hasTag({ frame, handle }: Field, value: string): Promise<boolean> {
  return (await askHandle(frame, 'removerOf', handle, value)).asElement() !== null;
}

export async function removeTag(driver: Driver, field: Field, value: string): Promise<void> {
  const { frame, handle } = field;
  const remover = (await askHandle(frame, 'removerOf', handle, value)).asElement();
  if (remover) await clickPart(driver, remover);
  await awaitEffect(driver, async () =>
    (await unlessGone(frame.page(), hasTag(field, value)))
      ? { expected: `${labelOf(field)} to give up ${quote(value)}`, observed: 'it is still there' }
      : undefined,
  );
}

/** Makes a tag of the text that has been typed. False if that could add something else. */
export async function createTag(driver: Driver, field: Field, value: string): Promise<boolean> {
  const { frame, handle } = field;
  const way = await unpack(await askHandle(frame, 'wayToCreate', handle, value));
  if (!way.handle) return false;
  await (way.isTyped ? pressEnter(driver, { ...field, handle: way.handle }) : clickPart(driver, way.handle));
  await awaitEffect(driver, async () => {
    const tags = await unlessGone(frame.page(), ask(frame, 'tagsOf', handle));
    if (!tags || tags.some((tag) => fitOf(value, tag) !== undefined)) return undefined;
    return {
      expected: `${labelOf(field)} to take ${quote(value)}`,
      observed: describeHeld(driver, tags.join(', '), value),
    };
  });
  return true;
}
