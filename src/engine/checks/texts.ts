import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Target } from '../../language/types.ts';
import { matchesOf, readAll } from './elements.ts';

/** The most characters of a page that a failure quotes. */
export const EXCERPT = 200;

export async function pageText({ frames }: PageScan): Promise<string> {
  return (await Promise.all(frames.map((frame) => ask(frame, 'pageText')))).join('\n');
}

export async function noticesOf(driver: Driver, { frames }: PageScan): Promise<string[]> {
  const since = driver.stepActedAt;
  const shown = await Promise.all(frames.map((frame) => ask(frame, 'notices', since)));
  return [...shown.flat(), ...driver.dialogs.messagesSince(since)];
}

/** What a place shows: a selector's elements, a field's value, a labelled value, or a part of the page. */
export async function textsOf(driver: Driver, target: Target, { frames }: PageScan): Promise<string[]> {
  const read = async (purpose: 'area' | 'field'): Promise<string[]> => {
    const { elements } = await matchesOf(driver, target, purpose);
    return (await readAll(elements)).map(({ text, isSecret }) => (isSecret ? '' : text));
  };
  const [areas, fields] = [await read('area'), target.css ? [] : await read('field')];
  const isField = target.readings.some(({ kind }) => kind === 'field');
  if (fields.length > 0 && (isField || areas.length === 0)) return fields;
  const labels = target.readings.flatMap(({ name, kind, scope, ordinal }) =>
    name && !kind && !scope && !ordinal ? [name] : [],
  );
  const values = (
    await Promise.all(frames.flatMap((frame) => labels.map((label) => ask(frame, 'valuesLabelled', label))))
  ).flat();
  return [...new Set([...values, ...fields, ...areas])];
}

export function placeInWords(target: Target | undefined): string {
  return target ? `in ${target.phrase}` : 'on the page';
}
