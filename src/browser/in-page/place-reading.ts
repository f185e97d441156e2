// The values and messages of the whole page, or of an element of the last search.
import { isAmount } from '../../matching/amounts.ts';
import { cellsUnder, headersNamed } from './cells.ts';
import { holds } from './dom.ts';
import type { Found } from './find.ts';
import { listsOfValues } from './listed-values.ts';
import { type Message, messagesIn, surroundingsOf } from './messages.ts';
import { newRemarks } from './new-remarks.ts';
import { found } from './results.ts';
import { FIELDS } from './roles.ts';
import { Search } from './search.ts';
import { shownText } from './text.ts';
import { type LabelledValue, labelledValues } from './values.ts';
import { isVisible } from './visibility.ts';

/** For a capture, whose label may be the end of a longer one, as "number" is of "Booking number". */
export function valuesLabelled(label: string): string[] {
  const values = labelledValues(new Search(), label, { mayBeLonger: true });
  return values.map(({ text }) => text).filter(Boolean);
}

export function labelled(label: string, inLinks: boolean, id?: number): LabelledValue[] {
  return labelledValues(new Search(), label, { inLinks, roots: rootsOf(id) });
}

/** The values under a label or column of that name. */
export function valuesCalled(noun: string, id?: number): string[] {
  const [search, roots] = [new Search(), rootsOf(id)];
  const cells = headersNamed(search, noun)
    .flatMap((header) => cellsUnder(header))
    .filter((cell) => !roots || roots.some((root) => holds(root, cell)));
  const values = labelledValues(search, noun, { roots }).filter(({ isPaired, text }) => isPaired || isAmount(text));
  return [...cells.map((cell) => shownText(cell)), ...values.map(({ whole }) => whole)];
}

export function listedValues(part: 'name' | 'all', column?: string, id?: number): string[][] {
  return listsOfValues(new Search(), part, column, rootsOf(id));
}

export function showsFrame(frame: Element, id: number): boolean {
  return isVisible(frame) && (rootsOf(id) ?? []).some((root) => holds(root, frame));
}

function rootsOf(id: number | undefined): Element[] | undefined {
  const place = id === undefined ? undefined : (found[id] as Found);
  return place && (place.extent ?? [place.element]);
}

/** `since` is when the last action began. */
export function messages(since: number, id?: number): Message[] {
  const place = id === undefined ? undefined : (found[id] as Found);
  const roots = place && (place.element.matches(FIELDS) ? surroundingsOf(place.element) : rootsOf(id));
  const search = new Search();
  return [...messagesIn(search, roots), ...newRemarks(search, roots, since)];
}
