// What a person who points at an element may want to check.

import { ancestry, closest } from '../dom.ts';
import { heldValues } from '../forms.ts';
import { recordTextsOf } from '../places.ts';
import { NOTICES } from '../recording.ts';
import { FIELDS, isChecked, isDisabled, ROWS, roleOf } from '../roles.ts';
import { shownText } from '../text.ts';
import { isPassword } from './edits.ts';
import type { Claim } from './messages.ts';
import { named } from './outlet.ts';
import { controlAround, hasOwnText, steppedFieldOf, textFieldOf } from './targets.ts';

export function subjectAt(element: Element): Element {
  const control = textFieldOf(element) ?? steppedFieldOf(element) ?? controlAround(element);
  const isWhole = control && (control.matches(FIELDS) || isDisabled(control) || !hasOwnText(element));
  return isWhole ? control : element;
}

/** The most telling comes first. */
export function claimsAbout(element: Element): Claim[] {
  const inState = (state: (Claim & { about: 'state' })['state'], use: 'toggle' | 'read' = 'read'): Claim => ({
    about: 'state',
    target: named(element, use),
    state,
  });
  const role = roleOf(element);
  if (/checkbox|radio/.test(role)) return [inState(isChecked(element) ? 'checked' : 'unchecked', 'toggle')];
  if (isPassword(element)) return [inState('visible')];
  if (/textbox|select|combobox/.test(role))
    return [{ about: 'value', target: named(element, 'type'), value: heldValues(element).join(', ') }];
  if (isDisabled(element)) return [inState('disabled')];
  const [text] = shownText(element).split('\n');
  if (!text || !/[\p{L}\p{N}]/u.test(text)) return element.matches('html, body') ? [] : [inState('visible')];
  const cell = closest(element, 'td, [role=cell], [role=gridcell]');
  const isFirst = cell && shownText(closest(cell, ROWS) ?? cell).startsWith(text);
  const rows = cell && !isFirst ? recordTextsOf(element).row : [];
  const label = labelBefore(element, text);
  const places = [
    ...(label ? [{ label }] : []),
    ...rows.map((row) => ({ row })),
    { isMessage: closest(element, NOTICES) !== undefined },
  ];
  return places.map((place) => ({ about: 'text', text, ...place }));
}

/** The caption of a value, as "Status:" is of "Open". */
function labelBefore(element: Element, text: string): string | undefined {
  const value = [...ancestry(element)].slice(0, 3).findLast((outer) => shownText(outer) === text);
  const before = value?.previousElementSibling;
  const label = before ? shownText(before) : '';
  const isCaption = label.endsWith(':') || before?.matches('dt, th, label, [class*=label i]');
  return isCaption && /^[^\n]{1,40}$/.test(label) ? label.replace(/\s*:$/, '') : undefined;
}
