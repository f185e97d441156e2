import { getRole } from 'dom-accessibility-api';
import type { Identity, Role } from '../../matching/types.ts';
import { keyOf } from './keys.ts';
import { displayName, type Names } from './names.ts';
import { roleOf } from './roles.ts';
import { visibleText } from './text.ts';

/** ARIA gives no role to a password, date or file field, an editable region or a `summary`. These are Playwright's. */
const WITHOUT_ARIA_ROLE: Partial<Record<Role, string>> = {
  textbox: 'textbox',
  combobox: 'combobox',
  file: 'button',
  button: 'button',
  image: 'img',
};

export function identityOf(element: Element, names?: Names): Identity {
  return { key: keyOf(element), role: ariaRoleOf(element), name: displayName(element, names) };
}

/** A row or a section is known by its label or its first line. Reading that is slow, and only an action has a use for it. */
export function identityOfArea(area: Element, needsName: boolean): Identity {
  const name = needsName ? (area.getAttribute('aria-label') ?? visibleText(area).split('\n')[0] ?? '') : '';
  return { key: keyOf(area), role: ariaRoleOf(area), name };
}

function ariaRoleOf(element: Element): string {
  return getRole(element) ?? WITHOUT_ARIA_ROLE[roleOf(element)] ?? 'generic';
}
