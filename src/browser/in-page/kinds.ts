// A kind that the sentence names excludes the elements that are plainly something else.

import type { Reading } from '../../language/types.ts';
import { Fit } from '../../matching/match.ts';
import type { Purpose } from '../../matching/types.ts';
import type { Place } from './areas.ts';
import { extentOf, TITLES } from './areas.ts';
import { ancestry, closest } from './dom.ts';
import type { Found } from './find.ts';
import { hasGeneratedIcon, isIcon } from './icons.ts';
import { displayName } from './names.ts';
import { NOTICES } from './recording.ts';
import { AREAS, FIELDS, HEADINGS, isChecked, isControl, isOfKind, roleOf } from './roles.ts';
import type { Search } from './search.ts';
import { boxOf, onSameLine } from './visibility.ts';

const ICONS = 'svg, img, i, [class*=icon i]';
/** Nouns for what a control is used for. "The Completed filter" may well be a link. */
const NOUN_OF_USE = /^(filter|menu|list|picker|selector|bar|editor|setting|switch|toggle)$/;
const OPENS_SOMETHING = '[aria-haspopup], [aria-expanded], summary';

/** Whether a person might call the element by that noun. One that is of the kind still wins over one that might be. */
export function mightBeOfKind({ element, inert }: Found, { kind, noun = '' }: Reading, purpose: Purpose): boolean {
  // A list or an upload may be drawn with anything, and the action itself finds out whether it works.
  if (!kind || purpose === 'file' || purpose === 'list') return true;
  if (purpose === 'click' && NOUN_OF_USE.test(noun)) return true;
  const control = closest(element, isControl) ?? element;
  const role = isControl(control) || inert || control.matches('option') ? roleOf(control) : 'clickable';
  const is = (roles: RegExp): boolean => roles.test(role);
  const hasState = isChecked(control) !== undefined && role !== 'tab';
  switch (noun === 'tab' ? 'tab' : kind) {
    case 'button':
      return (
        !is(/textbox|select/) && (!is(/checkbox/) || noun !== 'button' || control.matches('[role=switch], button'))
      );
    case 'link':
      return !is(/textbox|select|checkbox|radio/);
    case 'tab':
      return isOfKind(control, 'tab') || (is(/link|button|clickable|radio|menuitem/) && hasPeers(control, purpose));
    case 'icon':
    case 'image':
      return (
        !is(/textbox|select/) &&
        (isIcon(control) || control.matches(`${ICONS}, :has(${ICONS})`) || hasGeneratedIcon(control))
      );
    case 'field':
      if (/^(date|time)$/.test(noun) && isOtherThanDateOrTime(control, noun)) return false;
      return (
        is(/textbox|select|combobox|file|checkbox|radio/) ||
        control.matches('[aria-haspopup]') ||
        (is(/clickable/) && purpose === 'click')
      );
    case 'checkbox':
      return /check|tick/.test(noun)
        ? is(/checkbox|clickable/) || (hasState && !is(/radio/))
        : !is(/textbox|select|link|heading|text/);
    case 'radio':
      return is(/radio|clickable/) || (hasState && !is(/checkbox/));
    case 'list':
      return (
        !is(/link|checkbox|radio|heading|^text$/) || control.matches(`${OPENS_SOMETHING}, [class*=drop i], :has(+ ul)`)
      );
    case 'heading':
      return mightBeHeading(element, control, purpose === 'click' && !/head(ing|er)/.test(noun));
    default:
      return true;
  }
}

/** For a field that is named by its noun alone. "The text area" has several lines, and "the text box" is no list. */
export function isOfNoun(field: Element, { kind, noun = '' }: Reading): boolean {
  if (kind !== 'field') return true;
  if (/area|editor/.test(noun))
    return roleOf(field) === 'textbox' && !field.matches('input, [role=slider], [role=spinbutton]');
  return (
    !/text/.test(noun) ||
    (/textbox|combobox/.test(roleOf(field)) && !field.matches('[type=range], [type=color], button'))
  );
}

/** "The end date" is not "End time". */
function isOtherThanDateOrTime(field: Element, noun: string): boolean {
  const says = `${field.getAttribute('type')} ${displayName(field)}`.toLowerCase();
  return !says.includes(noun) && /\b(date|time|email|password|tel|url)\b/.test(says);
}

/** One of a row of links may be a tab. A click may also mean one of a column of them. */
function hasPeers(control: Element, purpose: Purpose): boolean {
  const item =
    control.parentElement?.childElementCount === 1 && control.parentElement.matches('li, div, span, label')
      ? control.parentElement
      : control;
  const peers = [...(item.parentElement?.children ?? [])].filter(
    (peer) =>
      peer !== item && peer.localName === item.localName && (item === control || peer.querySelector(control.localName)),
  );
  return peers.some((peer) => purpose === 'click' || onSameLine(boxOf(peer), boxOf(control)));
}

function mightBeHeading(element: Element, control: Element, mayBeLink: boolean): boolean {
  if (isOfKind(element, 'heading') || control.matches(`${OPENS_SOMETHING}, :has(${HEADINGS})`))
    return !closest(control, 'nav') || !isControl(control);
  if (closest(element, 'nav, label, [role=navigation]')) return false;
  if (isControl(control)) return mayBeLink;
  const [own, page] = [getComputedStyle(element), getComputedStyle(document.body)];
  return (
    [...ancestry(element)].slice(0, 2).some((outer) => outer.matches(TITLES)) ||
    (own.display !== 'inline' && Number(own.fontWeight) >= 600) ||
    Number.parseFloat(own.fontSize) >= Number.parseFloat(page.fontSize) * 1.15
  );
}

/** For a check on a part of the page that was found only by a text. Undefined if it cannot be told. */
export function isPlaceOfKind(search: Search, place: Place, { kind, noun }: Reading): boolean | undefined {
  const { element, isArea, fit } = place;
  const isRecord = kind === 'row' || kind === 'item';
  // "Alice was deleted" is no row for Alice.
  if (isRecord && closest(element, NOTICES)) return false;
  if (isArea || kind === 'text') return true;
  // The link "Cart" is not the cart.
  if (!kind) return !closest(element, 'a[href]') || closest(element, HEADINGS) !== undefined;
  if (isRecord) {
    if (closest(element, 'h1, label, nav, thead')) return false;
    return (kind === 'item' || search.index.all('td, [role=cell], [role=gridcell]').length === 0) && fit <= Fit.part
      ? true
      : undefined;
  }
  const control = closest(element, isControl);
  if (control && !closest(element, HEADINGS)) {
    if (kind === 'menu' || noun === 'tab' || control.matches(OPENS_SOMETHING))
      return kind !== 'dialog' && kind !== 'notice';
    return closest(control, 'nav, aside') || !control.matches(`:has(${HEADINGS})`) ? false : undefined;
  }
  const has = (selector: string): boolean =>
    extentOf(place).some((part) => part.matches(selector) || part.querySelector(selector));
  switch (kind) {
    case 'dialog':
      return (
        closest(element, (outer) => /fixed|absolute/.test(getComputedStyle(outer).position)) !== undefined &&
        !closest(element, 'header, nav, aside')
      );
    case 'table':
      return has(AREAS.table as string) || (has('[class*=table i], [class*=grid i], [class*=row i]') && undefined);
    case 'form':
      return has(FIELDS);
    case 'notice':
      return true;
    default:
      return fit <= Fit.part || closest(element, TITLES) ? true : undefined;
  }
}
