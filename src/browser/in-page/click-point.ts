// Where a person clicks to work an element that is not itself what they see.

import { ownLabelOf, textBoxOf } from './disclosures.ts';
import { ancestry, closest, holds, parentOf } from './dom.ts';
import { drawnEditorOf } from './editors.ts';
import { isIcon } from './icons.ts';
import { wiredLabels } from './labels.ts';
import { listensTo } from './recording.ts';
import { CONTROLS, DIALOGS, HEADINGS, ITEMS, isControl, looksClickable, ROWS } from './roles.ts';
import type { Search } from './search.ts';
import { visibleText } from './text.ts';
import { boxOf, centerOf, elementAt, elementOnTopOf, isInViewport, visibilityOf } from './visibility.ts';

const WIDEST_SWITCH = 160;

export interface ClickPoint {
  element: Element;
  position?: { x: number; y: number };
}

/** What a person sees in place of a hidden native control: its label, or the widget drawn in its place. */
export function visibleStandInOf(control: Element): Element | undefined {
  const isShown = (element: Element | null): element is Element =>
    element !== null && visibilityOf(element) !== 'hidden';
  const parent = parentOf(control);
  if (control.matches('select')) {
    const widget = /select|dropdown|chosen|choices|combobox|ts-wrapper/i;
    return [control.nextElementSibling, parent]
      .filter(isShown)
      .find((element) => widget.test(`${element.className} ${element.getAttribute('role')}`));
  }
  const isOwnWrapper =
    parent !== null && parent.querySelectorAll('input').length === 1 && !parent.matches('form, body');
  const hasTwin = parent?.querySelector(':is([role=checkbox], [role=radio], [role=switch]):not(input)');
  if (hasTwin) return undefined;
  const wrapper =
    isOwnWrapper && (control.checkVisibility() || control.matches('[type=file]') || looksClickable(parent))
      ? [parent]
      : [];
  return [...wiredLabels(control), ...wrapper].find(isShown);
}

/**
 * The wrapper that handles a hidden checkbox's clicks itself. It cancels the click that a label outside it passes on,
 * and the browser then puts the checkbox back while the widget goes on to its new state.
 */
function drawnSwitchOf(control: Element): Element | undefined {
  const wrapper = parentOf(control);
  if (!wrapper || !control.matches('[type=checkbox]') || !listensTo(wrapper, 'click')) return undefined;
  const isOwn = wrapper.querySelectorAll(`${CONTROLS}, label`).length === 1 && boxOf(wrapper).width <= WIDEST_SWITCH;
  return isOwn && visibilityOf(wrapper) !== 'hidden' ? wrapper : undefined;
}

export function clickPointOf(element: Element): ClickPoint {
  if (element.matches('input, select')) {
    if (visibilityOf(element) !== 'hidden') {
      element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const hit = elementOnTopOf(element);
      const parent = parentOf(element);
      // A widget draws its own face over the native control, from the same or a nearby wrapper.
      const wrapper =
        [parent, parent && parentOf(parent)].findLast(
          (outer) => outer?.querySelectorAll('input, select').length === 1,
        ) ?? parent;
      if (!hit || hit === element || !wrapper || !holds(wrapper, hit) || wrapper.matches('form, body'))
        return { element };
      if (wiredLabels(element).length === 0 || !element.matches('[type=checkbox], [type=radio]'))
        return { element: hit };
    }
    return besideLinks(drawnSwitchOf(element) ?? visibleStandInOf(element) ?? element);
  }
  if (getComputedStyle(element).display === 'contents') return surfaceOf(element);
  // The middle of an open branch is one of the items in it.
  if (element.matches('[role=treeitem]')) return onOwnText(ownLabelOf(element));
  if (!element.matches(`${ROWS}, ${ITEMS}`) && (isControl(element) || !element.querySelector(CONTROLS)))
    return surfaceOf(element);
  if (element.querySelector(':is(ul, ol) > li') && !element.matches(ROWS) && ownLabelOf(element) === element)
    return onOwnText(element);
  // "Click the first result" means its link, unless the whole item reacts.
  const links = [...element.querySelectorAll('a[href]')].filter((link) => visibilityOf(link) === 'visible');
  const main =
    new Set(links.map((link) => link.getAttribute('href'))).size === 1
      ? links[0]
      : links.find((link) => closest(link, HEADINGS));
  return main && !looksClickable(element) ? { element: main } : besideLinks(element);
}

/** The element, or what takes the pointer in its place: a see-through shape or link that belongs to the same item. */
export function surfaceOf(element: Element): ClickPoint {
  const editor = drawnEditorOf(element);
  if (editor) return { element: editor };
  const boxed = closest(element, (outer) => getComputedStyle(outer).display !== 'contents') ?? element;
  if (boxed !== element) return pointOn(boxed, textBoxOf(element));
  if (!isInViewport(element)) element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const hit = elementOnTopOf(element);
  if (!hit || holds(element, hit) || !standsFor(hit, element)) return { element };
  const [{ x, y }, { left, top }] = [centerOf(element), hit.getBoundingClientRect()];
  return { element: hit, position: { x: x - left - hit.clientLeft, y: y - top - hit.clientTop } };
}

function standsFor(hit: Element, element: Element): boolean {
  const item = [...ancestry(element)].slice(0, 6).find((outer) => holds(outer, hit));
  if (
    !item ||
    item.matches('body, html') ||
    closest(hit, `${DIALOGS}, [aria-busy=true]`) !== closest(element, `${DIALOGS}, [aria-busy=true]`)
  )
    return false;
  // A label that lets the pointer through is a part of what it is drawn on. In a disabled control it means "no".
  if (getComputedStyle(element).pointerEvents === 'none')
    return (
      (!closest(element, isControl) && !holds(hit, element)) || element instanceof SVGElement || looksClickable(hit)
    );
  const { backgroundColor, backgroundImage, fill, fillOpacity, opacity, position } = getComputedStyle(hit);
  const isClear = (colour: string): boolean =>
    colour === 'none' || Number(/^rgba\(.*, ([\d.]+)\)$/.exec(colour)?.[1]) < 0.3;
  const isSeeThrough =
    Number(opacity) < 0.3 ||
    (hit instanceof SVGElement
      ? isClear(fill) || Number(fillOpacity) < 0.3
      : isClear(backgroundColor) && backgroundImage === 'none');
  // A shield over a whole list or form is there to block it.
  const isOneItem = item.querySelectorAll(`${ROWS}, ${ITEMS}`).length === 0 && visibleText(item).length < 400;
  const takesClicks =
    hit instanceof SVGElement || isControl(hit) || looksClickable(hit) || (!isControl(element) && looksClickable(item));
  return isSeeThrough && isOneItem && takesClicks && position !== 'fixed';
}

/** The start of the element's own text, above any list that is nested in it. */
function onOwnText(element: Element): ClickPoint {
  if (!element.querySelector('ul, ol, [role=group]')) return surfaceOf(element);
  return pointOn(element, textBoxOf(element));
}

function pointOn(element: Element, text: DOMRect): ClickPoint {
  const box = element.getBoundingClientRect();
  return { element, position: { x: text.left + text.width / 2 - box.left, y: text.top + text.height / 2 - box.top } };
}

/** A point of the element that is not on a link or button inside it, such as "terms" in a checkbox's label. */
function besideLinks(element: Element): ClickPoint {
  const INNER = 'a[href], button, [role=button], input:not([type=checkbox], [type=radio])';
  if (!element.querySelector(INNER)) return { element };
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const box = boxOf(element);
  const line = element.getClientRects()[0] ?? box;
  for (let x = 4; x < line.width; x += 8) {
    const hit = elementAt(line.left + x, line.top + line.height / 2);
    const inner = closest(hit, INNER);
    if (hit && holds(element, hit) && !(inner && holds(element, inner))) {
      return { element, position: { x: line.left - box.left + x, y: line.top - box.top + line.height / 2 } };
    }
  }
  return { element };
}

/** A menu that opens by style alone, with no change to the document, is on show under the pointer. */
export function showsMenuOnHover(element: Element): boolean {
  const item = closest(element, 'li') ?? parentOf(element);
  const isMenu = (list: Element): boolean =>
    getComputedStyle(list).position === 'absolute' &&
    visibilityOf(list) !== 'hidden' &&
    list.querySelector('a, li, button') !== null;
  return item !== null && item !== document.body && item.matches(':hover') && [...item.children].some(isMenu);
}

/** Whether an icon in a dialog is in its title bar, and not on something in it such as a tag. */
export function isAtTopOfDialog(icon: Element): boolean {
  const dialog = closest(icon, DIALOGS);
  if (!dialog || !isIcon(icon)) return true;
  const [box, first] = [boxOf(icon), textBoxOf(ownLabelOf(dialog))];
  return box.top < first.bottom + 8;
}

/** A styled checkbox or a file field is there when something that stands for it can be seen. */
export function isPresent(search: Search, element: Element): boolean {
  if (element instanceof HTMLOptionElement)
    return closest(element, 'select') !== undefined && isPresent(search, closest(element, 'select') as Element);
  if (search.visibility(element) !== 'hidden') return true;
  return (
    element.matches('[type=checkbox], [type=radio], [type=file], select') && visibleStandInOf(element) !== undefined
  );
}
