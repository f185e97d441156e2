import type { Frame } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import type { Readout } from '../../browser/in-page/reading.ts';
import type { LabelledValue } from '../../browser/in-page/values.ts';
import type { Located, PageScan } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Target, TextOptions } from '../../language/types.ts';
import { isAmount } from '../../matching/amounts.ts';
import { fitOf, includesText } from '../../matching/match.ts';
import { showsText } from '../../matching/shown-text.ts';
import { clip, quote } from '../../shared/text.ts';
import { showsNativeDialog } from './absence.ts';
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

type ReadOptions = TextOptions & { wanted?: string[] };

/** What a place shows: a selector's elements, a field's value, a labelled value, or a part of the page. */
export async function textsOf(
  driver: Driver,
  target: Target,
  scan: PageScan,
  options?: ReadOptions,
): Promise<string[]> {
  return (await readPlace(driver, target, scan, options)).texts;
}

/** The lines of a place or of the page. Undefined if the place is missing. */
export async function linesOf(
  driver: Driver,
  target: Target | undefined,
  scan: PageScan,
): Promise<string[] | undefined> {
  if (!target) return (await pageText(scan)).split('\n');
  const places = await readMatches(driver, target, 'area', {});
  const texts = places.length > 0 ? places : await alsoMeant(driver, target, {});
  return texts.length > 0 ? texts.join('\n').split('\n') : undefined;
}

/** Like `textsOf`, with the labelled values among the texts. */
export async function readPlace(
  driver: Driver,
  target: Target,
  { frames }: PageScan,
  options: ReadOptions = {},
): Promise<{ texts: string[]; values: LabelledValue[] }> {
  const { isMessage, whole, wanted = [] } = options;
  const areas = [
    ...(await readMatches(driver, target, 'area', options)),
    ...(await alsoMeant(driver, target, options)),
  ];
  const fields = target.css ? [] : await readMatches(driver, target, 'field', options);
  const isField = target.readings.some(({ kind, noun }) => kind === 'field' || /drop|combo|select/.test(noun ?? ''));
  if (fields.length > 0 && (isField || isMessage || areas.length === 0)) return { texts: fields, values: [] };
  const labels = target.readings.flatMap(({ name, kind, scope, ordinal, selector, qualifiers }) =>
    name && !kind && !scope && !ordinal && !selector && !qualifiers ? [name] : [],
  );
  // The link "Cart 3" gives a count, and says nothing of what is in the cart.
  const inLinks = wanted.every(isAmount);
  const values = [
    ...(
      await Promise.all(frames.flatMap((frame) => labels.map((label) => ask(frame, 'labelled', label, inLinks))))
    ).flat(),
    ...(await valuesInTable(driver, target, inLinks)),
  ];
  const own = values.map(({ text }) => text);
  // The box around a label holds the values of other labels too.
  if (whole && wanted.length > 0 && inLinks && own.some((value) => /\d/.test(value))) return { texts: own, values };
  const isPaired = values.length > 0 && values.every((value) => value.isPaired);
  const others = isPaired
    ? [...values.map((value) => value.whole), ...(own.some(Boolean) && whole ? [] : fields)]
    : [...fields, ...areas];
  return { texts: [...new Set([...own, ...others])], values };
}

/** "The timeout in the Settings table", where each row is a label and its value. */
async function valuesInTable(driver: Driver, target: Target, inLinks: boolean): Promise<LabelledValue[]> {
  const { name, scope } =
    target.readings.find(
      ({ kind, ordinal, selector, qualifiers, scope }) =>
        !kind && !ordinal && !selector && !qualifiers && scope?.kind === 'table' && scope.relation === 'in',
    ) ?? {};
  if (!name || !scope) return [];
  const { elements } = await matchesOf(driver, { ...target, readings: [scope] }, 'area');
  return (await Promise.all(elements.map(({ frame, id }) => ask(frame, 'labelled', name, inLinks, id)))).flat();
}

async function readMatches(
  driver: Driver,
  target: Target,
  purpose: 'area' | 'field',
  { isMessage, whole, wanted = [] }: ReadOptions,
): Promise<string[]> {
  const kinds = target.readings.map(({ kind }) => kind);
  const isRecord = whole && wanted.length > 0 && (kinds.includes('row') || kinds.includes('item'));
  const contentOf = ({ text, apart, options, remarks, isSecret }: Readout): string => {
    if (isMessage && purpose === 'field') return remarks;
    if (isSecret) return '';
    // A dropdown shows its choice, and contains all its options.
    if (whole === false && options.length > 0) return options.join('\n');
    // The button "Mark as paid" does not show that an invoice is paid.
    const buttons = apart.buttons.filter((label) => wanted.some((one) => fitOf(one, label) !== undefined));
    return isRecord && apart.text ? [apart.text, ...buttons].join('\n') : text;
  };
  const { elements } = await matchesOf(driver, target, purpose);
  if (areDoubtful(elements) && !kinds.includes('row')) return [];
  const texts = (await readAll(elements)).map(contentOf);
  const framed = purpose === 'area' ? await Promise.all(elements.map(textsOfFrames)) : [];
  return texts.map((text, at) => [text, ...(framed[at] ?? [])].filter(Boolean).join('\n'));
}

/** What the frames in a place show, which its own document knows nothing of. */
async function textsOfFrames({ frame, id }: Located): Promise<string[]> {
  const read = async (child: Frame): Promise<string> => {
    const element = await child.frameElement();
    const isInside = await ask(frame, 'showsFrame', element, id).finally(() => element.dispose());
    return isInside ? ask(child, 'pageText', false) : '';
  };
  return Promise.all(frame.childFrames().map(read));
}

/** "The list" may be a table, "the dialog" one of the browser's own, and "the title" the tab's. */
async function alsoMeant(driver: Driver, target: Target, options: ReadOptions): Promise<string[]> {
  const isJust = (noun: RegExp): boolean =>
    target.readings.some((one) => noun.test(one.noun ?? '') && one.name === undefined && !one.scope && !one.ordinal);
  if (isJust(/^list$/)) return readMatches(driver, { ...target, readings: [{ kind: 'table' }] }, 'area', options);
  if (isJust(/^title$/)) return [await driver.tabs.current.title()].filter(Boolean);
  const isDialog = target.readings.some(({ kind, name }) => kind === 'dialog' && name === undefined);
  return isDialog && showsNativeDialog(driver, target) ? driver.dialogs.messagesSince(driver.stepActedAt) : [];
}

/** A text of the page for a failure. It is redacted before it is cut, since half a secret would not be recognised. */
export function excerptOf(driver: Driver, text: string): string {
  return quote(clip(driver.settings.redact(text).replaceAll('\n', ' '), EXCERPT));
}

/** Whether the text has the part: as whole words and numbers, or as any substring. */
export function hasText(text: string, part: string, whole: boolean | undefined): boolean {
  return whole ? showsText(text, part) : includesText(text, part);
}

export function placeInWords(target: Target | undefined): string {
  return target ? `in ${target.phrase}` : 'on the page';
}
