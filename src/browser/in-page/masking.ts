import { closest } from './dom.ts';
import { fieldValue } from './forms.ts';
import { pageIndex } from './page-index.ts';

const MASK = 'data-tracewire-mask';

let maskable: Element[] = [];

/** Every text that a screenshot could show. The caller picks out the secrets, so that none is sent into the page. */
export function textsToMask(): string[] {
  const index = pageIndex(true);
  const lines = index.texts.flatMap(({ data, parentElement }) => {
    if (!data.trim() || !parentElement || parentElement.matches('script, style')) return [];
    const line = closest(parentElement, (outer) => getComputedStyle(outer).display !== 'inline');
    return line && line !== parentElement && line.childElementCount < 10 ? [line, parentElement] : [parentElement];
  });
  maskable = [...new Set([...lines, ...index.all('input:not([type=password]), textarea')])];
  const ownText = (holder: Element): string =>
    [...holder.childNodes]
      .map((node) => (node instanceof Element && getComputedStyle(node).display !== 'inline' ? '\n' : node.textContent))
      .join('');
  return maskable.map((holder) => (holder.matches('input, textarea') ? fieldValue(holder) : ownText(holder)));
}

export function mask(indexes: number[]): void {
  for (const [index, holder] of maskable.entries()) {
    if (indexes.includes(index)) (closest(holder, 'select') ?? holder).setAttribute(MASK, '');
    else holder.removeAttribute(MASK);
  }
}
