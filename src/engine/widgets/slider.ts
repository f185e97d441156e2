// A native range, or a slider or stepper that the page draws itself.

import type { Driver } from '../../browser/driver.ts';
import { broken, Stop } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { endsOf } from '../../matching/date-formats.ts';
import { labelOf } from '../../matching/element-label.ts';
import { quote } from '../../shared/text.ts';
import { polls } from '../../shared/time.ts';
import { expectEffect } from '../actions/read-back.ts';
import { expectationOf } from './typing.ts';
import { elementsOf, type Input, type KnownField, type Widget } from './widget.ts';

const NUMBER = /^\p{Sc}?(-?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?)(?<=\d) ?[%\p{L}\p{Sc}°]*$/u;
/** How long a slider may take to show that it has moved. */
const MOVING_MS = 300;
/** With more key presses than this to go, a click on the track comes first. */
const MANY_STEPS = 150;

export const slider: Widget = {
  fits: ({ info }, value) =>
    info.kind === 'slider' || (info.kind === 'range' && endsOf(value).every((end) => NUMBER.test(end))),
  fill: (driver, field, input) => (field.info.kind === 'range' ? slideBoth : slide)(driver, field, input),
};

async function slideBoth(driver: Driver, range: KnownField, { value }: Input): Promise<void> {
  const thumbs = await elementsOf(askHandle(range.frame, 'endsIn', range.handle));
  const values = endsOf(value);
  if (values.length !== 2)
    throw broken(`${labelOf(range)} to take ${quote(value)}`, 'it has two ends', 'Write it like 20 to 80');
  // One thumb cannot pass the other.
  const startsLater = numberIn(range, values[0] as string) >= Number(endsOf(range.info.value)[1]);
  for (const at of startsLater ? [1, 0] : [0, 1]) {
    const handle = thumbs[at] ?? range.handle;
    const info = await ask(range.frame, 'fieldInfoForTyping', handle);
    if (info.kind !== 'slider') throw broken(`${labelOf(range)} to be a slider`, 'it has a field for each end');
    await slide(driver, { ...range, handle, info }, { value: values[at] as string });
  }
}

function numberIn(field: KnownField, value: string): number {
  const digits = NUMBER.exec(value.trim())?.[1];
  if (digits) return Number(digits.replaceAll(',', ''));
  const expected = `${labelOf(field)} to take ${quote(value)}`;
  throw new Stop('broken', {
    expected,
    observed: 'that is no value for a slider',
    hint: 'Write it like 50',
    notFiled: 'suite_mistake',
  });
}

async function slide(driver: Driver, field: KnownField, { value }: Input): Promise<void> {
  const { frame, handle } = field;
  const wanted = numberIn(field, value);
  const { min = -Infinity, max = Infinity } = await ask(frame, 'sliderState', handle);
  const reachable = Math.min(max, Math.max(min, wanted));
  if (reachable !== wanted && !driver.effects.isCheckNext)
    throw broken(`${labelOf(field)} to take ${quote(value)}`, `it goes from ${min} to ${max}`);
  if (field.info.type === 'range') await driver.act(() => setRange(driver, field, reachable));
  // A hidden range input may only mirror a thumb that takes the keys.
  if (!(await stepTo(driver, field, reachable))) await clickTowards(driver, field, reachable);
  await expectEffect(driver, expectationOf(driver, field, String(wanted)));
}

async function setRange(driver: Driver, field: KnownField, wanted: number): Promise<void> {
  const timeout = driver.settings.timeoutMs;
  // The input is often hidden behind a thumb. Playwright refuses a value that lies between two steps.
  await field.handle.fill(String(wanted), { timeout, force: true }).catch((error: unknown) => {
    if (!String(error).includes('Malformed value')) throw error;
    throw broken(`${labelOf(field)} to take ${wanted}`, 'that lies between two of its steps');
  });
  // A slider that draws its own thumb may keep a value only when a key or the pointer is released.
  // One step down leaves the last step to a real key.
  if (!(await field.handle.evaluate(isHiddenInput))) return;
  await field.frame.page().keyboard.press('ArrowLeft');
  await positionAfter(field, wanted);
}

function isHiddenInput(input: Element): boolean {
  return [input, input.parentElement ?? input]
    .map((element) => getComputedStyle(element))
    .some(({ clip, clipPath, opacity }) => clip !== 'auto' || clipPath !== 'none' || Number(opacity) < 0.05);
}

async function positionAfter({ frame, handle }: KnownField, before: number): Promise<number> {
  for await (const _ of polls(MOVING_MS)) {
    const { now } = await ask(frame, 'sliderState', handle);
    if (now !== before) return now;
  }
  return before;
}

/** ARIA requires that a slider moves with the arrow keys. False if this one does not. */
async function stepTo(driver: Driver, field: KnownField, wanted: number): Promise<boolean> {
  const { frame, handle } = field;
  let { now } = await ask(frame, 'sliderState', handle);
  let hasClicked = false;
  for (const [up, down] of [
    ['ArrowRight', 'ArrowLeft'],
    ['ArrowUp', 'ArrowDown'],
  ] as const) {
    let hasMoved = false;
    await ask(frame, 'focusSlider', handle);
    while (now !== wanted) {
      await driver.act(() => frame.page().keyboard.press(now < wanted ? up : down));
      const before = now;
      now = await positionAfter(field, before);
      if (!(Math.abs(wanted - now) < Math.abs(wanted - before))) {
        // It has passed a value that lies between two steps.
        hasMoved ||= (wanted - now) * (wanted - before) < 0;
        break;
      }
      hasMoved = true;
      if (hasClicked || Math.abs((wanted - now) / (now - before)) <= MANY_STEPS) continue;
      hasClicked = true;
      now = await clickTowards(driver, field, wanted, 1);
      await ask(frame, 'focusSlider', handle);
    }
    if (hasMoved || now === wanted) return true;
  }
  return false;
}

/** Clicks the track where the value should be, and corrects for what the track has at its ends. */
async function clickTowards(driver: Driver, field: KnownField, wanted: number, tries = 4): Promise<number> {
  const { frame, handle } = field;
  let { now, min, max } = await ask(frame, 'sliderState', handle);
  const track = (await askHandle(frame, 'trackOf', handle)).asElement();
  const box = await track?.boundingBox();
  if (!track || !box || min === undefined || max === undefined) return now;
  for (let [aim, left] = [wanted, tries]; left > 0 && now !== wanted; left--, aim += wanted - now) {
    const x = Math.min(box.width - 1, Math.max(1, (box.width * (aim - min)) / (max - min)));
    await driver.act(() => track.click({ position: { x, y: box.height / 2 }, force: true }));
    now = await positionAfter(field, now);
  }
  return now;
}
