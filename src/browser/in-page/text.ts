import { collapse } from '../../matching/match.ts';
import type { Clip } from './clipping.ts';
import { clipAround, clipInside, isCutOff } from './clipping.ts';
import { childrenOf } from './dom.ts';
import { visibilityOf } from './visibility.ts';

const NO_TEXT = new Set([
  'script',
  'style',
  'noscript',
  'template',
  'textarea',
  'title',
  'desc',
  'head',
  'iframe',
  'canvas',
  'video',
]);

/**
 * The text that a person sees in an element, with a line break between blocks. Unlike `innerText` it enters shadow
 * roots, and leaves out what is transparent, folded away or off screen, and the options that are not chosen.
 */
export function visibleText(root: Element, skip?: (element: Element) => boolean): string {
  return textUnder(root, skip, undefined);
}

/**
 * Like `visibleText`, for checks. It also leaves out what an ancestor cuts off, and keeps apart the words that only a
 * margin separates. Names do without that, as it needs layout and memory holds them as they are.
 */
export function shownText(root: Element, skip?: (element: Element) => boolean): string {
  return textUnder(root, skip, clipAround(root));
}

function textUnder(
  root: Element,
  skip: ((element: Element) => boolean) | undefined,
  rootClip: Clip | undefined,
): string {
  let text = '';
  const visit = (element: Element, outerClip: Clip | undefined): void => {
    if (NO_TEXT.has(element.localName) || (element !== root && skip?.(element))) return;
    const style = getComputedStyle(element);
    if (style.display === 'none' || (element !== root && isOutOfSight(element, style))) return;
    const clip = outerClip && clipInside(element, style, outerClip);
    const gap = gapAround(style, clip !== undefined);
    const isShown = style.visibility === 'visible';
    // A price may show its cents raised, with no point before them.
    const isCents = clip && element.localName === 'sup' && /\d$/.test(text) && /^\d\d$/.test(element.textContent ?? '');
    text += element.localName === 'br' ? '\n' : isCents ? '.' : gap;
    if (element instanceof HTMLSelectElement) {
      const options = element.size > 1 || element.multiple ? element.options : element.selectedOptions;
      if (isShown) text += [...options].map((option) => option.label).join('\n');
    } else if (element instanceof HTMLInputElement) {
      if (isShown && /^(submit|button|reset)$/.test(element.type)) text += element.value;
    } else if (style.contentVisibility !== 'hidden') {
      const isFolded = element instanceof HTMLDetailsElement && !element.open;
      for (const child of childrenOf(element)) {
        if (isFolded && (child as Element).localName !== 'summary') continue;
        if (child instanceof Element) visit(child, clip);
        else if (isShown && child instanceof Text && !(clip && isCutOff(child, clip)))
          text += child.data.replace(/\s+/g, ' ');
      }
    }
    text += gap;
  };
  visit(root, rootClip);
  return text.split('\n').map(collapse).filter(Boolean).join('\n');
}

/** Layout is asked about only where the style could hide something, which keeps a long page fast. */
function isOutOfSight(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.opacity === '0') return true;
  const mayHide = /absolute|fixed/.test(style.position) || style.overflow !== 'visible' || style.transform !== 'none';
  return mayHide && style.visibility === 'visible' && visibilityOf(element) === 'hidden';
}

function gapAround(style: CSSStyleDeclaration, countsMargins: boolean): string {
  if (style.display === 'contents') return '';
  if (style.display !== 'inline') return style.display.includes('inline') ? ' ' : '\n';
  const side = (margin: string, padding: string): number => Number.parseFloat(margin) + Number.parseFloat(padding);
  return countsMargins &&
    Math.max(side(style.marginLeft, style.paddingLeft), side(style.marginRight, style.paddingRight)) >= 4
    ? ' '
    : '';
}
