import type { Driver } from '../../browser/driver.ts';
import type { Readout } from '../../browser/in-page/reading.ts';
import type { PageScan } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Target, TextOptions } from '../../language/types.ts';
import { isAmount } from '../../matching/amounts.ts';
import { fitOf, includesText } from '../../matching/match.ts';
import { showsText } from '../../matching/shown-text.ts';
import { areDoubtful, matchesOf, readAll } from './elements.ts';

/** The most characters of a page that a failure quotes. */
export const EXCERPT = 200;

export async function pageText({ frames }: PageScan, withoutControls = false): Promise<string> {
  return (await Promise.all(frames.map((frame) => ask(frame, 'pageText', withoutControls)))).join('\n');
}

export async function noticesOf(driver: Driver, { frames }: PageScan): Promise<string[]> {
  const since = driver.stepActedAt;
  const shown = await Promise.all(frames.map((frame) => ask(frame, 'notices', since)));
  return [...shown.flat(), ...driver.dialogs.messagesSince(since)];
}

/** What a place shows: a selector's elements, a field's value, a labelled value, or a part of the page. */
export async function textsOf(
  driver: Driver,
  target: Target,
  { frames }: PageScan,
  { isMessage, whole, wanted = [] }: TextOptions & { wanted?: string[] } = {},
): Promise<string[]> {
  const isRecord = whole && wanted.length > 0 && target.readings.some(({ kind }) => kind === 'row' || kind === 'item');
  // The button "Mark as paid" does not show that an invoice is paid.
  const recordText = ({ text, apart }: Readout): string =>
    isRecord && apart.text
      ? [apart.text, ...apart.buttons.filter((label) => wanted.some((one) => fitOf(one, label) !== undefined))].join(
          '\n',
        )
      : text;
  // A dropdown shows its choice, and contains all its options.
  const contentOf = (one: Readout): string =>
    whole === false && one.options.length > 0 ? one.options.join('\n') : recordText(one);
  const read = async (purpose: 'area' | 'field'): Promise<string[]> => {
    const { elements } = await matchesOf(driver, target, purpose);
    const readouts =
      areDoubtful(elements) && !target.readings.some(({ kind }) => kind === 'row') ? [] : await readAll(elements);
    return readouts.map((one) => (isMessage && purpose === 'field' ? one.remarks : one.isSecret ? '' : contentOf(one)));
  };
  const [areas, fields] = [await read('area'), target.css ? [] : await read('field')];
  const isField = target.readings.some(({ kind }) => kind === 'field');
  if (fields.length > 0 && (isField || isMessage || areas.length === 0)) return fields;
  const labels = target.readings.flatMap(({ name, kind, scope, ordinal, selector, qualifiers }) =>
    name && !kind && !scope && !ordinal && !selector && !qualifiers ? [name] : [],
  );
  // The link "Cart 3" gives a count, and says nothing of what is in the cart.
  const inLinks = wanted.every(isAmount);
  const values = (
    await Promise.all(frames.flatMap((frame) => labels.map((label) => ask(frame, 'valuesLabelled', label, inLinks))))
  ).flat();
  // The box around "Total" holds other numbers too.
  if (whole && wanted.length > 0 && inLinks && values.some((value) => /\d/.test(value))) return values;
  return [...new Set([...values, ...fields, ...areas])];
}

/** Whether the text has the part: as whole words and numbers, or as any substring. */
export function hasText(text: string, part: string, whole: boolean | undefined): boolean {
  return whole ? showsText(text, part) : includesText(text, part);
}

export function placeInWords(target: Target | undefined): string {
  return target ? `in ${target.phrase}` : 'on the page';
}
