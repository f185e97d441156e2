// Checkboxes with no input and no role, which some trees draw. Only a class holds their state.

import { cached } from '../../shared/cached.ts';

export const DRAWN_CHECKBOXES =
  'span[class*=-checkbox]:not([role], :is(label, [role=checkbox], [role=option], [role=treeitem], [role^=menuitem]) *):has(> span:only-child:empty)';

const styled = new Map<string, boolean>();

/** Undefined unless a style sheet knows its `-checked` class. Otherwise any ticked box could be taken for an empty one. */
export function stateOfDrawnCheckbox(element: Element): boolean | undefined {
  const name = [...element.classList].find((one) => one.endsWith('-checkbox'));
  if (!name || !element.matches(DRAWN_CHECKBOXES)) return undefined;
  const checked = `${name}-checked`;
  const isKnown = cached(styled, `${document.styleSheets.length} ${checked}`, () => isStyled(checked));
  return isKnown ? element.classList.contains(checked) : undefined;
}

function isStyled(className: string): boolean {
  // The rules of another origin's sheet cannot be read.
  return [...document.styleSheets]
    .filter(({ href }) => !href || new URL(href).origin === location.origin)
    .some(({ cssRules }) => [...cssRules].some((rule) => (rule as CSSStyleRule).selectorText?.includes(className)));
}
