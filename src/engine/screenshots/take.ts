// Takes the picture that a `screenshot` check compares.
import type { Frame, Locator } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { type Located, scanPage } from '../../browser/scan.ts';
import { coveredScreenshot } from '../../browser/screenshot.ts';
import { ask } from '../../browser/toolkit.ts';
import { isAtRest } from '../../browser/waiting.ts';
import type { CheckOf, Target } from '../../language/types.ts';
import { clip } from '../../shared/text.ts';
import { polls } from '../../shared/time.ts';
import { areDoubtful, type Matches, matchesOf } from '../checks/elements.ts';
import type { Observation } from '../checks/handler.ts';
import { MASK_COLOR, MOST_PIXELS } from './compare.ts';
import { mistake } from './mistake.ts';

const SUBJECT = 'data-tracewire-pictured';
const MASKED = 'data-tracewire-masked';
/** In pixels. Browsers cannot draw a taller picture in one piece. */
const TALLEST = 16_384;
const LEAST_TIMEOUT_MS = 5000;
/** Long enough for a frame to be drawn, after which the page learns what has come into view. */
const FRAME_MS = 40;

interface Area {
  fullPage: boolean;
  clip?: { x: number; y: number; width: number; height: number };
}

/** Ends leftover hover, and starts whatever the page loads only once it is scrolled to. */
export async function prepare(driver: Driver, { target }: CheckOf<'screenshot'>): Promise<void> {
  await untilAtRest(driver);
  if (driver.isHovering) return;
  const page = driver.tabs.current;
  // As after an action, the timers and requests that this starts are waited for.
  driver.traffic.actionStarts();
  try {
    // Only Chromium lets the pointer leave the window.
    const corner = page.context().browser()?.browserType().name() === 'chromium' ? -1 : 0;
    await page.mouse.move(corner, corner);
    const { height, windowHeight } = await ask(page.mainFrame(), 'pageExtent');
    if (target) {
      const area = await areaOf(driver, target);
      if ('clip' in area && area.fullPage && area.clip) await scrollThrough(driver, area.clip.y, area.clip.height);
    } else if (height > windowHeight) await scrollThrough(driver, 0, height);
  } finally {
    driver.traffic.actionEnded();
  }
  await untilAtRest(driver);
}

/** A spinner may be a lasting part of the page, so it is not waited for here. */
async function untilAtRest(driver: Driver): Promise<void> {
  for await (const _ of polls(driver.settings.timeoutMs)) {
    const scan = await scanPage(driver.tabs.current, []);
    if (scan && isAtRest(driver, { ...scan.state, busy: undefined }, 'absence')) return;
  }
}

async function scrollThrough({ tabs: { current: page } }: Driver, from: number, height: number): Promise<void> {
  const { windowHeight } = await ask(page.mainFrame(), 'pageExtent');
  for (let top = from; top < from + Math.min(height, TALLEST); top += windowHeight) {
    await ask(page.mainFrame(), 'scrollWindowTo', top);
    await page.waitForTimeout(FRAME_MS);
  }
  await ask(page.mainFrame(), 'scrollWindowTo', 0);
}

export async function restore(driver: Driver): Promise<void> {
  const scan = await scanPage(driver.tabs.current, []);
  await Promise.all((scan?.frames ?? []).map((frame) => ask(frame, 'restoreAfterPictures')));
}

/** A PNG, or why there is none yet. */
export async function takePicture(
  driver: Driver,
  { target, masks }: CheckOf<'screenshot'>,
): Promise<Buffer | Observation> {
  const page = driver.tabs.current;
  const frames = (await scanPage(page, []))?.frames ?? [];
  await Promise.all(frames.map((frame) => ask(frame, 'unmarkFound')));
  const loading = (await Promise.all(frames.map((frame) => ask(frame, 'stillLoading')))).find(Boolean);
  if (loading)
    return { holds: false, observed: `${clip(driver.settings.redact(loading), 200)} has not finished loading` };
  const area = await (target ? areaOf(driver, target) : wholePage(driver));
  if ('holds' in area) return area;
  const mask = markedIn(frames, `[${MASKED}]`);
  for (const one of masks) {
    const { elements, count } = await partsOf(driver, one);
    if (count === 0) return unclear(`the mask ${one.phrase} matches nothing`, 'Correct the mask, or remove it');
    if (count === elements.length) await mark(elements, MASKED);
    else if (one.css) mask.push(...markedIn(frames, `css=${one.css} >> visible=true`));
    else return unclear(`the mask ${one.phrase} matches ${count} elements`, 'Write it as CSS, or mask what holds them');
  }
  const png = await coveredScreenshot(page, driver.settings.redact, {
    ...area,
    mask,
    maskColor: MASK_COLOR,
    animations: 'disabled',
    caret: 'hide',
    scale: 'css',
    timeout: Math.max(LEAST_TIMEOUT_MS, driver.settings.timeoutMs),
  });
  return png ?? { holds: false, observed: 'the page kept reloading' };
}

/** Where the window is scrolled to decides where fixed elements are drawn. */
async function wholePage(driver: Driver): Promise<Area> {
  const frame = driver.tabs.current.mainFrame();
  if (!driver.isHovering) await ask(frame, 'scrollWindowTo', 0);
  const { height, windowWidth } = await ask(frame, 'pageExtent');
  refuseIfHuge(windowWidth, height);
  return { fullPage: true };
}

async function areaOf(driver: Driver, target: Target): Promise<Area | Observation> {
  const { elements, count } = await partsOf(driver, target);
  const [element] = elements;
  const missing = { holds: false, observed: `${target.phrase} is not on the page` };
  if (!element) return target.isProvisional ? unclear(missing.observed, "Quote its name, or use 'css=…'") : missing;
  if (count > 1) return unclear(`${count} elements match ${target.phrase}`, 'Say which one is meant');
  await mark(elements, SUBJECT);
  if (!driver.isHovering) await ask(element.frame, 'revealMarked', SUBJECT);
  const main = driver.tabs.current.mainFrame();
  const box = await boxOf(element.frame);
  if (!box) return missing;
  refuseIfHuge(box.width, box.height);
  const { windowWidth, windowHeight } = await ask(main, 'pageExtent');
  if (box.x >= 0 && box.y >= 0 && box.x + box.width <= windowWidth && box.y + box.height <= windowHeight)
    return { fullPage: false, clip: box };
  if (!driver.isHovering) await ask(main, 'scrollWindowTo', 0);
  const [{ x, y }, moved = box] = await Promise.all([ask(main, 'pageExtent'), boxOf(element.frame)]);
  return { fullPage: true, clip: { ...moved, x: moved.x + x, y: moved.y + y } };
}

/** A part of the page may be several elements, such as a heading and what follows it. */
async function boxOf(frame: Frame): Promise<Area['clip']> {
  const parts = await frame.locator(`[${SUBJECT}]`).all();
  const boxes = (await Promise.all(parts.map((part) => part.boundingBox()))).flatMap((box) =>
    box?.width && box.height ? box : [],
  );
  if (boxes.length === 0) return undefined;
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x: Math.round(x), y: Math.round(y), width: Math.ceil(width), height: Math.ceil(height) };
}

function refuseIfHuge(width: number, height: number): void {
  if (height <= TALLEST && width * height <= MOST_PIXELS) return;
  throw mistake(
    `it measures ${width}×${height} pixels, and the limits are a height of ${TALLEST} and ${MOST_PIXELS / 1e6} million pixels`,
    'Check a smaller part of the page',
  );
}

/** Words may name a part of the page, a field, or any other control or text. */
async function partsOf(driver: Driver, target: Target): Promise<Matches> {
  // "The date" may also be read as any field, and a mask would then cover one that has nothing to do with it.
  const isNamed = target.readings.some(({ name }) => name);
  const readings = target.readings.filter(({ kind, name }) => !isNamed || name || kind !== 'field');
  for (const purpose of ['area', 'field', 'thing'] as const) {
    const matches = await matchesOf(driver, { ...target, readings }, purpose);
    if (matches.count > 0 && !areDoubtful(matches.elements)) return matches;
  }
  return { elements: [], count: 0 };
}

async function mark(elements: Located[], attribute: string): Promise<void> {
  await Promise.all(elements.map(({ frame, id }) => ask(frame, 'markFound', [id], attribute)));
}

function markedIn(frames: Frame[], selector: string): Locator[] {
  return frames.map((frame) => frame.locator(selector));
}

/** It is not marked as unsure, since a model would then be asked, and a model has not seen the baseline. */
function unclear(observed: string, hint: string): Observation {
  return { holds: false, observed, hint, notFiled: 'suite_mistake' };
}
