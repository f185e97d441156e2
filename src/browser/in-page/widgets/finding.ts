// Finds the widgets that a search for single controls misses, or finds in pieces.

import type { Reading } from '../../../language/types.ts';
import { Fit, fitOf, squash } from '../../../matching/match.ts';
import type { Query } from '../../../matching/types.ts';
import { ancestry, closest, holds, parentOf } from '../dom.ts';
import { wiredLabels } from '../labels.ts';
import { listensTo } from '../recording.ts';
import { FIELDS, isControl } from '../roles.ts';
import { inScope } from '../scope.ts';
import type { Search } from '../search.ts';
import { isBehind, isVisible } from '../visibility.ts';
import { chipsOf } from './held-values.ts';
import { compositeOf } from './kind.ts';
import { BUTTONS, commonAncestor, markupWords, wrappersOf } from './parts.ts';
import { ownerOf } from './popup.ts';
import { endsIn } from './range.ts';
import { starsIn, starsOfRow } from './rating.ts';
import { segmentsIn } from './segments.ts';

interface Match {
  element: Element;
  fit: Fit;
}

const GROUPS = '[role=group], [role=radiogroup], [role=toolbar], fieldset';
const SLIDERS = '[role=slider], input[type=range]';
/** A slider's or a list's own input may be hidden behind what is drawn for it. */
const HIDDEN_INPUTS = `${SLIDERS}, input:is([role=combobox], [aria-haspopup=listbox])`;

/** `found` is what the search for single controls gave. */
export function withWidgets(search: Search, { purpose, reading }: Query, found: Match[]): Match[] {
  if ((purpose !== 'field' && purpose !== 'list') || reading.selector) return found;
  const { name, noun, scope, ordinal } = reading;
  const isWidgetNoun = name === undefined && (noun === 'rating' || noun === 'slider');
  const isFound = name === undefined || found.some(({ element, fit }) => fit <= Fit.loose && isControl(element));
  const widgets = isWidgetNoun || !isFound ? widgetsFor(search, reading) : [];
  const elements = widgets.map(({ element }) => element);
  const inPlace = elements.length > 0 ? inScope(search, elements, scope, () => true) : [];
  if (isWidgetNoun || inPlace.length > 0) return widgets.filter(({ element }) => inPlace.includes(element));
  return ordinal && name !== undefined ? found : asWholeWidgets(search, found);
}

/** Matches that are parts of one widget become that widget: a date's segments, or a combobox and its button. */
function asWholeWidgets(search: Search, found: Match[]): Match[] {
  if (found.length < 2 || found.length > 20) return found;
  const whole = new Map<Element, Match>();
  for (const match of found) {
    const owner = ownerOf(match.element);
    const isOwned =
      owner !== match.element && found.some((other) => other.element === owner) && !isBehind(owner, search.overlay);
    const element = isOwned ? owner : wholeOf(match.element, found);
    if (!whole.has(element) || element === match.element) whole.set(element, { ...match, element });
  }
  return [...whole.values()];
}

function wholeOf(part: Element, found: Match[]): Element {
  const others = found.map(({ element }) => element).filter((other) => other !== part);
  const near = [...ancestry(part)].slice(1, 5);
  const segmented = near.findLast((outer) => outer.matches(GROUPS) && segmentsIn(outer).length > 0);
  if (segmented && others.some((other) => holds(segmented, other))) return segmented;
  const thumbs = part.matches(SLIDERS) ? near.find((outer) => endsIn(outer).length > 0) : undefined;
  if (thumbs && others.some((other) => holds(thumbs, other))) return thumbs;
  if (part.matches('input')) return part;
  const isOwner = (other: Element): boolean =>
    other.matches(FIELDS) &&
    (part.matches(FIELDS) ? other.matches('input') && (part.matches(BUTTONS) || holds(part, other)) : true) &&
    (holds(part, other) || wrappersOf(other, (field) => field === part).some((outer) => holds(outer, part)));
  return others.find(isOwner) ?? part;
}

/** The widgets that the words name, when no single control has that name. */
function widgetsFor(search: Search, { name, noun }: Reading): Match[] {
  const all = (elements: (Element | undefined)[], fit: Fit): Match[] =>
    [...new Set(elements)].flatMap((element) => (element ? [{ element, fit }] : []));
  if (name === undefined) return all(noun === 'rating' ? ratings(search) : sliders(search), Fit.exact);
  const labels = search.textsFor(name).filter(({ element, fit }) => fit <= Fit.loose && !closest(element, isControl));
  const named = search.index
    .all('[aria-label]:is(div, span, ul, fieldset)')
    .filter((group) => fitOf(name, group.getAttribute('aria-label') ?? '') !== undefined);
  const found = all([...named.map(widgetIn), ...labels.map(({ element }) => widgetAt(element))], Fit.loose);
  const outermost = found.filter((one) => !found.some((other) => other !== one && holds(other.element, one.element)));
  return outermost.length === 0 && /^(star)?(rating|stars)$/.test(squash(name))
    ? all(ratings(search), Fit.within)
    : outermost;
}

function ratings(search: Search): Element[] {
  const stated = search.index.all('[role=slider]').filter((slider) => /\b(rate|rating)\b/.test(markupWords(slider)));
  if (stated.length > 0) return stated;
  const rows = search.index.all(':is(div, span, ul, p, fieldset):has(> :nth-child(3)):not(:has(> :nth-child(25)))');
  return rows.filter((row) => (row.textContent?.length ?? 0) < 200 && starsOfRow(row).length > 0 && takesInput(row));
}

/** A product's average is drawn with the same stars. */
function takesInput(row: Element): boolean {
  const [star] = starsIn(row);
  const isClickable = [star, ...(star?.children ?? [])].some(
    (part) => part && getComputedStyle(part).cursor === 'pointer',
  );
  const listens = [row, star].some((part) => part && listensTo(part, 'click', 'mousedown', 'pointerdown'));
  return isClickable || listens || row.matches(`${SLIDERS}, :has(input, button, [role=radio])`);
}

function sliders(search: Search): Element[] {
  return search.index.all(SLIDERS).filter((slider) => slider.checkVisibility() && starsIn(slider).length === 0);
}

/** The widget that a label is for, or that follows it. */
function widgetAt(text: Element): Element | undefined {
  const label = closest(text, 'label, legend') ?? text;
  const { control } = label as HTMLLabelElement;
  if (control?.matches(`button, ${HIDDEN_INPUTS}`) && control.checkVisibility()) return control;
  const pointing = [text, label].flatMap(({ id }) =>
    id ? [...document.querySelectorAll(`[aria-labelledby~="${CSS.escape(id)}"]`)] : [],
  );
  const wired = pointing.map(widgetIn).find(Boolean);
  if (wired) return wired;
  const isBare = (outer: Element): boolean =>
    squash(outer.textContent ?? '') === squash(label.textContent ?? '') &&
    !outer.querySelector(`${FIELDS}, :nth-child(3)`);
  const caption = [...ancestry(label)].slice(0, 4).findLast(isBare) ?? label;
  const parent = parentOf(caption);
  const next = caption.nextElementSibling;
  // Radio buttons often follow their label one by one, with no wrapper but the one that they share with it.
  const isFirst =
    parent !== null &&
    !parent.matches('body, main') &&
    squash(parent.textContent ?? '').startsWith(squash(caption.textContent ?? ''));
  return (
    (next && widgetIn(next)) ??
    (isFirst ? widgetIn(parent) : undefined) ??
    (label.matches('label') && !control && next ? loneInputIn(next) : undefined)
  );
}

/** A widget may wrap its input more deeply than a label is looked for. */
function loneInputIn(region: Element): Element | undefined {
  const [input, other] = [...region.querySelectorAll(FIELDS)].filter((field) => field.checkVisibility());
  const isUnnamed =
    input?.matches('input:is([type=text], :not([type])):not([aria-label], [aria-labelledby])') &&
    wiredLabels(input).length === 0;
  if (!input || !isUnnamed || other || !isVisible(input)) return undefined;
  // A tag input is only as wide as what is typed in it.
  return input.clientWidth > 30 || chipsOf(input).length > 0 ? input : undefined;
}

/** The one widget that fills a part of the page. */
function widgetIn(region: Element): Element | undefined {
  if (region.querySelectorAll('*').length > 400 || !region.checkVisibility()) return undefined;
  const fields = [region, ...region.querySelectorAll(FIELDS)].filter((field) => field.matches(FIELDS));
  const [first, second] = fields.filter((field) => field.checkVisibility() && !field.matches('[aria-hidden=true]'));

  if (first?.matches(HIDDEN_INPUTS) && !second) return first;
  const composite = compositeOf(region);
  if (
    composite?.kind === 'rating' &&
    fields.some((field) => isVisible(field) && !field.matches('[type=radio], [role=radio]'))
  )
    return undefined;
  const inner = composite && commonAncestor(composite.partsIn(region));
  return inner && closest(inner, (outer) => outer === region || outer.matches(GROUPS));
}
