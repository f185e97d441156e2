// Typing and pasting where the focus is.

import { type ClipboardContent, selectedText, TO_PASTE } from './clipboard-content.ts';
import { focusedElement } from './dom.ts';
import { fieldValue, focusedField } from './forms.ts';
import { reactions, recordReactions } from './reactions.ts';
import { listensTo } from './recording.ts';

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
