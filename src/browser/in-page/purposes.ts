// Which elements can serve an action.

import type { Purpose, Role } from '../../matching/types.ts';
import { isInOpenedList } from './forms.ts';
import { isChecked, roleOf } from './roles.ts';

const ROLES_FOR: Partial<Record<Purpose, RegExp>> = {
  field: /textbox|select|combobox/,
  list: /textbox|select|combobox|button|clickable/,
  toggle: /checkbox|radio|button|option/,
  file: /file|button|clickable/,
  visit: /link|button|tab|menuitem|clickable/,
};

export function suits(element: Element, purpose: Purpose): boolean {
  const role: Role = roleOf(element);
  if (purpose === 'toggle' && /button|option/.test(role)) return isChecked(element) !== undefined;
  if (purpose === 'option') return !/textbox|select|combobox/.test(role) && isInOpenedList(element);
  if (purpose === 'choose') return !/textbox|select|combobox/.test(role);
  return ROLES_FOR[purpose]?.test(role) ?? true;
}
