// A range with one control for each end: two fields side by side, or a slider with two thumbs.

import { FIELDS } from '../roles.ts';
import { boxOf, isVisible, onSameLine } from '../visibility.ts';
import { floatingAround } from './parts.ts';

const THUMBS = '[role=slider], input[type=range]';
const INPUTS = 'input:is([type=text], [type=date], :not([type]))';

/** Both ends, if the element is such a range and holds no other field. */
export function endsIn(root: Element): Element[] {
  const fields = [...root.querySelectorAll(FIELDS)].slice(0, 12);
  const ends = fields.filter((field) => field.matches(THUMBS) || (isVisible(field) && !floatingAround(field, root)));
  const [start, end] = ends;
  if (!start || !end || ends.length > 2) return [];
  if (ends.every((one) => one.matches(THUMBS))) return ends;
  const words = ends.map((one) => `${one.outerHTML} ${one.parentElement?.parentElement?.className}`);
  const isCalledSo =
    /start|from|begin|range|check.?in/i.test(words[0] ?? '') &&
    /end|\bto\b|until|range|check.?out/i.test(words[1] ?? '');
  return isCalledSo && ends.every((one) => one.matches(INPUTS)) && onSameLine(boxOf(start), boxOf(end)) ? ends : [];
}

export function rangeText(root: Element): string {
  const values = endsIn(root).map((end) => end.getAttribute('aria-valuenow') ?? (end as HTMLInputElement).value);
  return values.some(Boolean) ? values.join(' to ') : '';
}

/** The range that starts with this field, since a range's label is often tied to its first field. */
export function rangeAround(start: Element): Element | undefined {
  let outer = start.parentElement;
  for (let level = 0; outer && level < 4; level++, outer = outer.parentElement)
    if (endsIn(outer)[0] === start) return outer;
  return undefined;
}
