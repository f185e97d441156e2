import type { Kind } from '../../language/types.ts';
import type { Role } from '../../matching/types.ts';
import { closest, codeWords, parentOf } from './dom.ts';
import { DRAWN_CHECKBOXES, stateOfDrawnCheckbox } from './drawn-checkboxes.ts';
import { isIcon } from './icons.ts';
import { listensTo, NOTICES } from './recording.ts';
import { SPINNERS } from './state.ts';

export const FIELDS = `input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image]), textarea, select, [contenteditable]:not([contenteditable=false]), [role=textbox], [role=searchbox], [role=combobox], [role=spinbutton], [role=slider], [role=checkbox], [role=radio], [role=switch], [role=listbox], [aria-haspopup=listbox], ${DRAWN_CHECKBOXES}`;
export const CONTROLS = `${FIELDS}, a[href], button, input:not([type=hidden]), summary, [role=button], [role=link], [role=tab], [role^=menuitem], [role=option], [role=treeitem], [onclick], [tabindex="0"][aria-label]`;
export const HEADINGS = 'h1, h2, h3, h4, h5, h6, [role=heading], legend, caption';
export const ROWS = 'tr, [role=row]';
export const ITEMS = 'li, article, [role=listitem], [role=article], [role=treeitem]';
export const DIALOGS =
  'dialog, [role=dialog], [role=alertdialog], [aria-modal=true], [popover], .modal, .dialog, .popup, .drawer';
export const PAGERS = '[class*=paginat i], [class*=pager i], [aria-label*=pagin i]';
export const POPUP_MENUS = '[role=menu], [role=listbox], .dropdown-menu, .submenu, .context-menu';

const BY_ARIA_ROLE: Record<string, Role> = {
  button: 'button',
  link: 'link',
  tab: 'tab',
  menuitem: 'menuitem',
  treeitem: 'menuitem',
  menuitemcheckbox: 'checkbox',
  menuitemradio: 'radio',
  option: 'option',
  checkbox: 'checkbox',
  switch: 'checkbox',
  radio: 'radio',
  textbox: 'textbox',
  searchbox: 'textbox',
  spinbutton: 'textbox',
  slider: 'textbox',
  combobox: 'combobox',
  listbox: 'combobox',
  img: 'image',
  heading: 'heading',
};

export function roleOf(element: Element): Role {
  if (element instanceof HTMLSelectElement) return 'select';
  if (element instanceof HTMLInputElement) {
    if (/^(checkbox|radio|file)$/.test(element.type)) return element.type as Role;
    if (/^(submit|button|reset|image)$/.test(element.type)) return 'button';
    return element.matches('[role=combobox], [aria-autocomplete=list], [aria-autocomplete=both]')
      ? 'combobox'
      : 'textbox';
  }
  if (element.matches('[aria-haspopup=listbox]')) return 'combobox';
  const role = element.getAttribute('role') ?? '';
  if (Object.hasOwn(BY_ARIA_ROLE, role)) return BY_ARIA_ROLE[role] as Role;
  if (element.matches('textarea, [contenteditable]:not([contenteditable=false])')) return 'textbox';
  if (element.matches('button, summary')) return 'button';
  if (element.matches('a[href]')) return 'link';
  if (element.matches('option')) return 'option';
  if (stateOfDrawnCheckbox(element) !== undefined) return 'checkbox';
  if (looksClickable(element)) return 'clickable';
  if (element.matches('img, svg')) return 'image';
  return element.matches(HEADINGS) ? 'heading' : 'text';
}

/**
 * It has a click handler, or it is where the pointer cursor starts. A handler on something large serves its children.
 */
export function looksClickable(element: Element): boolean {
  if (element === document.body || element === document.documentElement) return false;
  if (element.matches('a, [draggable=true]')) return true;
  if (
    listensTo(element, 'click', 'dblclick', 'contextmenu', 'mousedown', 'pointerdown') &&
    element.childElementCount <= 3
  ) {
    if (!element.querySelector(`${CONTROLS}, li, tr`) && !element.matches('ul, ol, table, tbody, main')) return true;
  }
  const parent = parentOf(element);
  return getComputedStyle(element).cursor === 'pointer' && (!parent || getComputedStyle(parent).cursor !== 'pointer');
}

/** A real control. An `onclick` on a container only catches its children's clicks. */
export function isControl(element: Element): boolean {
  return element.matches(CONTROLS) && !/^(text|heading|image)$/.test(roleOf(element));
}

export function isDisabled(element: Element): boolean {
  return (
    element.matches(':disabled, :is(a, button, [role]).disabled, li.disabled > :is(a, button)') ||
    closest(element, '[aria-disabled=true]') !== undefined
  );
}

export function isChecked(element: Element): boolean | undefined {
  if (element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type)) return element.checked;
  if (element instanceof HTMLOptionElement) return element.selected;
  const state = ['aria-checked', 'aria-pressed', 'aria-selected']
    .map((name) => element.getAttribute(name))
    .find(Boolean);
  return state ? state === 'true' : stateOfDrawnCheckbox(element);
}

/** The elements of each kind that is not a control. */
export const AREAS: Partial<Record<Kind, string>> = {
  row: ROWS,
  item: ITEMS,
  section: 'section, fieldset, [role=region], [role=group], [role=tabpanel], ul, ol, [role=list]',
  dialog: DIALOGS,
  form: 'form, [role=form]',
  table: 'table, [role=table], [role=grid]',
  menu: 'nav, [role=navigation], [role=menu], [role=menubar], [role=listbox], .menu, .navbar, .dropdown-menu',
  header: 'header, [role=banner], #header, .header',
  footer: 'footer, [role=contentinfo], #footer, .footer',
  sidebar: 'aside, [role=complementary], [id*=sidebar i], [class*=sidebar i]',
  main: 'main, [role=main]',
  frame: 'iframe',
  image: 'img, svg, [role=img]',
  heading: `${HEADINGS}, th, [role=columnheader]`,
  notice: NOTICES,
  spinner: SPINNERS,
};

const ROLES_OF_KIND: Partial<Record<Kind, Role[]>> = {
  button: ['button', 'clickable'],
  link: ['link'],
  field: ['textbox', 'combobox', 'select', 'file'],
  checkbox: ['checkbox'],
  radio: ['radio'],
  list: ['select', 'combobox'],
  tab: ['tab'],
  option: ['option', 'menuitem', 'radio'],
  icon: ['button', 'link', 'clickable', 'image'],
};

export function isControlKind(kind: Kind): boolean {
  return kind in ROLES_OF_KIND;
}

/** Tabs are often plain links: in a bar that is called so, or in one where one link is marked as the current. */
function looksLikeTab(element: Element): boolean {
  const bar = element.parentElement?.matches('li') ? element.parentElement.parentElement : element.parentElement;
  const CURRENT = ':is(.active, .selected, [aria-current], [aria-selected=true])';
  return Boolean(
    bar &&
      (codeWords(bar).some((word) => /^tab(s|ular|list|bar)?$/.test(word)) ||
        bar.querySelector(`:scope > ${CURRENT}, :scope > li > ${CURRENT}`)),
  );
}

export function isOfKind(element: Element, kind: Kind): boolean {
  if (kind === 'tab' && looksLikeTab(element)) return true;
  if (kind === 'icon' && !isIcon(element)) return false;
  const roles = ROLES_OF_KIND[kind];
  if (roles) return roles.includes(roleOf(element));
  const selector = AREAS[kind];
  if (kind === 'image') return element.matches(`${selector}, :has(> img, > svg)`);
  return !selector || closest(element, selector) !== undefined;
}
