// Narrows elements down to those "in the Billing section" or "next to Kettle".

import type { Reading, Scope } from '../../language/types.ts';
import { nth } from '../../matching/choose.ts';
import { Fit, isPartOf, squash } from '../../matching/match.ts';
import { type Place, placesFor } from './areas.ts';
import { cellsOf, cellsUnder, headersNamed } from './cells.ts';
import { closest, holds } from './dom.ts';
import { edgeOf, isSubjectOfPage, titleOfPage } from './loose-places.ts';
import { controlsNamed } from './named-controls.ts';
import { adjacentTo, BOUNDARIES, indentedUnder, neighboursOf, type Test } from './neighbours.ts';
import { isAt, isOnSide } from './position.ts';
import { explainsQualifiers } from './qualifiers.ts';
import { ITEMS, isControlKind, ROWS } from './roles.ts';
import type { Search } from './search.ts';
import { placeInSiteFrame } from './site-frame.ts';
import { controlsOfTable, partsOfRow } from './table-parts.ts';
import { boxOf, inSameColumn } from './visibility.ts';

/** A name that a page shows this often is too common to name a place. */
const MOST_PLACES = 50;

/** `accepts` is costly, so it is asked only about elements that are in the right place. */
export function inScope(search: Search, elements: Element[], scope: Scope | undefined, accepts: Test): Element[] {
  if (!scope) return elements.filter(accepts);
  if (elements.length === 0) return [];
  const places = anchorsOf(search, scope);
  const found = places.flatMap((place) => inPlace(place, elements, scope, accepts));
  if (found.length === 0 && namesWholePage(scope, places)) return elements.filter(accepts);
  if (found.length === 0 && scope.relation === 'in' && isSubjectOfPage(scope))
    return elements.filter((element) => accepts(element) && !placeInSiteFrame(element));
  const nested =
    found.length === 0 && scope.relation === 'below'
      ? places.flatMap(({ element }) => indentedUnder(element, elements)).filter(accepts)
      : [];
  if (nested.length > 0) return [...new Set(nested)];
  if (found.length > 0 || !isSpatial(scope)) return [...new Set(found)];
  return [...new Set(places.flatMap(({ element }) => adjacentTo(element, elements, scope, accepts)))];
}

/** "In Kibana" names the app, if the title or the site's header says so and nothing in the content has that name. */
function namesWholePage({ name, kind, relation, scope, selector }: Scope, places: Place[]): boolean {
  if (!name || kind || scope || selector || relation !== 'in') return false;
  const isBrand = ({ element }: Place): boolean => {
    const banner = closest(element, 'header, [role=banner]');
    return (
      banner !== undefined && !closest(element, 'nav') && squash(banner.textContent ?? '').startsWith(squash(name))
    );
  };
  const isOnlyInFrame = places.every(({ element, isArea }) => !isArea && placeInSiteFrame(element));
  return (
    isOnlyInFrame &&
    (isPartOf(name, document.title) || (places.some(isBrand) && document.querySelector('main, [role=main]') !== null))
  );
}

export function isSpatial({ relation, isOnScreen }: Scope): boolean {
  return isOnScreen === true || relation === 'left' || relation === 'right';
}

function inPlace({ element: place, isArea }: Place, elements: Element[], scope: Scope, accepts: Test): Element[] {
  if (scope.kind === 'column' && closest(place, 'th')) return inColumn(place, elements).filter(accepts);
  const around = (others: Element[]): Element[] => neighboursOf(place, others, scope, accepts);
  if (!isArea) return around(elements);
  const parts = partsOfRow(place);
  const isInside = (element: Element): boolean => parts.some((part) => holds(part, element));
  const inside = (): Element[] => ownItems(place, elements.filter(isInside).filter(accepts));
  const outside = (): Element[] => around(elements.filter((element) => !isInside(element)));
  const { relation } = scope;
  if (relation === 'left' || relation === 'right') {
    // "On the right of the dialog" may be in it or beside it.
    return [...inside().filter((element) => isOnSide(boxOf(element), boxOf(place), scope)), ...outside()];
  }
  if (relation === 'above' && scope.isOnScreen) return outside();
  // "Under the Billing section" is in it, but "under the table" is not.
  const after = relation === 'below' && (scope.isOnScreen || scope.kind === 'table') ? outside() : [];
  const own = after.length > 0 && scope.kind === 'table' ? after : inside();
  if (own.length > 0) return own;
  if (relation === 'in') return scope.kind === 'table' ? controlsOfTable(place, elements).filter(accepts) : [];
  return place.matches(BOUNDARIES) ? after : around(elements);
}

/** What a scope's words stand for: parts of the page, texts, or a control, as in "next to the Street field". */
export function anchorsOf(search: Search, scope: Scope): Place[] {
  return search.anchors(scope, () => {
    const { kind, name, relation, selector } = scope;
    const controls = (): Place[] => controlsAsPlaces(search, scope);
    if (selector) return placesIn(search, scope);
    // What is "in" a tab or a list lies in its panel, and not beside the control.
    if (kind && (isControlKind(kind) || kind === 'image') && (relation !== 'in' || kind === 'field')) {
      const found = controls();
      if (found.length > 0) return found.length > MOST_PLACES ? [] : found;
    }
    const places = placesIn(search, scope);
    if (places.length > 0 || kind || name === undefined || relation === 'in') return places;
    // Only a placeholder or a tooltip may have the name.
    const named = controls().filter(({ fit }) => fit <= Fit.part);
    return named.length > MOST_PLACES ? [] : named;
  });
}

function controlsAsPlaces(search: Search, scope: Scope): Place[] {
  const all = new Map(
    controlsNamed(search, scope).map(({ element, fit }) => [element, { element, fit, isArea: false }]),
  );
  const kept = inScope(search, [...all.keys()], scope.scope, (element) => isInPosition(search, element, scope));
  return (scope.ordinal ? nth(kept, scope.ordinal) : kept).map((element) => all.get(element) as Place);
}

/** The places that the reading says its element is in. */
export function containersOf(search: Search, { scope }: Reading): Element[] {
  return scope?.relation === 'in' ? anchorsOf(search, scope).map(({ element }) => element) : [];
}

export function isInPosition(search: Search, element: Element, reading: Reading, slack = 0): boolean {
  return !reading.position || isAt(element, reading.position, containersOf(search, reading), slack);
}

export function placesIn(search: Search, scope: Omit<Scope, 'relation'>): Place[] {
  const parts = cellsFor(search, scope) ?? partsFor(search, scope);
  if (parts) return parts;
  const places = placesFor(search, scope).filter(
    ({ element }) => explainsQualifiers(element, scope) && isInPosition(search, element, scope),
  );
  const kept = new Set(
    inScope(
      search,
      places.map(({ element }) => element),
      scope.scope,
      () => true,
    ),
  );
  // A board's column may be styled as a card, but is not one of its own cards.
  const titles =
    scope.kind === 'item' && /^(column|section)$/.test(scope.scope?.kind ?? '')
      ? placesFor(search, scope.scope as Scope)
      : [];
  const inOuter = places.filter(
    ({ element }) => kept.has(element) && !titles.some((title) => holds(element, title.element)),
  );
  if (scope.ordinal) return nth(inOuter, scope.ordinal);
  return scope.name !== undefined && inOuter.length > MOST_PLACES ? [] : inOuter;
}

/** "The bottom of the list" and "the title". Undefined for other words. */
function partsFor(search: Search, { name, literal, kind, ordinal, scope }: Reading): Place[] | undefined {
  if (!scope || literal || ordinal) return undefined;
  if (name === undefined && kind === 'heading' && isSubjectOfPage(scope))
    return titleOfPage(search).map((element) => ({ element, fit: Fit.exact, isArea: false }));
  const side = /^(?:the )?(top|bottom)$/.exec(name ?? '')?.[1] as 'top' | 'bottom' | undefined;
  const isList = scope.kind === 'table' || scope.noun === 'list';
  if (!side || kind || !isList || scope.relation !== 'in') return undefined;
  const tables = scope.noun === 'list' ? placesIn(search, { ...scope, kind: 'table' }) : [];
  return [...placesIn(search, scope), ...tables]
    .flatMap(({ element, isArea }) => (isArea ? edgeOf(element, side) : []))
    .map(asPlace);
}

function asPlace(element: Element): Place {
  return { element, fit: Fit.exact, isArea: true };
}

/** "The Price column of the row for Tea" and "the Price of Tea" are one cell. Undefined if the name is no column's. */
function cellsFor(search: Search, { name, kind, scope, ordinal }: Reading): Place[] | undefined {
  if (name === undefined && kind === 'column' && scope?.kind === 'row') {
    const ofRows = placesIn(search, scope).map(({ element }) => cellsOf(closest(element, ROWS) ?? element));
    return ofRows.flatMap((cells) => (ordinal ? nth(cells, ordinal) : cells)).map(asPlace);
  }
  const headers = name && scope && (kind ?? 'column') === 'column' ? headersNamed(search, name) : [];
  if (!scope || headers.length === 0) return undefined;
  const rows = placesIn(search, { ...scope, kind: scope.kind ?? 'row' }).flatMap(
    ({ element }) => closest(element, ROWS) ?? [],
  );
  if (rows.length === 0) return scope.kind === 'row' ? [] : undefined;
  return headers.flatMap((header) => cellsUnder(header, [...new Set(rows.flatMap(partsOfRow))])).map(asPlace);
}

/** In a tree, an item's own button comes before those of the items nested in it. */
function ownItems(area: Element, inside: Element[]): Element[] {
  const own = area.matches(ITEMS) ? inside.filter((element) => closest(element, ITEMS) === area) : [];
  return own.length > 0 ? own : inside;
}

function inColumn(header: Element, elements: Element[]): Element[] {
  const table = closest(header, 'table');
  const box = boxOf(closest(header, 'th') ?? header);
  return elements.filter((element) => table?.contains(element) && inSameColumn(boxOf(element), box));
}
