// Of several matches for "the icon next to Save" or "the x at the top right", the one that is most plainly there.

import type { Position, Reading, Scope } from '../../language/types.ts';
import { closest, holds } from './dom.ts';
import type { Found } from './find.ts';
import { ADJACENT, framesOf, gapBetween, liesBetween, seenBox } from './position.ts';
import { HEADINGS, ITEMS, isControl, isOfKind, ROWS } from './roles.ts';
import { anchorsOf, containersOf, isSpatial } from './scope.ts';
import type { Search } from './search.ts';
import { boxOf, inSameColumn, isBehind } from './visibility.ts';

/** With more matches than this, none stands out by its place. */
const MOST_COMPARED = 60;

/** Marks each match that another, which fits as well, clearly beats in being where the words say. */
export function markFarther(search: Search, found: Found[], reading: Reading): Found[] {
  const { scope, position, kind } = reading;
  if (found.length < 2 || found.length > MOST_COMPARED) return found;
  const isNearer = position
    ? nearerToCorner(search, reading, position)
    : scope && isSpatial(scope) && nearerToAnchor(search, scope);
  if (!isNearer) return found;
  const open = found.filter(({ element, inert }) => !inert && !isBehind(element, search.overlay));
  const isKind = ({ element }: Found): boolean => !kind || isOfKind(closest(element, isControl) ?? element, kind);
  for (const match of found) {
    match.isFarther = open.some(
      (other) => other.fit <= match.fit && (isKind(other) || !isKind(match)) && isNearer(other.element, match.element),
    );
  }
  return found;
}

type Comparison = (one: Element, other: Element) => boolean;

function isMuchLess(one: number, other: number): boolean {
  return other > 2 * one + 60;
}

function nearerToCorner(search: Search, reading: Reading, { horizontal, vertical }: Position): Comparison {
  return (one, other) => {
    const [frame] = framesOf(one, containersOf(search, reading)) as [DOMRect];
    const distance = (box: DOMRect): number =>
      Math.hypot(horizontal ? box[horizontal] - frame[horizontal] : 0, vertical ? box[vertical] - frame[vertical] : 0);
    const [near, far] = [distance(boxOf(one)), distance(boxOf(other))];
    // Of a column of rows, "the one on the right" is no particular one. "The top one" is.
    return horizontal && vertical ? isMuchLess(near, far) : far > near + 16;
  };
}

/** With several anchors, the nearest match would hide that the words are ambiguous. */
function nearerToAnchor(search: Search, scope: Scope): Comparison | undefined {
  const [place, ...others] = anchorsOf(search, scope);
  const isVertical = scope.relation === 'above' || scope.relation === 'below';
  // All of a section is below its heading.
  if (!place || others.length > 0 || (scope.relation === 'below' && closest(place.element, HEADINGS))) return undefined;
  const anchor = seenBox(place.element);
  const isAmongControls = closest(place.element, `button, [role=button], input, select, [role=tab]`) !== undefined;
  return (one, other) => {
    const [near, far] = [boxOf(one), boxOf(other)];
    const record = isVertical ? closest(one, `${ROWS}, ${ITEMS}`) : undefined;
    const gap = isVertical ? Math.max(near.top - anchor.bottom, anchor.top - near.bottom) : gapBetween(near, anchor);
    if (gap > ADJACENT || (record && !holds(record, place.element))) return false;
    if (isVertical && liesBetween(far, anchor, near)) return false;
    if (isMuchLess(gapBetween(near, anchor), gapBetween(far, anchor))) return true;
    if (isVertical && inSameColumn(near, anchor) && !inSameColumn(far, anchor)) return true;
    // Of the buttons after a row's name, the first is no more "next to" it than the second.
    return (isVertical || isAmongControls) && liesBetween(near, anchor, far);
  };
}
