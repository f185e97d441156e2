import { clip, quote } from '../shared/text.ts';
import type { Role } from './types.ts';

const NOUN: Partial<Record<Role, string>> = {
  textbox: 'field',
  select: 'list',
  combobox: 'list',
  file: 'file field',
  menuitem: 'menu item',
  clickable: 'element',
  area: 'element',
};

/** An element as messages name it, such as `button 'Save'`. */
export function labelOf({ role, name }: { role: Role; name: string }): string {
  return `${NOUN[role] ?? role}${name ? ` ${quote(clip(name, 300))}` : ''}`;
}
