// The elements that show the icon that a sentence describes, such as "the three dots".

import type { Reading } from '../../language/types.ts';
import { turned } from '../../matching/icons/shapes.ts';
import { fitOfPicture, type WantedIcon } from '../../matching/icons/wanted.ts';
import { Fit, squash } from '../../matching/match.ts';
import { iconWords } from '../../matching/synonyms.ts';
import { ancestry, closest } from './dom.ts';
import type { Found } from './find.ts';
import { withoutVerb } from './icon-names.ts';
import { generatedIcons, iconsOf } from './icon-reading.ts';
import { isIcon } from './icons.ts';
import { CONTROLS, FIELDS, isControl, looksClickable } from './roles.ts';
import type { Search } from './search.ts';
import { boxOf } from './visibility.ts';

const PICTURES = 'svg, img, i, [class*=icon i], span:not(:has(*)), b:empty, div:empty';
/** In pixels. Anything larger is an illustration or a chart. */
const LARGEST = 80;

/** All that may be an icon or hold one. Nothing here needs layout. */
export function iconCandidates(search: Search): Element[] {
  const isWordless = (element: Element): boolean =>
    !element.matches('span') ||
    element.matches('[class*=icon i], [class*=symbol i]') ||
    (element.textContent ?? '').trim().length <= 3;
  const controls = search.index
    .all(CONTROLS)
    .filter((control) => !control.matches('input:not([type=image], [type=button], [type=submit]), textarea, select'));
  const isAllOfControl = (picture: Element): boolean => picture.closest('a[href], button')?.textContent?.trim() === '';
  const pictures = search.index.all(PICTURES).filter((picture) => isWordless(picture) && !isAllOfControl(picture));
  return [...new Set([...controls, ...pictures])];
}

/** A control that shows only the icon is taken whole. In one that also has words, the icon itself is the target. */
export function iconMatch(search: Search, element: Element, wanted: WantedIcon, reading: Reading): Found | undefined {
  const control = closest(element, isControl);
  if (control !== element && control && !control.matches(FIELDS) && search.showsOnlyIcon(control)) return undefined;
  if (control === element && !search.showsOnlyIcon(element)) {
    // Words with a caret that a style sheet adds.
    const isSo =
      wanted.isByLook && generatedIcons(element).some((icon) => fitOfPicture(wanted, icon, reading) !== undefined);
    return isSo && search.visibility(element) !== 'hidden' ? { element, fit: Fit.within } : undefined;
  }
  if (control !== element && ((control && !wanted.isByLook && !control.matches(FIELDS)) || !isLonePicture(element)))
    return undefined;
  const icons = search.icons(element);
  const fits = icons.flatMap((icon) => fitOfPicture(wanted, icon, reading) ?? []);
  // A picture that cannot be told is taken to be the usual one for its name: "Search" shows a magnifying glass.
  if (icons.length === 0 && wanted.isByLook && control === element && hasUsualName(search, element, wanted))
    fits.push(Fit.within);
  if (fits.length === 0) return undefined;
  const isNamed = (): boolean =>
    isWord(element.getAttribute('aria-label') ?? '') || search.names(element).own.some(isWord);
  if (!wanted.isByLook && reading.kind !== 'icon' && isNamed()) return undefined;
  if (search.visibility(element) === 'hidden') return undefined;
  if (!wanted.isByLook && wanted.direction && !hasOppositeBeside(element, wanted)) return undefined;
  const fit = Math.min(...fits) as Fit;
  if (control === element) return { element, fit };
  const clickable = [...ancestry(element)].slice(0, 4).find(looksClickable);
  // An icon beside words comes after one that stands alone.
  const isBesideWords = control !== undefined || (clickable !== undefined && !isIcon(clickable));
  if (!wanted.isByLook && reading.kind !== 'icon' && (isBesideWords || !clickable)) return undefined;
  return { element, fit: isBesideWords ? Fit.within : fit, inert: !control && !clickable };
}

function hasUsualName(search: Search, control: Element, { shape }: WantedIcon): boolean {
  return search.names(control).own.some((name) => iconWords(shape).includes(withoutVerb(name)));
}

/** An arrow means "next" only beside one that points back. Alone, it may open a branch of a tree. */
function hasOppositeBeside(arrow: Element, wanted: WantedIcon): boolean {
  const { direction } = turned(wanted, 2);
  const bar = [...ancestry(arrow)].slice(1, 4).findLast((outer) => outer.querySelectorAll(CONTROLS).length < 20);
  return [...(bar?.querySelectorAll(`${CONTROLS}, svg, i`) ?? [])].some((other) =>
    iconsOf(other).some((icon) => icon.direction === direction),
  );
}

function isWord(name: string): boolean {
  return squash(name).length > 1;
}

function isLonePicture(element: Element): boolean {
  const { width, height } = boxOf(element);
  return Math.max(width, height) <= LARGEST && isIcon(element) && !element.querySelector(CONTROLS);
}
