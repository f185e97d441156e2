// What it means to click a control, with the pointer or with a key.

import { closest } from '../dom.ts';
import { isChecked, ROWS, roleOf } from '../roles.ts';
import { hasActedOn, reportHovers } from './hovers.ts';
import type { Act, Named } from './messages.ts';
import { named, report } from './outlet.ts';
import { titleOf } from './targets.ts';

export type Manner = Pick<Act & { type: 'click' }, 'button' | 'modifier'>;

export interface Activation {
  id: string;
  element: Element;
  /** Its words as something to point at, if it was plainly clicked. */
  pointed?: Named;
}

/** `parts` are other elements that the same click reaches, for a control that has no good name of its own. */
export function activate(
  control: Element,
  {
    parts = [],
    manner = {},
    ...details
  }: { parts?: (Element | undefined)[]; manner?: Manner; partOf?: string; isTentative?: boolean },
): Activation {
  if (!details.isTentative) reportHovers(control);
  hasActedOn(control);
  const role = manner.button || manner.modifier || control.matches('[role^=menuitem]') ? undefined : roleOf(control);
  if (role === 'radio')
    return { id: report({ type: 'choose', target: named(control, 'choose') }, details), element: control };
  if (role === 'checkbox') {
    const act = { type: 'toggle', target: named(control, 'toggle'), on: !isChecked(control) } as const;
    return { id: report(act, details), element: control };
  }
  const branch = control.matches('a[href], input') ? undefined : closest(control, '[role=treeitem]');
  if (role && branch?.hasAttribute('aria-expanded') && isChevronOf(branch, control)) {
    const [target, isOpen] = [named(branch, 'click'), branch.matches('[aria-expanded=true]')];
    const act = { type: 'click', target, pointed: target, outcome: isOpen ? 'collapsed' : 'expanded' } as const;
    return { id: report(act, details), element: control };
  }
  const sameText = branch?.textContent?.trim() === control.textContent?.trim() ? branch : undefined;
  // A row's own name is all of its cells.
  const [first = control, ...others] = (
    control.matches(ROWS) ? [parts[0], control] : [control, sameText, ...parts]
  ).filter(Boolean);
  const pointed = named(first, 'point', ...others);
  const target = manner.button ? pointed : named(first, 'click', ...others);
  return { id: report({ type: 'click', target, pointed, ...manner }, details), element: control, pointed };
}

/** It shows no text, and comes before the branch's name. */
function isChevronOf(branch: Element, control: Element): boolean {
  const title = titleOf(branch);
  const isBefore = title && control.getBoundingClientRect().right <= title.getBoundingClientRect().left + 2;
  return Boolean(isBefore) && !/[\p{L}\p{N}]/u.test(control.textContent ?? '');
}
