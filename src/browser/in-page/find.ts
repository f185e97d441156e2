import type { Reading } from '../../language/types.ts';
import { Fit } from '../../matching/match.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import { codedAreas, extentOf } from './areas.ts';
import { findByName, underTitleInName } from './by-name.ts';
import { cellsInLine, cellsUnder } from './cells.ts';
import { isPresent } from './click-point.ts';
import { markFarther } from './closest-match.ts';
import { closest, inPageOrder } from './dom.ts';
import { submitButtons } from './forms.ts';
import { isOfNoun, isPlaceOfKind } from './kinds.ts';
import { selected } from './markup.ts';
import { menuButtons } from './menu-buttons.ts';
import { isUsable } from './named-controls.ts';
import { findDrawnLists, withoutChips } from './non-controls.ts';
import { suits } from './purposes.ts';
import { explainsQualifiers, withLookApart } from './qualifiers.ts';
import { CONTROLS, isControl, isControlKind, isOfKind, roleOf } from './roles.ts';
import { inScope, isInPosition, placesIn } from './scope.ts';
import type { Search } from './search.ts';
import { withoutIconToggles } from './table-parts.ts';
import { withOtherTargets } from './wide-list.ts';
import { withWidgets } from './widgets/finding.ts';

export { suits };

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

/** The elements of this document that fit a query, in the page's order. */
export function find(search: Search, query: Query): Found[] {
  const { purpose, reading, listsAll } = query;
  if (listsAll === 'wide') return withOtherTargets(search, findAll(search, purpose, reading), query);
  if (listsAll) return findAll(search, purpose, reading);
  const matches = withWidgets(search, query, findAnywhere(search, query));
  const found = inPosition(search, matches, reading);
  const { scope, ordinal = 0 } = reading;
  // "The second icon to the left of Save" is counted from Save.
  const countsBack = scope?.relation === 'left' || (scope?.relation === 'above' && scope.isOnScreen);
  return ordinal && countsBack ? found.reverse() : markFarther(search, found, reading);
}

/** With nothing in that half of the screen, a match near the middle will do, and so will the outer one of a few. */
function inPosition(search: Search, matches: Found[], reading: Reading): Found[] {
  const { position } = reading;
  if (!position) return matches;
  const there = (slack: number): Found[] =>
    matches.filter(({ element }) => isInPosition(search, element, reading, slack));
  const found = [0, 1 / 6].map(there).find((some) => some.length > 0);
  return found ?? (matches.length === 2 && !(position.horizontal && position.vertical) ? matches : []);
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
  const menus = (): Found[] => (purpose === 'click' ? menuButtons(search, reading) : []);
  if (name === undefined && kind === 'menu' && menus().length > 0) return menus();
  if (name === undefined)
    return isArea ? (pointsAnywhere ? findAreas(search, query) : []) : findByKind(search, purpose, reading);
  if (purpose === 'thing' && isArea && kind !== 'heading' && kind !== 'image') return findAreas(search, query);
  const found = inOrder(findByName(search, purpose, reading, name));
  if (found.length > 0) return purpose === 'choose' ? withoutChips(search, reading, found) : found;
  const looked = withLookApart(reading);
  const byLook = looked ? findAnywhere(search, { ...query, reading: looked }) : [];
  if (byLook.length > 0) return byLook.map((match) => ({ ...match, fit: Math.max(match.fit, Fit.part) as Fit }));
  if (purpose === 'list' || purpose === 'field') return findDrawnLists(search, reading, name);
  if (kind === 'row' || kind === 'item') return pointsAnywhere ? findAreas(search, query) : [];
  if (purpose === 'click') return [...menus(), ...underTitleInName(search, reading)];
  return purpose === 'thing' && !reading.literal && !kind ? codedAreas(search, name) : [];
}

function findAreas(search: Search, { reading, isCheck, purpose }: Query): Found[] {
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
    // The pointer goes to a tab's or a menu's own label, and not to the bar around it.
    const isLabel =
      purpose === 'thing' && !isCheck && !place.isArea && (reading.kind === 'menu' || reading.noun === 'tab');
    return {
      element: place.element,
      fit: place.fit,
      isDoubtful: isOfItsKind === undefined,
      // Working out an extent reads the text around it, which is too slow for every row of a long table.
      get extent(): Element[] {
        return isLabel ? [place.element] : extentOf(place);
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
    isOfNoun(element, reading) &&
    explainsQualifiers(element, reading) &&
    suits(element, purpose) &&
    (purpose === 'file' || isUsable(search, element));
  const found = inScope(search, pool, scope, accepts);
  const submits =
    reading.noun === 'submit button'
      ? found.filter((button) => button.matches('form [type=submit], form button:not([type])'))
      : [];
  const meant = kind === 'checkbox' && scope ? withoutIconToggles(search, found) : found;
  return inOrder((submits.length > 0 ? submits : meant).map((element) => ({ element, fit: Fit.exact })));
}

function inOrder(found: Found[]): Found[] {
  // Comparing two rows of a table walks past all the rows before them, so a long list is sorted by one pass instead.
  if (found.length > 300 && found.every(({ element }) => document.contains(element))) {
    const places = new Map([...document.querySelectorAll('*')].map((element, place) => [element, place]));
    return found.sort((a, b) => Number(places.get(a.element)) - Number(places.get(b.element)));
  }
  return found.sort((a, b) => inPageOrder(a.element, b.element));
}
