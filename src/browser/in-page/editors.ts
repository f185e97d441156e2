// Editors: editable regions, and code editors that take keys in a hidden field and draw the text themselves.

import { closest, parentOf } from './dom.ts';
import { visibleText } from './text.ts';
import { visibilityOf } from './visibility.ts';

/** Where a code editor draws its text, if the field is its hidden input. */
export function drawnEditorOf(field: Element): Element | undefined {
  const hasEditContext = Boolean((field as { editContext?: unknown }).editContext);
  if (!hasEditContext && !(field instanceof HTMLTextAreaElement)) return undefined;
  const isLarge = (element: Element | null): boolean =>
    element !== null && element.clientWidth > 30 && element.clientHeight > 10;
  if (isLarge(field) && visibilityOf(field) === 'visible') return undefined;
  return closest(parentOf(field), isLarge);
}

/** The text in an editor, without line numbers and placeholder. Undefined for any other field. */
export function editorText(field: Element): string | undefined {
  const isLineNumber = (element: Element): boolean =>
    getComputedStyle(element).cursor === 'default' && /^\d+$/.test(element.textContent?.trim() ?? '');
  const isPlaceholder = (element: Element): boolean =>
    element.matches('[contenteditable=false]') && getComputedStyle(element).pointerEvents === 'none';
  const drawn = drawnEditorOf(field);
  if (drawn) return visibleText(drawn, isLineNumber);
  return (field as HTMLElement).isContentEditable ? visibleText(field, isPlaceholder) : undefined;
}
