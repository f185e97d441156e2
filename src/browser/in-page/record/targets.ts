// Which element a person means by the one that an event reached.

import { visibleStandInOf } from '../click-point.ts';
import { ancestry, closest, holds } from '../dom.ts';
import { drawnEditorOf } from '../editors.ts';
import { digitBoxes } from '../labels.ts';
import { FIELDS, isControl, looksClickable, roleOf } from '../roles.ts';
import { isVisible } from '../visibility.ts';
import { fillsViewport, textNodesIn } from '../widgets/parts.ts';
import { segmentsIn } from '../widgets/segments.ts';
import { trackOf } from '../widgets/slider.ts';

const SLIDERS = '[role=slider], input[type=range]';
/** The browser gives these a picker of its own. */
export const PICKED_INPUTS =
  'input:is([type=date], [type=time], [type=datetime-local], [type=month], [type=week], [type=color], [type=range])';

export function targetOf(event: Event): Element | undefined {
  return event.composedPath().find((node) => node instanceof Element);
}

/** The innermost thing around the element that is made to be worked. A label stands for its field. */
export function controlAround(element: Element): Element | undefined {
  // A popup's backdrop has a handler too, but a click on it is a click outside.
  if (fillsViewport(element) && !hasOwnText(element) && !isControl(element)) return undefined;
  const control = closest(element, (outer) => isControl(outer) || Boolean((outer as HTMLLabelElement).control));
  if (control instanceof HTMLLabelElement) return control.control ?? control;
  // An icon with a handler of its own may lie in a larger control, as a chip's x does in a list.
  const clickable = closest(element, looksClickable);
  const isOwn =
    clickable && control?.matches('[role=combobox], [role=listbox], [role=treeitem]') && holds(control, clickable);
  return isOwn ? clickable : (control ?? hiddenControlUnder(element) ?? clickable);
}

/** The native checkbox or list that the element is drawn for. */
export function hiddenControlUnder(element: Element, kinds = '[type=checkbox], [type=radio]'): Element | undefined {
  for (const outer of [...ancestry(element)].slice(0, kinds === 'select' ? 7 : 2)) {
    const [only, another] = outer.querySelectorAll(kinds);
    if (!only) continue;
    const standIn = !another && (!isVisible(only) || only.clientWidth <= 2) && visibleStandInOf(only);
    return standIn && holds(standIn, element) && (kinds === 'select' || !outer.matches('li, tr')) ? only : undefined;
  }
  return undefined;
}

/** The field that takes the keys which are pressed in the element. */
export function textFieldOf(element: Element): Element | undefined {
  if ((element as HTMLElement).isContentEditable)
    return closest(element, (outer) => !outer.parentElement?.isContentEditable);
  if (drawnEditorOf(element)) return element;
  const takesText = element.matches('input, textarea') && /textbox|combobox/.test(roleOf(element));
  return takesText && !element.matches('[readonly]') ? (digitBoxes(element)[0] ?? element) : undefined;
}

/** A slider, or a date that is typed in parts. Only the value that it ends up with matters. */
export function steppedFieldOf(element: Element): Element | undefined {
  const around = [...ancestry(element)].slice(0, 4);
  if (element.matches(SLIDERS)) return element;
  const segments = element.matches('[role=spinbutton]') && around.find((outer) => segmentsIn(outer).includes(element));
  if (segments) return closest(segments, '[role=group]') ?? segments;
  if (element.matches(`${FIELDS}, button, a`))
    return element.matches('[role=spinbutton]:not(input)') ? element : undefined;
  const [thumb, another] = around.find((outer) => outer.querySelector(SLIDERS))?.querySelectorAll(SLIDERS) ?? [];
  const track = thumb && !another && trackOf(thumb);
  const isOnTrack =
    track && (holds(track, element) || (element === track.parentElement && !element.textContent?.trim()));
  return isOnTrack ? thumb : closest(element, SLIDERS);
}

export function hasOwnText(element: Element): boolean {
  return [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
}

/** What shows the first text of a card, a row or a column. */
export function titleOf(element: Element): Element | undefined {
  return textNodesIn(element)
    .flatMap(({ parentElement }) => parentElement ?? [])
    .find((holder) => isVisible(holder) && /[\p{L}\p{N}]/u.test(holder.textContent ?? ''));
}
