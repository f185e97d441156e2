// Narrows elements down to those "in the Billing section" or "next to Kettle".

import type { Reading, Scope } from '../../language/types.ts';
import { nth } from '../../matching/choose.ts';
import { Fit } from '../../matching/match.ts';
import { headingLevel, type Place, placesFor } from './areas.ts';
import { cellsUnder, headersNamed } from './cells.ts';
import { ancestry, closest, holds, inPageOrder } from './dom.ts';
import { explainsQualifiers } from './qualifiers.ts';
import { CONTROLS, DIALOGS, HEADINGS, ITEMS, ROWS } from './roles.ts';
import type { Search } from './search.ts';
import { visibleText } from './text.ts';
import { boxOf, inSameColumn, onSameLine } from './visibility.ts';

/** A text inside one of these is never a neighbour of an element outside it. */
const BOUNDARIES = `${ROWS}, ${ITEMS}, ${DIALOGS}, fieldset, details, nav`;
/** A name that a page shows this often is too common to name a place. */
const MOST_PLACES = 50;

type Test = (element: Element) => boolean;

/** `accepts` is costly, so it is asked only about elements that are in the right place. */
export function inScope(search: Search, elements: Element[], scope: Scope | undefined, accepts: Test): Element[] {
  if (!scope) return elements.filter(accepts);
  if (elements.length === 0) return [];
  const found = placesIn(search, scope).flatMap((place) => {
    if (scope.kind === 'column' && closest(place.element, 'th'))
      return inColumn(place.element, elements).filter(accepts);
    const inside = place.isArea ? elements.filter((element) => holds(place.element, element) && accepts(element)) : [];
    if (place.isArea && (scope.relation === 'in' || inside.length > 0 || place.element.matches(BOUNDARIES)))
      return ownItems(place.element, inside);
    return nearest(place.element, elements, scope, accepts);
  });
  return [...new Set(found)];
}

export function placesIn(search: Search, scope: Omit<Scope, 'relation'>): Place[] {
  const cells = cellsFor(search, scope);
  if (cells) return cells;
  const places = placesFor(search, scope).filter(({ element }) => explainsQualifiers(element, scope));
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

/** "The Price column of the row for Tea" and "the Price of Tea" are one cell. Undefined if the name is no column's. */
function cellsFor(search: Search, { name, kind, scope }: Reading): Place[] | undefined {
  const headers = name && scope && (kind ?? 'column') === 'column' ? headersNamed(search, name) : [];
  if (!scope || headers.length === 0) return undefined;
  const rows = placesIn(search, { ...scope, kind: scope.kind ?? 'row' }).flatMap(
    ({ element }) => closest(element, ROWS) ?? [],
  );
  if (rows.length === 0) return scope.kind === 'row' ? [] : undefined;
  return headers
    .flatMap((header) => cellsUnder(header, rows))
    .map((element) => ({ element, fit: Fit.exact, isArea: true }));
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

/** Climbs from the text until an ancestor holds a fitting element, and leaves out those that belong to another text. */
function nearest(anchor: Element, elements: Element[], scope: Scope, accepts: Test): Element[] {
  const level = headingLevel(anchor);
  const anchorBox = textBox(anchor);
  let branch = anchor;
  for (const outer of ancestry(anchor)) {
    const found = elements.filter(
      (element) => holds(outer, element) && isOnSide(element, anchorBox, scope) && accepts(element),
    );
    if (found.length > 0) {
      const mine = found.filter((element) =>
        level === undefined
          ? !isInRivalItem(element, branch, outer, scope)
          : isUnderHeading(element, closest(anchor, HEADINGS) ?? anchor, level, outer),
      );
      return level === undefined ? closestByLayout(mine, anchor, anchorBox, outer, scope) : mine;
    }
    if (
      outer.matches(BOUNDARIES) ||
      (level !== undefined && outer.matches('section, form, aside') && outer.childElementCount > 1)
    )
      break;
    branch = outer;
  }
  return [];
}

function textBox(element: Element): DOMRect {
  const range = document.createRange();
  range.selectNodeContents(element);
  const box = range.getBoundingClientRect();
  return box.height > 0 ? box : boxOf(element);
}

function isOnSide(element: Element, anchor: DOMRect, { relation }: Scope): boolean {
  if (relation === 'below') return boxOf(element).bottom > anchor.top;
  return relation !== 'above' || boxOf(element).top < anchor.bottom;
}

function isUnderHeading(element: Element, heading: Element, level: number, outer: Element): boolean {
  const peers = [...outer.querySelectorAll(HEADINGS)].filter(
    (other) => other !== heading && (headingLevel(other) ?? 9) <= level && other.checkVisibility(),
  );
  if (inPageOrder(heading, element) > 0) return peers.length === 0 && !outer.matches('body, main');
  const branch = closest(element, (current) => current.parentElement === outer);
  return !peers.some(
    (peer) =>
      inPageOrder(heading, peer) < 0 &&
      (inPageOrder(peer, element) < 0 ||
        (branch?.contains(peer) &&
          !branch.contains(heading) &&
          branch.localName === closest(heading, (current) => current.parentElement === outer)?.localName)),
  );
}

/** The element is in a sibling of the text's own box that is built alike and has a text of its own: the next card. */
function isInRivalItem(element: Element, branch: Element, outer: Element, { relation, kind }: Scope): boolean {
  if (branch === outer || outer.matches(`${ROWS}, ${ITEMS}`)) return false;
  const item = closest(element, `${ROWS}, ${ITEMS}`);
  // A list belongs to the title above it, but no row belongs to a text outside the rows.
  const isTitle = relation !== 'near' && kind !== 'row' && kind !== 'item' && item && inPageOrder(branch, item) < 0;
  if (item && holds(outer, item) && !holds(item, branch) && !isTitle) return true;
  const other = closest(element, (current) => current.parentElement === outer);
  if (!other || other === element || other.localName !== branch.localName || other.classList[0] !== branch.classList[0])
    return false;
  return (
    visibleText(other, (inner) => inner.matches(`${CONTROLS}, label`)) !== '' &&
    !(branch.childElementCount === 0 && other.matches(':has(label, input)') && !other.className)
  );
}

/** In a flat layout, only what shares the text's line, or comes straight after it, is its own. */
function closestByLayout(
  found: Element[],
  anchor: Element,
  anchorBox: DOMRect,
  outer: Element,
  { relation }: Scope,
): Element[] {
  if (found.every((element) => holds(anchor, element))) return found;
  const beside = found.filter((element) => onSameLine(boxOf(element), anchorBox));
  if (beside.length > 0 && relation !== 'in') {
    const [next] = beside.filter((element) => inPageOrder(anchor, element) < 0);
    const isRepeated = beside.length > 1 && new Set(beside.map((element) => element.textContent)).size === 1;
    return isRepeated && next ? [next] : beside;
  }
  if (!outer.matches('body, main, html')) return found;
  const isNeighbour = (element: Element): boolean => {
    const box = boxOf(element);
    return (
      onSameLine(box, anchorBox) ||
      (inSameColumn(box, boxOf(anchor)) && box.top >= anchorBox.top && box.top - anchorBox.bottom < 30)
    );
  };
  return found.filter(isNeighbour);
}
