// Zones that take files.

import { ancestry } from './dom.ts';
import { reactions, recordReactions } from './reactions.ts';
import { looksClickable } from './roles.ts';

/** The one file field of the zone that the element is, or is the text of. */
export function fileInputIn(element: Element): Element | undefined {
  const zone = [...ancestry(element)]
    .slice(0, 4)
    .find((outer) => looksClickable(outer) || outer.matches('label, [tabindex="0"]'));
  const inputs = (zone ?? element).querySelectorAll('input[type=file]:enabled');
  return inputs.length === 1 ? inputs[0] : undefined;
}

/** A page says that it would take a drop by cancelling the drag's event. */
export function acceptsDrop(element: Element): boolean {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([], 'file'));
  const isCancelled = (target: Element, type: string): boolean =>
    !target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true, composed: true }));
  const accepts = isCancelled(element, 'dragover');
  isCancelled(element, 'dragleave');
  recordReactions();
  return accepts;
}

/** The page has drawn something since then, and no error. */
export function hasDrawnAnswer(): boolean {
  return reactions().length > 0;
}
