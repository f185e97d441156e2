import { ancestry, parentOf } from './dom.ts';
/** The part of the screen to which ancestors with `overflow: hidden` cut their content. */
export interface Clip {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const NO_CLIP: Clip = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };

/** The clip for an element's content, given the one that applies to the element. */
export function clipInside(element: Element, style: CSSStyleDeclaration, outer: Clip): Clip {
  // A positioned element may escape its ancestors' clips. Whether it does is decided by `visibilityOf`.
  const clip = style.position === 'absolute' || style.position === 'fixed' ? NO_CLIP : outer;
  const isBox = style.display !== 'inline' && style.display !== 'contents';
  // A page sets `overflow: hidden` on its body to stop scrolling behind a dialog.
  if (style.overflow === 'visible' || !isBox || element === document.body || element === document.documentElement)
    return clip;
  const box = element.getBoundingClientRect();
  const along = (overflow: string, start: 'left' | 'top', end: 'right' | 'bottom'): Partial<Clip> => {
    if (overflow === 'visible') return {};
    if (/auto|scroll/.test(overflow)) return { [start]: -Infinity, [end]: Infinity };
    return { [start]: Math.max(clip[start], box[start]), [end]: Math.min(clip[end], box[end]) };
  };
  return { ...clip, ...along(style.overflowX, 'left', 'right'), ...along(style.overflowY, 'top', 'bottom') };
}

export function clipAround(element: Element): Clip {
  return [...ancestry(parentOf(element))].reduceRight(
    (clip, outer) => clipInside(outer, getComputedStyle(outer), clip),
    NO_CLIP,
  );
}

export function isCutOff(text: Text, clip: Clip): boolean {
  if ((clip.left === -Infinity && clip.top === -Infinity) || !text.data.trim()) return false;
  const range = document.createRange();
  range.selectNode(text);
  const box = range.getBoundingClientRect();
  return (
    Math.min(box.right, clip.right) - Math.max(box.left, clip.left) <= 1 ||
    Math.min(box.bottom, clip.bottom) - Math.max(box.top, clip.top) <= 1
  );
}
