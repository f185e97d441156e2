// Zones that take files.

import { ancestry, closest, holds, inPageOrder, parentOf } from './dom.ts';
import { isOtherCaption } from './labels.ts';
import { reactions, recordReactions } from './reactions.ts';
import { listensTo } from './recording.ts';
import { HEADINGS, looksClickable } from './roles.ts';

/** The one file field of the zone that the element is, or is the text of. */
export function fileInputIn(element: Element): Element | undefined {
  const zone = [...ancestry(element)]
    .slice(0, 4)
    .find((outer) => looksClickable(outer) || outer.matches('label, [tabindex="0"]'));
  const inputs = (zone ?? element).querySelectorAll('input[type=file]:enabled');
  return inputs.length === 1 ? inputs[0] : undefined;
}

/** The file field or drop zone that a text labels or stands in. */
export function zoneFor(text: Element): Element | undefined {
  for (const outer of [...ancestry(text)].slice(0, 5)) {
    const inputs = [...outer.querySelectorAll('input[type=file]:enabled')];
    const otherLabels = [...outer.querySelectorAll('label')].filter(
      (label) => !holds(label, text) && !label.querySelector('[type=file]'),
    );
    if (inputs.length > 1 || otherLabels.length > 0 || outer.matches('body')) break;
    const [input] = inputs;
    if (!input) continue;
    const isTitled = [...outer.querySelectorAll(HEADINGS)].some(
      (title) => !holds(title, text) && inPageOrder(text, title) < 0 && inPageOrder(title, input) < 0,
    );
    if (isTitled || (!looksClickable(outer) && isOtherCaption(text, input))) return undefined;
    return inPageOrder(text, input) < 0 || outer === parentOf(text) ? input : undefined;
  }
  const next = text.nextElementSibling;
  // A page that cancels drags everywhere only keeps the browser from opening a file.
  const isTakenEverywhere = acceptsDrop(document.documentElement);
  const isZone = (part: Element): boolean => (isTakenEverywhere ? listensTo(part, 'drop') : acceptsDrop(part));
  return [...[...ancestry(text)].slice(0, 3), ...(next ? [next, ...next.children] : [])].find(
    (part) => !part.matches('body, html') && isZone(part),
  );
}

/** The file field in the widget that directly follows a caption. */
export function fileInputAfter(caption: Element): Element | undefined {
  const zone = zoneFor(caption);
  const widget = closest(caption, (outer) => outer.nextElementSibling !== null)?.nextElementSibling;
  return widget && zone?.matches('input[type=file]') && holds(widget, zone) ? zone : undefined;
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
