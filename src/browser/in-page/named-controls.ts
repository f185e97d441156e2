// The controls that a place's words name, as in "next to the Street field".

import type { Reading } from '../../language/types.ts';
import { Fit } from '../../matching/match.ts';
import { isPresent } from './click-point.ts';
import type { Found } from './find.ts';
import { mightBeOfKind } from './kinds.ts';
import { fitOfControl } from './names.ts';
import { explainsQualifiers } from './qualifiers.ts';
import { CONTROLS, FIELDS, isControl, isOfKind } from './roles.ts';
import type { Search } from './search.ts';
import { editorAround, withoutStandIns } from './stand-ins.ts';

/** Like `isPresent`, and also true of the field in which a code editor takes its keys. */
export function isUsable(search: Search, element: Element): boolean {
  return isPresent(search, element) || editorAround(element) !== undefined;
}

/** The best matches on the whole page, in its order. */
export function controlsNamed(search: Search, reading: Reading): Found[] {
  const { name, kind } = reading;
  const purpose = kind === 'field' || kind === 'list' ? 'field' : 'click';
  const selector = purpose === 'field' ? FIELDS : CONTROLS;
  const fitOf = (element: Element): Fit | undefined => {
    if (name !== undefined) return fitOfControl(element, search.names(element), reading, purpose);
    return kind && isOfKind(element, kind) ? Fit.exact : undefined;
  };
  const found = (name === undefined ? search.index.all(selector) : search.controlsNear(name, selector))
    .flatMap((element) => {
      const fit = isControl(element) && search.visibility(element) !== 'hidden' ? fitOf(element) : undefined;
      return fit === undefined ? [] : { element, fit };
    })
    .filter((match) => mightBeOfKind(match, reading, purpose) && explainsQualifiers(match.element, reading));
  const least = found.reduce((best, { fit }) => Math.min(best, fit), Fit.within as number);
  return withoutStandIns(found.filter(({ fit }) => fit <= Math.max(least, Fit.loose)));
}
