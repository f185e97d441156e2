// Reasons why an element must not replace the one that a selector meant: the vetoes of suites, plus some for selectors. Pure.
import type { Description, ElementSnapshot } from '../../matching/description.ts';
import { squash } from '../../matching/match.ts';
import { veto } from '../../matching/vetoes.ts';
import { titleOf } from './selector-memory.ts';
import type { SelectorWords } from './selector-words.ts';

export interface SelectorContext {
  words: SelectorWords;
  /** What the selector has matched on this route. */
  snapshots: ElementSnapshot[];
  /** What it has matched on other routes. */
  snapshotsElsewhere: ElementSnapshot[];
  /** The path of the page that is open. */
  path: string;
}

const FAMILIES = [/textbox|select|combobox/, /checkbox|radio/, /file/];

export function vetoOfReplacement(
  element: Description,
  { words, snapshots, snapshotsElsewhere, path }: SelectorContext,
): string | undefined {
  if (snapshots.length > 0) {
    // The button that opens a dialog often has the name of the one that confirms it.
    const isSame = hasHeadingOf(element, snapshots) || snapshots.some((seen) => isIdentified(seen, element));
    const hasLeftDialog = /dialog|modal/i.test(words.within ?? '') && !isSame;
    return vetoFromMemory(element, snapshots) ?? (hasLeftDialog ? 'it is not in the same dialog' : undefined);
  }
  // The route may only have been renamed, but it may also be another page, such as a login form with its own Email field.
  if (snapshotsElsewhere.length > 0 && !hasHeadingOf(element, snapshotsElsewhere))
    return 'the selector has only worked on other pages, under other headings';
  if (element.row !== undefined && !words.within) return 'it is in a row, and nothing says which row was meant';
  // If the "Sign in" button is removed, the navigation's "Sign in" link must not replace it.
  if (element.href === path) return 'it only leads to this page';
  return veto({ name: words.names.join(' '), remembered: undefined }, element);
}

function hasHeadingOf({ near }: Description, snapshots: ElementSnapshot[]): boolean {
  return snapshots.some((seen) => seen.element.near === near);
}

/** This call may mean any of the remembered elements, so the replacement must pass the vetoes for each. */
function vetoFromMemory(element: Description, snapshots: ElementSnapshot[]): string | undefined {
  if (new Set(snapshots.flatMap((seen) => titleOf(seen.element) ?? [])).size > 1)
    return 'the selector has meant several rows';
  // One route may have several screens, which their headings tell apart.
  const onScreen = snapshots.filter((seen) => element.near && seen.element.near === element.near);
  const relevant = onScreen.length > 0 ? onScreen : snapshots;
  const isRowKnown = relevant.some((seen) => seen.element.row === element.row);
  return relevant
    .map((seen) => {
      const was = isRowKnown ? { ...seen.element, row: element.row } : seen.element;
      return veto({ name: undefined, remembered: { ...seen, element: was } }, element) ?? mismatch(seen, element);
    })
    .find(Boolean);
}

/** Vetoes that a suite does not need, because there the sentence's words already exclude these elements. */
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
