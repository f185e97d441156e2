// The popup that a field has opened, and where a person would click to open and to close it.

import { byIds, closest, holds } from '../dom.ts';
import { CONTROLS, isControl, looksClickable, ROWS } from '../roles.ts';
import { visibleText } from '../text.ts';
import { elementAt, elementOnTopOf, isVisible } from '../visibility.ts';
import { chipsOf } from './held-values.ts';
import { BUTTONS, fillsViewport, floatingAround, widgetOf, wrappersOf } from './parts.ts';

export interface Point {
  element: Element;
  position?: { x: number; y: number };
}

const popups = new WeakMap<Element, Element>();

/** `content` is an option, a day or anything else that the field has brought up. */
export function notePopup(field: Element, content: Element): void {
  const popup = floatingAround(content, field);
  if (popup) popups.set(field, popup);
}

/** The field that a list of options belongs to. Any other element is its own. */
export function ownerOf(list: Element): Element {
  const id = list.matches('[role=listbox][id]') && CSS.escape(list.id);
  return (id && document.querySelector(`[aria-controls~="${id}"], [aria-owns~="${id}"]`)) || list;
}

export function openPopupOf(field: Element): Element | undefined {
  if (!field.isConnected || field.matches('[aria-expanded=false]:not(input)')) return undefined;
  const owned = [...byIds(field, 'aria-controls'), ...byIds(field, 'aria-owns')];
  const known = [popups.get(field), ...owned.map((list) => floatingAround(list.firstElementChild ?? list, field))];
  return known.find((popup) => popup?.isConnected && isVisible(popup));
}

/** A popup that is fading in or out would be misjudged. */
export async function animationsEnded(): Promise<void> {
  const brief = document
    .getAnimations()
    .filter(({ effect, playState }) => playState === 'running' && Number(effect?.getComputedTiming().endTime) < 600);
  await Promise.allSettled(brief.map(({ finished }) => finished));
}

export async function staysOpen(field: Element): Promise<boolean> {
  if (openPopupOf(field)) await animationsEnded();
  return openPopupOf(field) !== undefined;
}

/** If it is not, a click or a key would go to what has opened over it. */
export function isPopupOnTop(field: Element): boolean {
  const popup = openPopupOf(field);
  if (!popup) return false;
  const onTop = elementOnTopOf(popup);
  return onTop === null || holds(popup, onTop);
}

/** Whether an element belongs to what the field has brought up. */
export function isInPopup(field: Element, element: Element): boolean {
  const popup = openPopupOf(field);
  if (popup && holds(popup, element)) return true;
  return closest(element, '[role=option]') !== undefined || floatingAround(element, field) !== undefined;
}

/** The button with which a picker asks to confirm its choice. */
export function confirmButtonOf(field: Element): Element | undefined {
  const buttons = [...(openPopupOf(field)?.querySelectorAll(BUTTONS) ?? [])];
  return buttons.find(
    (button) =>
      /^(ok|apply|done|confirm|set)$/i.test(visibleText(button)) && isVisible(button) && !button.matches(':disabled'),
  );
}

/** A point that opens the list. The middle may be a chip's remove button, and the field's own input may be hidden. */
export function pointToOpen(field: Element): Point | undefined {
  const isLarge = (element: Element): boolean => isVisible(element) && element.clientWidth > 40;
  const isHidden = !isVisible(field);
  const chips = field.matches('input') ? [] : chipsOf(field);
  const surface = isHidden ? wrappersOf(field).find(isLarge) : chips.length > 0 ? field : undefined;
  if (!surface) return undefined;
  surface.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, width, top, height } = surface.getBoundingClientRect();
  // The far right is where a button to clear the list appears under the pointer.
  const shares = [0.6, 0.7, 0.5, 0.8, 0.4, 0.3, 0.2, 0.1];
  const points = shares.map((share) => pointAt(left + width * share, top + height / 2));
  const removers = chipsOf(field).map(({ remover }) => remover);
  return points.find(
    (point) => point && holds(surface, point.element) && !removers.some((remover) => holds(remover, point.element)),
  );
}

/** A point where a click does nothing but close the popup: its backdrop, or empty space near the field. */
export function pointOutside(field: Element): Point | undefined {
  if (!isPopupOnTop(field)) return undefined;
  const widget = widgetOf(field);
  // Outside a dialog's own panel, a click would close the dialog too.
  const isPainted = (outer: Element): boolean => !/^rgba\(.*, 0\)$/.test(getComputedStyle(outer).backgroundColor);
  const panel = closest(widget.parentElement, isPainted) ?? document.documentElement;
  const isBlocked = getComputedStyle(document.body).pointerEvents === 'none' || closest(field, '[inert]') !== undefined;
  const isEmptySpace = (hit: Element): boolean => {
    if (!holds(hit, field)) return fillsViewport(hit) && !hit.querySelector(CONTROLS) && hit === backdropOver(field);
    if (isBlocked && hit.matches('html, body')) return true;
    const reacts = (outer: Element): boolean =>
      isControl(outer) || outer.matches(`${ROWS}, label`) || looksClickable(outer);
    return hit !== widget && holds(hit, widget) && holds(panel, hit) && !hit.matches('dialog') && !closest(hit, reacts);
  };
  const { left, right, top, bottom } = widget.getBoundingClientRect();
  const spots = [4, 12, 40].flatMap((gap): [number, number][] => [
    [left - gap, top + 4],
    [right + gap, top + 4],
    [right - 4, top - gap],
    [right - 4, bottom + gap],
  ]);
  spots.push([innerWidth - 24, innerHeight / 2], [4, innerHeight - 4]);
  return spots.map(([x, y]) => pointAt(x, y)).find((point) => point && isEmptySpace(point.element));
}

/** A backdrop that lies under the field is its dialog's, not its popup's. */
function backdropOver(field: Element): Element | undefined {
  const { left, top, width, height } = field.getBoundingClientRect();
  const layers = document.elementsFromPoint(left + width / 2, top + height / 2);
  const above = layers.slice(
    0,
    layers.findIndex((layer) => holds(layer, field)),
  );
  return above.find(fillsViewport);
}

function pointAt(x: number, y: number): Point | undefined {
  const element = elementAt(x, y);
  if (!element) return undefined;
  const { left, top } = element.getBoundingClientRect();
  return { element, position: { x: x - left - element.clientLeft, y: y - top - element.clientTop } };
}
