import { squash } from '../../matching/match.ts';
import { shownText } from './text.ts';

export const ICON_FONTS = '[class*=material-icons], [class*=material-symbols], mat-icon';
/** Icon fonts put their pictures at code points that Unicode leaves free. */
export const PRIVATE_USE = /\p{Private_Use}/u;

/** Its text is a word such as "more_vert", which an icon font draws as a picture. */
export function isLigature(element: Element): boolean {
  if (element.matches(ICON_FONTS)) return true;
  const isWord = !element.firstElementChild && /^\s*[a-z][a-z\d_]+\s*$/.test(element.textContent ?? '');
  return isWord && /^[^,]*(icons?\b|material symbols)/i.test(getComputedStyle(element).fontFamily);
}

/** It shows a picture or a sign, and no word. */
export function isIcon(element: Element): boolean {
  if (squash(element.textContent ?? '').length <= 1 && !element.shadowRoot && !element.matches('input')) return true;
  const isNoWord = (inner: Element): boolean =>
    isLigature(inner) || inner.matches('[class*=badge i], [class*=count i]');
  return squash(shownText(element, isNoWord)).length <= 1 || isLigature(element) || hidesText(element);
}

/** A style sheet puts an icon font's picture beside its words. */
export function hasGeneratedIcon(element: Element): boolean {
  return PRIVATE_USE.test(getComputedStyle(element, '::before').content);
}

/** A control with a background picture often keeps its words for screen readers, pushed out of its box or shrunk away. */
function hidesText(element: Element): boolean {
  const { textIndent, fontSize } = getComputedStyle(element);
  return (
    Number.parseFloat(textIndent) < -200 || textIndent === '100%' || (fontSize === '0px' && !element.firstElementChild)
  );
}
