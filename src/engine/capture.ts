import type { Driver } from '../browser/driver.ts';
import { type PageScan, scanPage, unlessGone } from '../browser/scan.ts';
import { ask } from '../browser/toolkit.ts';
import { isAtRest, pollsOnPage } from '../browser/waiting.ts';
import type { Target } from '../language/types.ts';
import type { WrittenCapture } from '../suite/schema.ts';
import { targetOfHint } from '../suite/selector-hint.ts';
import type { Values } from '../suite/values.ts';
import { matchesOf, readAll } from './checks/elements.ts';
import { pageText, textsOf } from './checks/texts.ts';

/** The part of a text that a capture's `matches` picks: its first group, or else the whole match. */
export function pick(text: string, pattern: string | undefined): string | undefined {
  if (!pattern) return text.trim() || undefined;
  const match = new RegExp(pattern).exec(text);
  return match?.[1] ?? match?.[0];
}

/** Reads a value off the page once it is at rest. Nothing, if there is none or there are several. */
async function captureFromPage(
  driver: Driver,
  from: Target | undefined,
  pattern: string | undefined,
): Promise<string | undefined> {
  for await (const isLast of pollsOnPage(driver)) {
    const page = driver.tabs.current;
    const scan = await scanPage(page, [], true);
    if (!scan || !(isLast || isAtRest(driver, scan.state, 'presence'))) continue;
    const texts = await unlessGone(page, sourcesOf(driver, from, Boolean(pattern), scan));
    if (!texts) continue;
    const values = new Set(texts.flatMap((text) => pick(text, pattern) ?? []));
    return values.size === 1 ? [...values][0] : undefined;
  }
  return undefined;
}

async function sourcesOf(
  driver: Driver,
  from: Target | undefined,
  hasPattern: boolean,
  scan: PageScan,
): Promise<string[]> {
  if (!from || /^the page$/i.test(from.phrase)) return hasPattern ? [await pageText(scan)] : [];
  if (/^(the )?(current |page )?(url|address)$/i.test(from.phrase)) return [driver.tabs.current.url()];
  const labels = from.readings.flatMap(({ name, scope }) => (name && !scope ? [name] : []));
  for (const label of labels) {
    const values = (await Promise.all(scan.frames.map((frame) => ask(frame, 'valuesLabelled', label)))).flat();
    if (values.length > 0) return values;
  }
  if (hasPattern) return textsOf(driver, from, scan);
  // Without a pattern, only an element that is itself the value will do: a selector's, or "the heading".
  const unnamed = { ...from, readings: from.readings.filter(({ name }) => name === undefined) };
  return (await readAll((await matchesOf(driver, unnamed, 'area')).elements)).map(({ text }) => text);
}

export async function capture(driver: Driver, captures: WrittenCapture[], values: Values): Promise<void> {
  for (const { name, from, matches } of captures) {
    const value = await driver.watchdog.guard(
      captureFromPage(driver, from ? targetOfHint(from, values.show) : undefined, matches),
    );
    values.set(name, value);
    if (value === undefined) driver.notes.push(`found no single value to capture as \${${name}}`);
  }
}
