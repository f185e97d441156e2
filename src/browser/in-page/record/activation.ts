// What it means to click a control, with the pointer or with a key.

import { isChecked, roleOf } from '../roles.ts';
import { hasActedOn, reportHovers } from './hovers.ts';
import type { Act, Named } from './messages.ts';
import { named, report } from './outlet.ts';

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
  const pointed = named(control, 'point', ...parts);
  const target = manner.button ? pointed : named(control, 'click', ...parts);
  return { id: report({ type: 'click', target, pointed, ...manner }, details), element: control, pointed };
}
