import type { Reading } from '../../language/types.ts';
import { Fit, fitOf, squash } from '../../matching/match.ts';
import type { Purpose, Query, Role } from '../../matching/types.ts';
import { codedAreas, extentOf } from './areas.ts';
import { cellsInLine, cellsUnder } from './cells.ts';
import { isPresent } from './click-point.ts';
import { markFarther } from './closest-match.ts';
import { ancestry, closest, holds, inPageOrder } from './dom.ts';
import { isInOpenedList, submitButtons } from './forms.ts';
import { isPlaceOfKind, mightBeOfKind } from './kinds.ts';
import { selected } from './markup.ts';
import { isUsable } from './named-controls.ts';
import { fitOfControl } from './names.ts';
import { findDrawnLists, picturesFor, plainMatches } from './non-controls.ts';
import { explainsQualifiers } from './qualifiers.ts';
import {
  AREAS,
  CONTROLS,
  FIELDS,
  isChecked,
  isControl,
  isControlKind,
  isOfKind,
  POPUP_MENUS,
  roleOf,
} from './roles.ts';
import { inScope, isInPosition, placesIn } from './scope.ts';
import type { Search } from './search.ts';
import { withoutStandIns } from './stand-ins.ts';
import { isVisible } from './visibility.ts';
import { withWidgets } from './widgets/finding.ts';

export interface Found {
  element: Element;
  fit: Fit;
  inert?: boolean;
  /** Another match is clearly nearer to where the words say. */
  isFarther?: boolean;
  /** For an area in a check: a text of that name was found, but it may not belong to an area of that kind. */
  isDoubtful?: boolean;
  /** For an area: all the elements that make it up. */
  extent?: Element[];
}

const ROLES_FOR: Partial<Record<Purpose, RegExp>> = {
  field: /textbox|select|combobox/,
  list: /textbox|select|combobox|button|clickable/,
  toggle: /checkbox|radio|button|option/,
  file: /file|button|clickable/,
  visit: /link|button|tab|menuitem|clickable/,
};

/** The elements of this document that fit a query, in the page's order. */
export function find(search: Search, query: Query): Found[] {
  const { purpose, reading, listsAll } = query;
  if (listsAll) return findAll(search, purpose, reading);
  const matches = withWidgets(search, query, findAnywhere(search, query));
  const found = matches.filter(({ element }) => isInPosition(search, element, reading));
  const { scope, ordinal = 0 } = reading;
  // "The second icon to the left of Save" is counted from Save.
  const countsBack = scope?.relation === 'left' || (scope?.relation === 'above' && scope.isOnScreen);
  return ordinal && countsBack ? found.reverse() : markFarther(search, found, reading);
}

function findAnywhere(search: Search, query: Query): Found[] {
  const { purpose, reading } = query;
  if (reading.selector) {
    const accepts = (element: Element): boolean => explainsQualifiers(element, reading);
    return inOrder(
      inScope(search, selected(search, reading.selector, purpose === 'file'), reading.scope, accepts).map(
        (element) => ({
          element,
          fit: Fit.exact,
        }),
      ),
    );
  }
  if (purpose === 'submit')
    return inScope(search, submitButtons(search, !reading.scope), reading.scope, () => true).map((element) => ({
      element,
      fit: Fit.exact,
    }));
  const { name, kind } = reading;
  const isArea = kind !== undefined && !isControlKind(kind) && kind !== 'text';
  if (purpose === 'area')
    return name === undefined && !isArea ? findByKind(search, purpose, reading) : findAreas(search, query);
  // "The search results" are not the search field.
  if (query.isCheck && purpose === 'field' && isArea) return [];
  const pointsAnywhere = /click|thing|choose/.test(purpose);
  if (name === undefined)
    return isArea ? (pointsAnywhere ? findAreas(search, query) : []) : findByKind(search, purpose, reading);
  if (purpose === 'thing' && isArea && kind !== 'heading' && kind !== 'image') return findAreas(search, query);
  const found = findByName(search, purpose, reading, name);
  if (found.length > 0) return found;
  if (purpose === 'list' || purpose === 'field') return findDrawnLists(search, reading, name);
  if (kind === 'row' || kind === 'item') return pointsAnywhere ? findAreas(search, query) : [];
  return purpose === 'thing' && !reading.literal && !kind ? codedAreas(search, name) : [];
}

export function suits(element: Element, purpose: Purpose): boolean {
  const role: Role = roleOf(element);
  if (purpose === 'toggle' && /button|option/.test(role)) return isChecked(element) !== undefined;
  if (purpose === 'option') return !/textbox|select|combobox/.test(role) && isInOpenedList(element);
  if (purpose === 'choose') return !/textbox|select|combobox/.test(role);
  return ROLES_FOR[purpose]?.test(role) ?? true;
}

function findAreas(search: Search, { reading, isCheck }: Query): Found[] {
  return placesIn(search, { ...reading, ordinal: undefined }).flatMap((found) => {
    const header =
      reading.kind === 'column' && isCheck && !found.isArea
        ? closest(found.element, 'th, [role=columnheader]')
        : undefined;
    const cells = header
      ? cellsUnder(header)
      : isCheck && reading.kind === 'row' && !found.isArea && cellsInLine(found.element);
    const place = cells ? { ...found, isArea: true, cells } : found;
    const isOfItsKind = !isCheck || isPlaceOfKind(search, place, reading);
    if (isOfItsKind === false) return [];
    return {
      element: place.element,
      fit: place.fit,
      isDoubtful: isOfItsKind === undefined,
      // Working out an extent reads the text around it, which is too slow for every row of a long table.
      get extent(): Element[] {
        return extentOf(place);
      },
    };
  });
}

/** Whatever could serve the purpose. A long table's rows come last, so that they do not crowd out the rest. */
function findAll(search: Search, purpose: Purpose, { scope }: Reading): Found[] {
  const marked = search.index
    .all(':is([id], [data-testid], [data-test], [data-cy]):is(div, span, li, img, svg, i)')
    .slice(0, 500);
  const pool = [
    ...new Set([...search.index.all(CONTROLS), ...marked.filter((element) => !closest(element, CONTROLS))]),
  ];
  const isInRow = (element: Element): number => Number(element.closest('tr') !== null);
  const likeliest = scope || pool.length <= 400 ? pool : pool.sort((a, b) => isInRow(a) - isInRow(b)).slice(0, 400);
  const accepts = (element: Element): boolean =>
    (isControl(element) || roleOf(element) === 'clickable') && suits(element, purpose) && isPresent(search, element);
  const found = inScope(search, likeliest, scope, accepts).map((element) => ({ element, fit: Fit.exact }));
  return pool.length <= 400 ? inOrder(found) : found;
}

function findByKind(search: Search, purpose: Purpose, reading: Reading): Found[] {
  const { kind, scope } = reading;
  const pool = search.index.all(
    purpose === 'file' ? 'input[type=file]' : purpose === 'choose' ? `${CONTROLS}, option` : CONTROLS,
  );
  const accepts = (element: Element): boolean =>
    kind !== undefined &&
    kind !== 'text' &&
    isOfKind(element, kind) &&
    suits(element, purpose) &&
    (purpose === 'file' || isUsable(search, element));
  return inOrder(inScope(search, pool, scope, accepts).map((element) => ({ element, fit: Fit.exact })));
}

function findByName(search: Search, purpose: Purpose, reading: Reading, name: string): Found[] {
  const found = new Map<Element, Found>();
  const selector =
    purpose === 'field'
      ? FIELDS
      : purpose === 'choose'
        ? `${CONTROLS}, option`
        : purpose === 'thing'
          ? `${CONTROLS}, [multiple] > option`
          : CONTROLS;
  const controls = new Set(search.controlsNear(name, selector, purpose === 'visit'));
  const texts = purpose === 'field' ? [] : search.holders(name).filter((holder) => !controls.has(holder));
  const pictures = /click|thing/.test(purpose) ? picturesFor(search, name, reading) : [];
  let plain: Map<Element, Found> | undefined;

  const matchOf = (element: Element): Found | undefined => {
    if (controls.has(element) && (isControl(element) || element instanceof HTMLOptionElement)) {
      if (!suits(element, purpose) || !isUsable(search, element)) return undefined;
      const fit =
        fitOfControl(element, search.names(element), reading, purpose) ?? fitWithScope(search, element, reading);
      return fit === undefined ? undefined : { element, fit };
    }
    plain ??= plainMatches(search, purpose, reading, name, pictures);
    return [...ancestry(element)]
      .slice(0, 4)
      .map((outer) => plain?.get(outer))
      .find(Boolean);
  };
  const accepts = (element: Element): boolean => {
    const match = matchOf(element);
    if (!match || !mightBeOfKind(match, reading, purpose)) return false;
    found.set(element, match);
    return true;
  };
  const outside = texts.filter(
    (text) => !closest(text, (outer) => controls.has(outer) && /^(a|button)$/.test(outer.localName)),
  );
  const inPlace = inScope(search, [...controls, ...outside, ...pictures], reading.scope, accepts).map(
    (element) => found.get(element) as Found,
  );
  const distinct = [...new Map(inPlace.map((match) => [match.element, match])).values()];
  const explained = distinct.filter((match) => explainsQualifiers(match.element, reading));
  return inOrder(innermost(reading.isInPath ? inOpenMenu(search, explained) : withoutStandIns(explained)));
}

/** A sidebar's menu is open all the time, and says nothing about where a path goes on. */
function inOpenMenu(search: Search, found: Found[]): Found[] {
  const menus = search.index
    .all(POPUP_MENUS)
    .filter((menu) => isVisible(menu) && !closest(menu, `[role=listbox], ${AREAS.sidebar}`));
  return found.filter(({ element }) => menus.length === 0 || menus.some((menu) => holds(menu, element)));
}

/** A row's icon button is often called "Delete INV-12", for those who cannot see the row. */
function fitWithScope(search: Search, control: Element, { name = '', scope }: Reading): Fit | undefined {
  const spoken = ['', 'for ', 'of '].map((joiner) => `${name} ${joiner}${scope?.name}`);
  const isCalledSo =
    squash(name) &&
    scope?.name &&
    search.names(control).own.some((own) => spoken.some((words) => fitOf(words, own) !== undefined));
  return isCalledSo ? Fit.loose : undefined;
}

/** A menu item and the link inside it are one thing. */
function innermost(found: Found[]): Found[] {
  if (found.length > 200) return found;
  return found.filter(
    (outer) =>
      !found.some(
        (inner) =>
          inner !== outer &&
          holds(outer.element, inner.element) &&
          inner.fit <= outer.fit &&
          !(inner.inert && !outer.inert),
      ),
  );
}

function inOrder(found: Found[]): Found[] {
  return found.sort((a, b) => inPageOrder(a.element, b.element));
}
