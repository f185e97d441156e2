// Widgets that are made of several controls, or of none. Each is one field to a person.

import type { FieldInfo } from '../../../matching/field-info.ts';
import { FIELDS } from '../roles.ts';
import { choicesIn, chosenIn } from './choice-group.ts';
import { endsIn, rangeText } from './range.ts';
import { ratingOf, starsIn } from './rating.ts';
import { segmentsIn, segmentsText } from './segments.ts';

interface Composite {
  kind: FieldInfo['kind'];
  partsIn(root: Element): Element[];
  valuesOf(root: Element): string[];
}

/** The first that fits is taken: a rating may well be made of radio buttons. */
const COMPOSITES: Composite[] = [
  { kind: 'segments', partsIn: segmentsIn, valuesOf: (root) => [segmentsText(root)].filter(Boolean) },
  { kind: 'rating', partsIn: starsIn, valuesOf: (root) => [String(ratingOf(root))] },
  { kind: 'range', partsIn: endsIn, valuesOf: (root) => [rangeText(root)].filter(Boolean) },
  { kind: 'choice-group', partsIn: choicesIn, valuesOf: chosenIn },
];

export function compositeOf(element: Element): Composite | undefined {
  const isWhole = !element.firstElementChild || element.matches(`${FIELDS}, button, a`);
  return isWhole ? undefined : COMPOSITES.find(({ partsIn }) => partsIn(element).length > 0);
}
