// The elements among which a model chooses, and the one that it points at in a screenshot.

import type { ElementHandle, Frame } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import type { Details } from '../../browser/in-page/list-details.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import type { Scope } from '../../language/types.ts';
import type { Description } from '../../matching/description.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import type { Purpose } from '../../matching/types.ts';
import type { Chosen } from '../../matching/unasked.ts';
import { secretKindOfLogField } from '../../shared/secret-names.ts';
import { quote } from '../../shared/text.ts';
import { unlessSlow } from '../../shared/time.ts';
import { type ListedControl, listControls } from '../locate/controls.ts';

/** Icon fonts draw their pictures for the characters of Unicode's private use areas. */
export const GLYPHS = /\p{Co}/gu;

export interface Choosable extends ListedControl {
  details?: Details;
  /** Where the model pointed, if the element is a picture whose parts have no elements of their own. */
  at?: [number, number];
}

export interface Listing {
  purpose: Purpose;
  scopes: (Scope | undefined)[];
  generalise: <T>(data: T) => T;
}

/** Controls first, then tags, shapes, pictures and texts. Elements built like `remembered` are listed in any case. */
export async function listChoices(driver: Driver, listing: Listing, remembered?: Description): Promise<Choosable[]> {
  const page = driver.tabs.current;
  if (remembered) await Promise.all(page.frames().map((frame) => pin(frame, remembered)));
  const elements: Choosable[] = await listControls(driver, listing.purpose, listing.scopes, listing.generalise, 'wide');
  for (const frame of new Set(elements.map((element) => element.frame))) {
    const own = elements.filter((element) => element.frame === frame);
    const idsOf = (some: Choosable[]): number[] => some.map(({ id }) => id);
    const listed = own.map((element) => ({
      id: element.id,
      namesakes: idsOf(own.filter((other) => areNamesakes(element, other))),
      peers: idsOf(peersOf(element, own)),
    }));
    const details = await unlessGone(page, ask(frame, 'detailsOf', listed));
    for (const [index, element] of own.entries()) element.details = details && listing.generalise(details[index]);
  }
  return elements;
}

/** A frame that never loads must not hold the step up. */
async function pin(frame: Frame, like: Description): Promise<void> {
  await unlessSlow(1000, unlessGone(frame.page(), ask(frame, 'pinLike', like)));
}

function areNamesakes({ description: a }: Choosable, { description: b }: Choosable): boolean {
  return a !== b && a.role === b.role && a.name === b.name && (a.name !== undefined || a.classes === b.classes);
}

/** The others of its sort: those that have its name, or the same tags around them. */
export function peersOf(element: Choosable, all: Choosable[]): Choosable[] {
  const { role, path } = element.description;
  return all.filter(
    (other) =>
      other !== element &&
      other.frame === element.frame &&
      (areNamesakes(element, other) || (other.description.role === role && other.description.path === path)),
  );
}

/** The element at a point of the screenshot, and the list that now holds it. */
export async function pointAt(
  driver: Driver,
  listing: Listing,
  point: { x: number; y: number },
): Promise<{ element: Choosable; elements: Choosable[] } | undefined> {
  const page = driver.tabs.current;
  const hit = await unlessGone(page, elementAt(page.mainFrame(), point.x, point.y));
  if (!hit) return undefined;
  const [{ key, needsPoint }, box] = await Promise.all([
    ask(hit.frame, 'pointedAt', hit.handle),
    hit.handle.boundingBox(),
  ]);
  const elements = await listChoices(driver, listing);
  const element = elements.find(({ identity }) => identity.key === key);
  if (element && box && needsPoint) element.at = [Math.round(point.x - box.x), Math.round(point.y - box.y)];
  return element && { element, elements };
}

async function elementAt(
  frame: Frame,
  x: number,
  y: number,
  origin = { x: 0, y: 0 },
): Promise<{ frame: Frame; handle: ElementHandle } | undefined> {
  const handle = (await askHandle(frame, 'pinAt', x - origin.x, y - origin.y)).asElement();
  if (!handle) return undefined;
  const inner = await handle.contentFrame();
  const box = inner && (await handle.boundingBox());
  return inner && box ? elementAt(inner, x, y, box) : { frame, handle };
}

/** At most `most` elements, in their order: those most like the words, and then those nearest to what is on screen. */
export function shortlist(elements: Choosable[], words: string, most: number): Choosable[] {
  const usable = elements.filter(({ behindOverlay }) => !behindOverlay);
  const likeness = new Map(usable.map((one) => [one, similarity(words, `${one.name} ${rowOf(one) ?? ''}`)]));
  const alike = usable.toSorted((a, b) => Number(likeness.get(b)) - Number(likeness.get(a))).slice(0, most / 3);
  const cost = ({ details, inert }: Choosable): number => (details?.distance ?? 0) + (inert ? 2000 : 0);
  const kept = new Set([...new Set([...alike, ...usable.toSorted((a, b) => cost(a) - cost(b))])].slice(0, most));
  return usable.filter((element) => kept.has(element));
}

export function rowOf({ description, details }: Choosable): string | undefined {
  return description.row ?? details?.block;
}

/** Its name without an icon font's glyphs, and without the word that such a font draws as a picture. */
export function shownName({ description: { name = '' }, details }: Choosable): string {
  const shown = name.replace(GLYPHS, '').trim() || (details?.title ?? '');
  return shown === details?.ligature ? '' : shown;
}

/** Its role and its name or icon, for the model's list of what it has done and for messages. */
export function labelOfChoice(element: Choosable): string {
  const name = shownName(element);
  const label = labelOf({ role: element.role === 'text' && !name ? 'clickable' : element.role, name });
  return !name && element.details?.icon ? `${label} with the icon ${quote(element.details.icon)}` : label;
}

/** What says whether using the element does harm. Without a word on it, that is its icon, tooltip and ids. */
export function chosenOf(element: Choosable): Chosen {
  const { near, href, title, id, testId } = element.description;
  const shown = shownName(element);
  const isCode = !/\p{L}/u.test(shown);
  const name = isCode
    ? [shown, element.details?.icon, element.details?.ligature, title, testId ?? id].join(' ')
    : shown;
  return { name, isCode, row: rowOf(element), near, isLink: Boolean(href) || element.inert };
}

/** A field that shows its password has the type `text`, so its names count too. */
export function secretKindOf({ name, description }: ListedControl): ReturnType<typeof secretKindOfLogField> {
  if (description.type === 'password') return 'password';
  const kindOf = (text = ''): ReturnType<typeof secretKindOfLogField> => {
    const words = text.replace(/\(.*\)|\bagain\b/gi, '').replace(/([a-z])([A-Z][a-z])/g, '$1 $2');
    return secretKindOfLogField(
      words
        .toLowerCase()
        .match(/[a-z]+/g)
        ?.join('_') ?? '',
    );
  };
  return kindOf(name) ?? kindOf(description.field) ?? kindOf(description.id);
}

export function holdsSecret(element: ListedControl): boolean {
  return element.role !== 'select' && secretKindOf(element) !== undefined;
}

/** The page's own date, since a suite may set a time zone. */
export function todayIn(frame: Frame): Promise<string> {
  return frame.evaluate(() => new Date().toDateString());
}
