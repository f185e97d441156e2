// The elements that a sentence might have meant, when its words find none.

import type { Reading } from '../../language/types.ts';
import type { Identity, Purpose, Role } from '../../matching/types.ts';
import { TITLES } from './areas.ts';
import { isPresent } from './click-point.ts';
import { closest } from './dom.ts';
import { suits } from './find.ts';
import { identityOf } from './identity.ts';
import { recordTextsOf } from './places.ts';
import { CONTROLS, HEADINGS, isControl, isDisabled, isOfKind, roleOf } from './roles.ts';
import { inScope } from './scope.ts';
import { Search } from './search.ts';
import { isBehind } from './visibility.ts';

const MOST_LISTED = 400;
const MOST_IN_PLACE = 50;
/** Of elements with the same text, as a long table has them. */
const MOST_ALIKE = 50;

const POOLS: Partial<Record<Purpose, string>> = {
  thing: `${CONTROLS}, [draggable=true], img[alt]`,
  area: `${HEADINGS}, [aria-label]:not(${CONTROLS})`,
};

export interface ListedElement {
  identity: Identity;
  role: Role;
  isUsable: boolean;
  /** The texts of the row or card that it is in. */
  record: string[];
  /** For each reading, whether the element is of the kind and in the place that it names. */
  fits: { isKind: boolean; isInPlace: boolean }[];
}

/** The visible elements that could serve the purpose, whatever their names. Those in a reading's place come first. */
export function elementsFor(purpose: Purpose, readings: Reading[]): ListedElement[] {
  const search = new Search();
  const pool = search.index.all(POOLS[purpose] ?? CONTROLS);
  const accepts = (element: Element): boolean =>
    (purpose in POOLS || isRealControl(element)) && suits(element, purpose) && isPresent(search, element);
  const inPlace = readings.map(({ scope }) => (scope ? inScope(search, pool, scope, () => true) : []));
  const likeliest = [...inPlace.flatMap((some) => some.slice(0, MOST_IN_PLACE)), ...withFewRepeats(pool)];
  return [...new Set(likeliest)].filter(accepts).map((element) => ({
    identity: identityOf(element, search.names(element)),
    role: roleOf(element),
    isUsable: !isDisabled(element) && !isBehind(element, search.overlay),
    record: Object.values(recordTextsOf(element)).flat(),
    fits: readings.map(({ kind }, index) => ({
      isKind: kind !== undefined && isOfKind(element, kind),
      isInPlace: inPlace[index]?.includes(element) ?? false,
    })),
  }));
}

/** A title that has a handler, as for dragging its dialog, is still only a title. */
function isRealControl(element: Element): boolean {
  return isControl(element) && !(roleOf(element) === 'clickable' && closest(element, TITLES) === element);
}

/** The first of each text come before any repeat, so that a long table does not crowd out what follows it. */
function withFewRepeats(elements: Element[]): Element[] {
  const counts = new Map<string, number>();
  const ranked = elements.flatMap((element) => {
    const text = [element.localName, element.textContent, element.getAttribute('aria-label'), element.id].join();
    const earlier = counts.get(text) ?? 0;
    counts.set(text, earlier + 1);
    return earlier < MOST_ALIKE && (element.checkVisibility() || element.matches('input, select'))
      ? [{ element, rank: Math.min(earlier, 1) + Number(element.closest('tr') !== null) }]
      : [];
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_LISTED)
    .map(({ element }) => element);
}
