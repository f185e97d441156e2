// What a check for absence may have overlooked, when its words describe an element and do not name it.

import { saysEmpty } from '../../language/tones.ts';
import type { Reading, Scope } from '../../language/types.ts';
import { Fit, squash, wordsOf } from '../../matching/match.ts';
import { iconWords, pageWords } from '../../matching/synonyms.ts';
import { quote } from '../../shared/text.ts';
import { extentOf } from './areas.ts';
import { isDrawnRow } from './cells.ts';
import { closest, codeWords } from './dom.ts';
import { mightBeOfKind } from './kinds.ts';
import { displayName } from './names.ts';
import { stemOf } from './qualifiers.ts';
import { AREAS, CONTROLS, FIELDS, HEADINGS, isControl, isControlKind } from './roles.ts';
import { inScope, placesIn } from './scope.ts';
import type { Search } from './search.ts';
import { visibleText } from './text.ts';
import { isVisible } from './visibility.ts';

/** Something on the page that the words might mean, in words. Undefined if there is surely nothing. */
export function lookAlikeOf(search: Search, reading: Reading): string | undefined {
  const { name, kind, noun = '', scope, literal } = reading;
  if (!kind || literal) return undefined;
  if (name === undefined && (kind === 'row' || kind === 'table'))
    return hasDrawnTable(search) ? 'rows without the markup of a table' : undefined;
  if (name === undefined) return kind === 'item' ? unrecognisedItems(search, noun, scope) : undefined;
  const isDescribed = /^\p{Ll}/u.test(name);
  const synonyms = [...pageWords(name), ...iconWords(name)].filter((word) => squash(word).length > 1);
  const stems = wordsOf(name).map(stemOf);
  const mentions = (element: Element): boolean => {
    const texts = [displayName(element, search.names(element)), ...visibleText(element).split('\n')];
    const words = [...texts.flatMap(wordsOf), ...(isDescribed ? codeWords(element) : [])].map(stemOf);
    return texts.some((text) => synonyms.includes(squash(text))) || stems.every((stem) => words.includes(stem));
  };
  const shown = (selector: string, test: (element: Element) => boolean): Element | undefined =>
    inScope(
      search,
      search.index.all(selector).slice(0, 500),
      scope,
      (element) => isVisible(element) && test(element),
    )[0];
  const found = isControlKind(kind)
    ? shown(CONTROLS, (element) => mightBeOfKind({ element, fit: Fit.exact }, reading, 'thing') && mentions(element))
    : isDescribed &&
      (shown(AREAS[kind] ?? HEADINGS, (element) =>
        /dialog|spinner|notice/.test(kind) ? kind === 'spinner' || visibleText(element) !== '' : mentions(element),
      ) ??
        (kind === 'notice' &&
          stems
            .flatMap((stem) => search.holders(stem))
            .find((holder) => isVisible(holder) && !closest(holder, isControl))));
  return found ? quote(displayName(found) || visibleText(found).split('\n')[0]?.slice(0, 80) || noun) : undefined;
}

/** Items have no markup in common, so finding none counts only where the page itself says that there are none. */
function unrecognisedItems(search: Search, noun: string, scope: Scope | undefined): string | undefined {
  const text = (scope ? placesIn(search, scope).flatMap(extentOf) : [document.body])
    .map((part) => visibleText(part))
    .join('\n');
  const word = noun.split(' ').at(-1) ?? '';
  const hasEmptyList = search.index
    .all(`ul, ol, tbody, [role=list], [id*=${word} i], [class*=${word} i]`)
    .some((list) => list.checkVisibility() && !list.textContent?.trim() && !closest(list, 'nav, button, a'));
  return hasEmptyList || saysEmpty(text) ? undefined : `content that may be ${noun}s`;
}

function hasDrawnTable(search: Search): boolean {
  const isRow = (box: Element): boolean =>
    isVisible(box) && isDrawnRow(box) && !box.querySelector(FIELDS) && !closest(box, 'nav, header, footer');
  return !search.index.all(AREAS.table as string).some(isVisible) && search.index.all('div + div').some(isRow);
}
