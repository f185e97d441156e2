// Typing and pasting where the focus is.

import type { ClickPoint } from './click-point.ts';
import { type ClipboardContent, selectedText, TO_PASTE } from './clipboard-content.ts';
import { focusedElement } from './dom.ts';
import { fieldValue, focusedField } from './forms.ts';
import { pageIndex } from './page-index.ts';
import { reactions, recordReactions } from './reactions.ts';
import { listensTo } from './recording.ts';
import { isVisible } from './visibility.ts';

let pasting: { field: Element; before: string; isSame: boolean } | undefined;

/** The focus is in this document itself, and not in a frame of it. */
export function holdsFocus(): boolean {
  return document.hasFocus() && !focusedElement()?.matches('iframe');
}

/** A plain field's text on each side of its selection or caret. */
export function aroundSelection(field: Element): { before: string; after: string; hasSelection: boolean } {
  const { value = '' } = field as Partial<HTMLInputElement>;
  const selected = selectedText();
  const { selectionStart, selectionEnd } = field as HTMLInputElement;
  const found = selected === '' ? -1 : value.indexOf(selected);
  const start = selectionStart ?? (found < 0 ? value.length : found);
  const end = selectionEnd ?? (found < 0 ? start : start + selected.length);
  return { before: value.slice(0, start), after: value.slice(end), hasSelection: end > start || selected !== '' };
}

/** Where a word stands in an editable region, if it does so just once on the page. */
export function placeOfWord(word: string): ClickPoint | undefined {
  const isLetter = (sign: string | undefined): boolean => /[\p{L}\p{N}]/u.test(sign ?? '');
  const places = [...new Set(pageIndex().texts)].flatMap((text) => {
    const holder = text.parentElement;
    if (!holder?.isContentEditable || !isVisible(holder)) return [];
    const starts: number[] = [];
    for (let at = text.data.indexOf(word); at >= 0; at = text.data.indexOf(word, at + 1))
      if (!isLetter(text.data[at - 1]) && !isLetter(text.data[at + word.length])) starts.push(at);
    return starts.map((start) => ({ text, holder, start }));
  });
  const [place] = places;
  if (!place || places.length > 1) return undefined;
  const range = document.createRange();
  range.setStart(place.text, place.start);
  range.setEnd(place.text, place.start + word.length);
  const [box, outer] = [range.getBoundingClientRect(), place.holder.getBoundingClientRect()];
  return {
    element: place.holder,
    position: { x: box.left + box.width / 2 - outer.left, y: box.top + box.height / 2 - outer.top },
  };
}

export function placeCaret(field: Element, fromEnd: number): void {
  const input = field as HTMLInputElement;
  const at = input.value.length - fromEnd;
  if (input.selectionStart !== null) input.setSelectionRange(at, at);
}

/** Sets what the key for paste is about to deliver. */
export function willPaste(content: ClipboardContent): void {
  Object.defineProperty(window, TO_PASTE, { value: content, configurable: true });
  const field = focusedField();
  const text = content['text/plain'];
  pasting = field && { field, before: fieldValue(field), isSame: Boolean(text) && selectedText() === text };
  recordReactions();
}

/** Undefined if the focus was in no field. */
export function hasPastedInField(): boolean | undefined {
  if (!pasting) return undefined;
  const { field, before, isSame } = pasting;
  return isSame || !field.isConnected || fieldValue(field) !== before || reactions().length > 0;
}

/** A page that draws on a canvas may copy and paste with no change that could be seen from here. */
export function mayHandleUnseen(type: string): boolean {
  const listens = [window, document].some((target) => listensTo(target, type, 'keydown'));
  return listens && document.querySelector('canvas') !== null;
}
