// The elements that belong to one widget, and the words that its markup uses for them.

import { ancestry, closest, codeWords, holds, wordsOfCode } from '../dom.ts';
import { FIELDS } from '../roles.ts';
import { isVisible } from '../visibility.ts';

export const OPTION_LISTS = '[role=listbox], [role=menu], [role=option]';
export const BUTTONS = 'button, [role=button]';

const NO_WRAPPER = 'form, body, main, html, tr, dialog, [role=dialog]';
const LEVELS = 5;

/** The ancestors that hold no other field, from the inside out. `isPart` tells further fields of the same widget. */
export function wrappersOf(field: Element, isPart?: (other: Element) => boolean): Element[] {
  const isOwn = (other: Element): boolean =>
    holds(other, field) ||
    holds(field, other) ||
    isPart?.(other) ||
    (other.matches('button[aria-haspopup]:not([role=combobox])') &&
      field.matches('input') &&
      !other.textContent?.match(/\p{L}/u)) ||
    !isVisible(other) ||
    floatingAround(other, field) !== undefined ||
    closest(other, OPTION_LISTS) !== undefined;
  const wrappers: Element[] = [];
  for (const outer of [...ancestry(field)].slice(1, LEVELS + 1)) {
    if (outer.matches(NO_WRAPPER) || ![...outer.querySelectorAll(FIELDS)].every(isOwn)) break;
    wrappers.push(outer);
  }
  return wrappers;
}

export function widgetOf(field: Element): Element {
  return wrappersOf(field).at(-1) ?? field;
}

/** The panel that an element floats in, above the page and apart from the field. A backdrop is not a part of it. */
export function floatingAround(element: Element, field: Element): Element | undefined {
  return [...ancestry(element)].slice(1).findLast((outer) => {
    if (holds(outer, field) || !/absolute|fixed/.test(getComputedStyle(outer).position)) return false;
    return outer.clientHeight > 0 && !fillsViewport(outer);
  });
}

export function fillsViewport(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width >= innerWidth * 0.9 && height >= innerHeight * 0.9;
}

/** What an element's label, tooltip, classes and data attributes call it, in lower case. */
export function markupWords(element: Element): string {
  const named = ['aria-label', 'title', 'alt', 'slot', 'data-direction', 'data-handler', 'data-type', 'part'];
  return [...codeWords(element), ...named.flatMap((name) => wordsOfCode(element.getAttribute(name) ?? ''))].join(' ');
}

/** Like `markupWords`, with those of the icon in it and the name of an icon font's ligature. */
export function iconWords(element: Element): string {
  const text = element.textContent?.trim() ?? '';
  const parts = [element, ...[...element.querySelectorAll('*')].slice(0, 4)];
  return [...parts.map(markupWords), /^[a-z_]+$/.test(text) ? text.replaceAll('_', ' ') : ''].join(' ');
}

export function commonAncestor(elements: Element[]): Element | undefined {
  return closest(elements[0] ?? null, (outer) => elements.every((element) => holds(outer, element)));
}

export function textNodesIn(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) if ((walker.currentNode as Text).data.trim()) texts.push(walker.currentNode as Text);
  return texts;
}

/** The element with the wrappers that show nothing more than it does, such as a day's button and its cell. */
export function withBareWrappers(element: Element): Element[] {
  const text = element.textContent?.trim();
  return [...ancestry(element)].slice(0, 4).filter((outer) => outer.textContent?.trim() === text);
}

/** For what is no real control and so says it in any way: a day, a year, an entry of a list. */
export function looksDisabled(element: Element): boolean {
  return withBareWrappers(element).some(
    (part) =>
      part.matches(':disabled, [aria-disabled=true], [data-disabled]:not([data-disabled=false])') ||
      [...part.classList].some((name) => /^[^:]*disabled(-?(day|date))?$/i.test(name)),
  );
}

export function looksSelected(element: Element): boolean {
  return withBareWrappers(element).some(
    (part) =>
      part.matches('[aria-selected=true], [aria-pressed=true], [data-selected]:not([data-selected=false])') ||
      [...part.classList].some((name) => /(^|[-_])(?<!keyboard-)(selected|active|checked)$/i.test(name)),
  );
}
