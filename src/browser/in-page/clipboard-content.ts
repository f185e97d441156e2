// Copying and pasting by events alone, with no use of the browser's clipboard.

import { focusedElement } from './dom.ts';

/** The text for each media type, such as `text/plain`. */
export type ClipboardContent = Record<string, string>;

export const CLIPBOARD_BINDING = '__tracewireClipboard';
/** The property of `window` that holds what the next press of the key for paste delivers. */
export const TO_PASTE = Symbol.for('tracewire.toPaste');
/** The property of `window` that is set while a person uses the page, who expects their own clipboard. */
export const USES_SYSTEM_CLIPBOARD = Symbol.for('tracewire.usesSystemClipboard');

/** Tells the page that the selection is being copied or cut. `isHandled` says that its own script has done that. */
export function copyFrom(target: EventTarget, type: string): { content: ClipboardContent; isHandled: boolean } {
  const clipboardData = new DataTransfer();
  const isHandled = !send(target, type, clipboardData);
  const entries = clipboardData.types.map((kind) => [kind, clipboardData.getData(kind)]);
  return { content: isHandled ? Object.fromEntries(entries) : selectedContent(), isHandled };
}

export function pasteInto(target: EventTarget, content: ClipboardContent): void {
  const clipboardData = new DataTransfer();
  for (const [kind, text] of Object.entries(content)) clipboardData.setData(kind, text);
  const text = content['text/plain'];
  if (send(target, 'paste', clipboardData) && text) document.execCommand('insertText', false, text);
}

function send(target: EventTarget, type: string, clipboardData: DataTransfer): boolean {
  const event = new ClipboardEvent(type, { bubbles: true, cancelable: true, composed: true });
  // Firefox's constructor takes no `clipboardData`.
  return target.dispatchEvent(Object.defineProperty(event, 'clipboardData', { value: clipboardData }));
}

function selectedContent(): ClipboardContent {
  const text = selectedText();
  return text === '' || focusedElement()?.matches('[type=password]') ? {} : { 'text/plain': text };
}

export function selectedText(): string {
  const { value, selectionStart, selectionEnd } = (focusedElement() ?? {}) as Partial<HTMLInputElement>;
  // An input for an email address or a number does not tell where its selection is.
  const inField = typeof selectionStart === 'number' ? value?.slice(selectionStart, selectionEnd ?? undefined) : '';
  return inField || String(getSelection() ?? '');
}
