// How words fit a control that shows only a picture, going by what it is called and not by its shape.

import type { Reading } from '../../language/types.ts';
import { wantedIcon } from '../../matching/icons/wanted.ts';
import { collapse, Fit, isWithin, squash } from '../../matching/match.ts';
import { iconWords } from '../../matching/synonyms.ts';
import { codedWordsOf, iconsOf } from './icon-reading.ts';
import { isLigature } from './icons.ts';

/** "Open the menu" is a name for the menu icon. */
export function withoutVerb(name: string): string {
  return squash(name.replace(/^(open|show|view|toggle|go to) (the |your )?/i, ''));
}

export function fitOfIcon(element: Element, reading: Reading, names: string[]): Fit | undefined {
  const { name: wanted = '', kind } = reading;
  const spoken = names.filter((name) => squash(name).length > 1);
  if (spoken.some((name) => withoutVerb(name) === squash(wanted))) return Fit.part;
  if (spoken.length > 0 && kind !== 'icon' && squash(wanted) && !hasLigature(element)) return undefined;
  // Where the words say what the picture looks like and that can be told, the picture decides.
  const isSettled = wantedIcon(reading)?.isByLook && iconsOf(element).length > 0;
  const words = isSettled ? [] : iconWords(wanted);
  if (kind === 'icon' && spoken.some((name) => words.includes(withoutVerb(name)))) return Fit.part;
  if (kind === 'icon' && !isSettled && spoken.some((name) => isWithin(wanted, name))) return Fit.within;
  // With no name at all, what the developers called it or its picture is all there is to go by.
  const coded = codedWordsOf(element);
  const isCoded = (word: string): boolean =>
    word.length > 1 &&
    coded.some((_, at) => [1, 2, 3].some((length) => coded.slice(at, at + length).join('') === word));
  const signs = names.filter((name) => !spoken.includes(name)).map((name) => collapse(name).toLowerCase());
  return words.some((word) => isCoded(word) || signs.includes(word)) ? Fit.within : undefined;
}

function hasLigature(element: Element): boolean {
  return [element, ...[...element.querySelectorAll('*')].slice(0, 6)].some(isLigature);
}
