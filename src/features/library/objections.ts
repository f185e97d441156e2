// Why an element cannot stand in for a selector's: the vetoes of suites, and what only a selector needs. Pure.
import type { Description, ElementSnapshot } from '../../matching/description.ts';
import { squash } from '../../matching/match.ts';
import { veto } from '../../matching/vetoes.ts';
import { titleOf } from './recollection.ts';
import type { SelectorWords } from './selector-words.ts';

export interface Knowledge {
  words: SelectorWords;
  /** What the selector has matched on this route. */
  sightings: ElementSnapshot[];
  /** And on the others. */
  elsewhere: ElementSnapshot[];
  /** The path of the page that is open. */
  path: string;
}

const FAMILIES = [/textbox|select|combobox/, /checkbox|radio/, /file/];

export function objectionTo(
  element: Description,
  { words, sightings, elsewhere, path }: Knowledge,
): string | undefined {
  if (sightings.length > 0) {
    // The button that opens a dialog often has the name of the one that confirms it.
    const isSame = hasHeadingOf(element, sightings) || sightings.some((seen) => isIdentified(seen, element));
    const hasLeftDialog = /dialog|modal/i.test(words.within ?? '') && !isSame;
    return objectionFromMemory(element, sightings) ?? (hasLeftDialog ? 'it is not in the same dialog' : undefined);
  }
  // A route may have been renamed. But an expired session's login form has an Email field too.
  if (elsewhere.length > 0 && !hasHeadingOf(element, elsewhere))
    return 'the selector has only worked on other pages, under other headings';
  if (element.row !== undefined && !words.within) return 'it is in a row, and nothing says which row was meant';
  // With its button gone, a sign-in page still has the link that led to it.
  if (element.href === path) return 'it only leads to this page';
  return veto({ name: words.names.join(' '), remembered: undefined }, element);
}

function hasHeadingOf({ near }: Description, sightings: ElementSnapshot[]): boolean {
  return sightings.some((seen) => seen.element.near === near);
}

/** Any of the sightings may be what this call means, so the element must be able to stand for each. */
function objectionFromMemory(element: Description, sightings: ElementSnapshot[]): string | undefined {
  if (new Set(sightings.flatMap((seen) => titleOf(seen.element) ?? [])).size > 1)
    return 'the selector has meant several rows';
  // One route may have several screens, which their headings tell apart.
  const onScreen = sightings.filter((seen) => element.near && seen.element.near === element.near);
  const binding = onScreen.length > 0 ? onScreen : sightings;
  const isRowKnown = binding.some((seen) => seen.element.row === element.row);
  return binding
    .map((seen) => {
      const was = isRowKnown ? { ...seen.element, row: element.row } : seen.element;
      return veto({ name: undefined, remembered: { ...seen, element: was } }, element) ?? mismatch(seen, element);
    })
    .find(Boolean);
}

/** A sentence's own words rule these out for a suite, before anything is healed. */
function mismatch(seen: ElementSnapshot, element: Description): string | undefined {
  const { element: was, shared } = seen;
  if (FAMILIES.some((family) => family.test(was.role ?? '') !== family.test(element.role ?? '')))
    return 'it is another kind of control';
  if (isIdentified(seen, element)) return undefined;
  if (shared.includes('name') && squash(was.name ?? '') === squash(element.name ?? ''))
    return 'another control had that name too';
  if (was.row === undefined && element.row !== undefined) return 'it belongs to a row';
  const wasShared = shared.some((key) => key !== 'name' && was[key] === element[key]);
  return wasShared && was.name !== element.name ? 'another control was marked in the same way' : undefined;
}

function isIdentified({ element: was, shared }: ElementSnapshot, element: Description): boolean {
  return (['testId', 'id', 'field', 'href'] as const).some(
    (key) => was[key] && was[key] === element[key] && !shared.includes(key),
  );
}
