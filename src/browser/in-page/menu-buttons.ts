// The button that opens the menu of a row or card, which seldom has a name that a person can see.

import type { Reading } from '../../language/types.ts';
import { Fit } from '../../matching/match.ts';
import { isPresent } from './click-point.ts';
import type { Found } from './find.ts';
import { CONTROLS, FIELDS } from './roles.ts';
import { inScope } from './scope.ts';
import type { Search } from './search.ts';

const FOR_MENU = /^(((more|row|context) )?(menu|options|actions?)|more)( menu)?$/;

/** For "the menu of the row for Tea" and "the options icon next to Tea". */
export function menuButtons(search: Search, { name, kind, noun = '', literal, scope }: Reading): Found[] {
  const isAsked =
    name === undefined
      ? /menu$/.test(noun)
      : !literal && FOR_MENU.test(name) && /^(icon|button|menu)$/.test(kind ?? '');
  if (!isAsked || !scope) return [];
  const pool = search.index.all(CONTROLS).filter((control) => !control.matches(FIELDS));
  const signs = [
    (control: Element): boolean =>
      search.showsOnlyIcon(control) && search.icons(control).some(({ shape }) => shape === 'dots'),
    (control: Element): boolean => control.matches('[aria-haspopup=true], [aria-haspopup=menu]'),
  ];
  for (const hasSign of signs) {
    const found = inScope(search, pool, scope, (control) => hasSign(control) && isPresent(search, control));
    if (found.length > 0)
      return found.map((element) => ({ element, fit: name === undefined ? Fit.exact : Fit.within }));
  }
  return [];
}
