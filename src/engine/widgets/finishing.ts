// Ends an input as a person would, by leaving its field or closing its popup, unless the next clause goes on with it.

import { ActedElements } from '../../browser/acted-elements.ts';
import type { Driver } from '../../browser/driver.ts';
import { scanPage, unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { isElementAction, type Option } from '../../language/types.ts';
import { bestMatches } from '../../matching/choose.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { Query } from '../../matching/types.ts';
import { quote } from '../../shared/text.ts';
import { expectEffect, fallShort } from '../actions/read-back.ts';
import { expectationOf } from './typing.ts';
import type { Field, KnownField } from './widget.ts';

/** Where the next clause acts, seen from the field that has just had its input. */
export type Next = 'end' | 'check' | 'keys' | 'popup' | 'nothing' | 'field' | 'control' | 'unknown' | 'away';

/** `finish` runs before the next clause. With a check next, it runs at once, so that the check decides. */
export async function finishLater(driver: Driver, field: Field, finish: (next: Next) => Promise<void>): Promise<void> {
  if (driver.effects.isCheckNext) return finish('check');
  defer(driver, field, async (options) => finish(await whatIsNext(field, options)));
}

/** Like `finishLater`, for a `finish` that needs to know no more than the type of what follows. */
export function defer(driver: Driver, { frame }: Field, finish: (next: Option[]) => Promise<void>): void {
  const { notes } = driver;
  driver.effects.defer(async (next) => {
    const current = { notes: driver.notes, elements: driver.elements };
    Object.assign(driver, { notes, elements: new ActedElements() });
    await unlessGone(frame.page(), finish(next)).finally(() => Object.assign(driver, current));
  });
}

export function goesOnWithKeys(next: Option[]): boolean {
  return next.some(({ type }) => /^(press|press-in|type)$/.test(type));
}

export async function whatIsNext({ frame, handle }: Field, next: Option[]): Promise<Next> {
  if (next.length === 0) return 'end';
  if (goesOnWithKeys(next)) return 'keys';
  const actions = next.filter(isElementAction);
  const checked = next.flatMap((one) =>
    one.type === 'check' && one.check.kind === 'element_state' ? one.check.target : [],
  );
  const isCheck = next.some(({ type }) => type === 'check');
  if (actions.length + checked.length === 0) return isCheck ? 'check' : 'away';
  const fills = actions.length > 0 && actions.every(({ type }) => type === 'fill' || type === 'select');
  const queries = [...actions.map(({ target }) => target), ...checked].flatMap(({ readings }) =>
    readings.map((reading): Query => ({ reading, purpose: fills ? 'field' : 'click' })),
  );
  const matches = bestMatches((await scanPage(frame.page(), queries))?.candidates ?? [], queries);
  // An open list has its field's name too.
  const ids = matches.filter((match) => match.frame === frame && match.identity.role !== 'listbox').map(({ id }) => id);
  if (ids.length > 0 && (await ask(frame, 'isAnyInPopup', handle, ids))) return 'popup';
  if (isCheck || fills) return isCheck ? 'check' : 'field';
  if (matches.length === 0) return 'unknown';
  // A click on a heading or into another field only leaves this one, as a test of its validation does.
  return matches.every(({ inert, role }) => inert || role === 'textbox') ? 'nothing' : 'control';
}

/** Leaves the field and lets the page react. With `thenReturn`, the field has the focus again afterwards. */
export async function leave(driver: Driver, { frame, handle }: Field, thenReturn = false): Promise<void> {
  if (await driver.act(() => ask(frame, 'leave', handle, thenReturn))) await settle(driver, 'action', true);
}

/** For a value that the field may take only when it is left. A click or more typing leaves it anyway. */
export async function leaveLater(driver: Driver, field: KnownField, value: string, mustBeValid = false): Promise<void> {
  const finish = async (next: Next): Promise<void> => {
    await unlessGone(field.frame.page(), leave(driver, field, true));
    await expectEffect(driver, expectationOf(driver, field, value));
    if (mustBeValid) await expectValid(driver, field, value, next);
  };
  if (driver.effects.isCheckNext) return finish('check');
  defer(driver, field, async (next) => {
    if (next.every(({ type }) => /^(select|hover|upload)$/.test(type)))
      await finish(next.length === 0 ? 'end' : 'field');
  });
}

/**
 * A field that keeps a date but marks it as invalid has not taken it. That is no fault if another field is set next, as
 * the end of a period is after its start, or if the date was only typed, for a form to refuse it.
 */
export async function expectValid(
  driver: Driver,
  field: KnownField,
  value: string,
  next: Next,
  commits = false,
): Promise<void> {
  if (next !== 'end' && next !== 'check' && !(commits && next === 'control')) return;
  if (await unlessGone(field.frame.page(), ask(field.frame, 'isMarkedInvalid', field.handle)))
    fallShort(driver, { expected: `${labelOf(field)} to take ${quote(value)}`, observed: 'it is marked as invalid' });
}

export async function pressEnter(driver: Driver, { frame, handle }: Field): Promise<void> {
  await ask(frame, 'keepEnterFromForm', handle);
  await driver.act(() => handle.press('Enter', { timeout: driver.settings.timeoutMs }));
  await settle(driver, 'action', true);
}
