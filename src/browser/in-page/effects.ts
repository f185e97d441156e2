// Reads back what an action did to a control, at once and again when the next action begins.

import { squash, wordsOf } from '../../matching/match.ts';
import { holdsTyped, isBlank, type Typing } from '../../matching/typed-value.ts';
import { closest } from './dom.ts';
import { drawnEditorOf } from './editors.ts';
import { fieldValue } from './forms.ts';
import { digitBoxes } from './labels.ts';
import { reactions, reactionText } from './reactions.ts';
import { ITEMS, isChecked, ROWS } from './roles.ts';
import { isVisible } from './visibility.ts';
import { dropWatchOf, watch } from './watch.ts';

/** What a control should hold after an action. */
export type Effect =
  | ({ kind: 'typed' } & Typing)
  | { kind: 'checked'; on: boolean }
  | { kind: 'selected'; labels: string[] }
  | { kind: 'uploaded' };

export interface Shortfall {
  /** What the control holds instead. */
  held: string;
  /** The page may have used the input and reset the control, so a request would show that it was taken. */
  isReset: boolean;
}

/** Undefined if the effect is there. With a `watchId`, the control is then watched until the next action. */
export function readBack(control: Element, effect: Effect, watchId: number | undefined): Shortfall | undefined {
  dropWatchOf(control);
  const shortfall = shortfallOf(control, effect);
  if (shortfall || watchId === undefined) return shortfall;
  const row = closest(control, `${ROWS}, ${ITEMS}`);
  const rowText = row?.textContent ?? '';
  // A list may give the same elements to its next item, once a ticked one has left it.
  const isReused = (): boolean => effect.kind === 'checked' && row !== undefined && !row.textContent?.includes(rowText);
  watch(watchId, control, {
    read: () => heldBy(current(control) ?? control, effect),
    judge: () => (isReused() ? undefined : shortfallOf(control, effect)),
  });
  return undefined;
}

function shortfallOf(original: Element, effect: Effect): Shortfall | undefined {
  const control = current(original);
  // A control that was taken off the page has had its effect.
  if (!control) return undefined;
  const held = heldBy(control, effect);
  if (effect.kind === 'typed') return typingShortfall(control, effect, held);
  if (effect.kind === 'checked') return isChecked(control) === effect.on ? undefined : { held, isReset: false };
  if (effect.kind === 'selected' && held === effect.labels.join(', ')) return undefined;
  if (effect.kind === 'uploaded' && held !== '') return undefined;
  // A list of commands, such as "Add a filter", and many file fields go back to empty once they have been used.
  const { value, selectedIndex } = control as HTMLSelectElement;
  const isPrompt = selectedIndex === 0 && /^\W|(…|\.\.\.|:)$|^(select|choose|add|actions?)\b/i.test(held);
  const isReset = value === '' || isPrompt;
  return isReset && reactions().length > 0 ? undefined : { held, isReset };
}

/** The control itself or, if the page has redrawn it, the one in its place. */
export function current(control: Element): Element | undefined {
  if (control.isConnected) return control;
  const keys = ['id', 'name'].filter((key) => control.getAttribute(key));
  const same = [...keys, ...(control.matches('[type=checkbox], [type=radio]') ? ['value'] : [])];
  const twins = [...document.getElementsByTagName(control.localName)].filter((other) =>
    same.every((key) => other.getAttribute(key) === control.getAttribute(key)),
  );
  const isInList = closest(control, `${ROWS}, ${ITEMS}`) !== undefined;
  return keys.length > 0 && twins.length === 1 && !isInList ? twins[0] : undefined;
}

function heldBy(control: Element, { kind }: Effect): string {
  if (kind === 'checked') return isChecked(control) ? 'checked' : 'unchecked';
  return fieldValue(control);
}

function typingShortfall(field: Element, typing: Typing, held: string): Shortfall | undefined {
  const { selectionStart, selectionEnd } = field as HTMLInputElement;
  // A suggestion that is offered in the field itself follows the typed text, and is selected.
  const typedPart = selectionStart && selectionEnd === held.length ? held.slice(0, selectionStart) : held;
  const isOffered = typedPart !== held && typedPart.toLowerCase() === typing.value.toLowerCase();
  if (isOffered || holdsTyped(typing, held) || showsEndOfLongText(field, typing.value, held)) return undefined;
  const isReset = isBlank(held) && typing.value !== '';
  const isCode = digitBoxes(field).length > 0 || /^\d{4,}$/.test(typing.value);
  if (isReset && !isVisible(drawnEditorOf(field) ?? field)) return undefined;
  if (isReset && isCode && /\p{L}/u.test(reactionText())) return undefined;
  // Tags: what the field no longer holds has appeared on the page.
  if (typing.value !== '' && squash(typing.value).endsWith(squash(held))) {
    const shown = new Set(wordsOf(`${reactionText()} ${held}`.toLowerCase()));
    if (wordsOf(typing.value.toLowerCase()).every((word) => !squash(word) || shown.has(word))) return undefined;
  }
  return { held, isReset: isReset && isCode };
}

/** A code editor draws only the lines that are in view. */
function showsEndOfLongText(field: Element, value: string, held: string): boolean {
  const isPart = held.includes('\n') && squash(value).endsWith(squash(held));
  return isPart && drawnEditorOf(field) !== undefined;
}
