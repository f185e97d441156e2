// Editors: editable regions, and code editors that take keys in a hidden field and draw the text themselves.

import { collapse } from '../../matching/match.ts';
import { copyFrom, pasteInto } from './clipboard-content.ts';
import { closest, parentOf } from './dom.ts';
import { visibleText } from './text.ts';
import { onSameLine, visibilityOf } from './visibility.ts';

/** Where a code editor draws its text, if the field is its hidden input. */
export function drawnEditorOf(field: Element): Element | undefined {
  const hasEditContext = Boolean((field as { editContext?: unknown }).editContext);
  if (!hasEditContext && !(field instanceof HTMLTextAreaElement)) return undefined;
  const isLarge = (element: Element | null): boolean =>
    element !== null && element.clientWidth > 30 && element.clientHeight > 10;
  if (isLarge(field) && visibilityOf(field) === 'visible') return undefined;
  return closest(parentOf(field), isLarge);
}

export function isCodeEditor(field: Element): boolean {
  const { fontFamily, whiteSpace } = getComputedStyle(field);
  const isForCode =
    /mono|courier|consolas|menlo/i.test(fontFamily) || field.matches('[spellcheck=false][data-language]');
  return drawnEditorOf(field) !== undefined || (isForCode && /^(pre|break-spaces)/.test(whiteSpace));
}

/** The text in an editor, without line numbers and placeholder. Undefined for any other field. */
export function editorText(field: Element): string | undefined {
  const isLineNumber = (element: Element): boolean =>
    getComputedStyle(element).cursor === 'default' && /^\d+$/.test(element.textContent?.trim() ?? '');
  const isPlaceholder = (element: Element): boolean =>
    element.matches('[contenteditable=false]') && getComputedStyle(element).pointerEvents === 'none';
  const drawn = drawnEditorOf(field);
  if (drawn) return linesIn(drawn) ?? visibleText(drawn, isLineNumber);
  return (field as HTMLElement).isContentEditable ? visibleText(field, isPlaceholder) : undefined;
}

/**
 * The lines in the order in which they are drawn, which need not be that of the markup. They are where the pointer is a
 * text cursor, unlike gutters and suggestions. Undefined for an editor that sets no such cursor.
 */
function linesIn(editor: Element): string | undefined {
  const isText = (element: Element): boolean => getComputedStyle(element).cursor === 'text';
  const holders = [...editor.querySelectorAll(':not(textarea, style)')].filter(isText);
  if (holders.length === 0) return undefined;
  const range = document.createRange();
  const pieces = holders
    .filter((holder) => holder.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .flatMap((holder) => [...holder.childNodes])
    .flatMap((node) => {
      range.selectNode(node);
      const box = node instanceof Text ? range.getClientRects()[0] : undefined;
      return box ? { text: node.textContent ?? '', box } : [];
    })
    .sort((a, b) => (onSameLine(a.box, b.box) ? a.box.left - b.box.left : a.box.top - b.box.top));
  const text = pieces
    .map(({ text, box }, at) => (at > 0 && !onSameLine(box, pieces[at - 1]?.box ?? box) ? `\n${text}` : text))
    .join('');
  return text
    .replace(/[\u200b\u200c]/g, '')
    .split('\n')
    .map(collapse)
    .filter(Boolean)
    .join('\n');
}

export function pasteText(field: Element, text: string): void {
  pasteInto(field, { 'text/plain': text });
}

/** What is selected, as the editor would copy it. No clipboard is changed. */
export function copiedText(field: Element): string {
  return copyFrom(field, 'copy').content['text/plain'] ?? '';
}
