// Sets a date or a time with the popup that its field opens.

import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { ask, askHandle, isGone } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import type { Moment } from '../../matching/date-formats.ts';
import { polls } from '../../shared/time.ts';
import { clickPart, openPopup } from './popup.ts';
import { type Field, unpack } from './widget.ts';

/** A hundred years, month by month. */
const MOST_MOVES = 1200;
/** How long a calendar may take to show that a click has reached it. */
const TURNING_MS = 700;

export type Picked = 'picked' | 'was chosen' | 'not offered';

/** Opens the field's picker, with a click on the field or else on the button beside it. Says whether it is open. */
export async function openPicker(driver: Driver, field: Field, moment: Moment, input = field.handle): Promise<boolean> {
  const { frame, handle } = field;
  const isOpen = async (): Promise<boolean> =>
    moment.includes('-')
      ? (await ask(frame, 'calendarView', handle)) !== undefined
      : (await clockPartsOf(field, moment)).length > 0;
  const opens = async (): Promise<boolean> => {
    await settle(driver, 'action', true);
    await ask(frame, 'animationsEnded');
    return isOpen();
  };
  if (await opens()) return true;
  const opener = (await askHandle(frame, 'openerOf', handle)).asElement();
  if (!opener || field.info?.kind !== 'segments') {
    await openPopup(driver, { ...field, handle: input });
    if (await opens()) return true;
  }
  if (!opener || (await ask(frame, 'staysOpen', handle))) return false;
  await clickPart(driver, opener);
  return opens();
}

/** In the open picker. With `keepsChosen`, a day that is marked as chosen is not clicked, which might clear it. */
export async function pick(driver: Driver, field: Field, moment: Moment, keepsChosen: boolean): Promise<Picked> {
  const [date] = /^\d{4}-\d\d-\d\d/.exec(moment) ?? [];
  const [time] = /\d\d:.*/.exec(moment) ?? [];
  const picked = date ? await pickDay(driver, field, date, keepsChosen) : 'picked';
  return picked !== 'not offered' && time ? pickTime(driver, field, time) : picked;
}

async function pickDay(driver: Driver, field: Field, date: string, keepsChosen: boolean): Promise<Picked> {
  const { frame, handle } = field;
  const tried: string[] = [];
  const seen = new Map<string | undefined, number>();
  const ways = new Set<number>();
  let isStill = false;
  let heading: ElementHandle | undefined;
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const move = await unpack(await askHandle(frame, 'moveToDay', handle, date, tried));
    const { kind, handle: part, value, key, way } = move;
    if (way) ways.add(way);
    // While one month slides away and the next comes in, only turning on is safe. The old month may still be the one
    // that is read, so that can go too far. On the way back, each turn is waited for.
    if ((kind !== 'turn' || ways.size > 1) && !isStill) {
      await ask(frame, 'animationsEnded');
      isStill = true;
      continue;
    }
    if ((kind === 'none' || kind === 'not offered') && heading) {
      // The heading has opened a view that is not understood. A second click leads back to the days.
      await clickPart(driver, heading);
      [heading, isStill] = [undefined, false];
      continue;
    }
    heading = key === 'months' ? part : undefined;
    if (!part || kind === 'not offered') return 'not offered';
    // A calendar that opens on some other month than today's has understood the field's date, however it marks the day.
    const hasFollowed =
      seen.size === 0 && !date.startsWith(await frame.evaluate(() => new Date().toISOString().slice(0, 7)));
    if (keepsChosen && (kind === 'chosen day' || (kind === 'day' && hasFollowed))) return 'was chosen';
    if (kind === 'day' || kind === 'chosen day') {
      await clickPart(driver, part);
      await settle(driver, 'action', true);
      return 'picked';
    }
    const view = await ask(frame, 'calendarView', handle);
    seen.set(view, (seen.get(view) ?? 0) + 1);
    if ((seen.get(view) ?? 0) > 4) break;
    if (key) tried.push(key);
    // A view that is on its way out may take its parts with it.
    await operate(driver, part, value).catch((error: unknown) => {
      if (!isGone(error)) throw error;
    });
    for await (const _ of polls(TURNING_MS)) if ((await ask(frame, 'calendarView', handle)) !== view) break;
    if (kind !== 'turn') await ask(frame, 'animationsEnded');
    isStill = kind !== 'turn';
  }
  return 'not offered';
}

async function pickTime(driver: Driver, field: Field, time: string): Promise<Picked> {
  const { length } = await clockPartsOf(field, time);
  for (let at = 0; at < length; at++) {
    // Each choice may redraw the rest.
    const part = (await clockPartsOf(field, time))[at];
    if (part?.handle) await operate(driver, part.handle, part.value);
    if (part?.value) await part.handle?.evaluate((input: HTMLElement) => input.blur());
  }
  await settle(driver, 'action', true);
  return length > 0 ? 'picked' : 'not offered';
}

async function clockPartsOf(
  { frame, handle }: Field,
  time: string,
): Promise<{ handle?: ElementHandle; value?: string }[]> {
  const parts = await (await askHandle(frame, 'clockParts', handle, time)).getProperties();
  return Promise.all([...parts.values()].map((part) => unpack(part)));
}

async function operate(driver: Driver, part: ElementHandle, value: string | undefined): Promise<void> {
  if (value === undefined) return clickPart(driver, part);
  const options = { timeout: driver.settings.timeoutMs, force: true };
  const isList = await part.evaluate((element) => element instanceof HTMLSelectElement);
  await driver.act<unknown>(() => (isList ? part.selectOption(value, options) : part.fill(value, options)));
}
