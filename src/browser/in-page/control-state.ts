// The states of a control that only checks ask about.
import { byIds, closest, focusedElement, holds } from './dom.ts';
import { fieldValue, heldValues } from './forms.ts';
import { labelText, wiredLabels } from './labels.ts';
import { displayName } from './names.ts';
import { FIELDS, isChecked, isDisabled, POPUP_MENUS, roleOf } from './roles.ts';
import { shownText } from './text.ts';
import { isVisible } from './visibility.ts';
import { chipsOf } from './widgets/held-values.ts';

/** A widget has the focus when a part of it does, and an option when its list points at it. */
export function hasFocus(element: Element): boolean {
  const focused = focusedElement();
  if (!focused || focused === document.body) return false;
  return holds(element, focused) || byIds(focused, 'aria-activedescendant').includes(element);
}

/** A disabled field cannot be edited either. */
export function isReadOnly(field: Element): boolean | undefined {
  if (!field.matches(FIELDS)) return undefined;
  if (isDisabled(field) || field.matches('[aria-readonly=true], [contenteditable=false]')) return true;
  // A picker's input is read-only because its value is chosen from a list.
  return field.matches('[readonly]') && (field.matches('[role=combobox], [aria-haspopup]') ? undefined : true);
}

export function isRequired(field: Element): boolean | undefined {
  if (!field.matches(FIELDS)) return undefined;
  const labels = [...wiredLabels(field), ...byIds(field, 'aria-labelledby')];
  const drawn = labels.flatMap((label) => ['::before', '::after'].map((part) => getComputedStyle(label, part).content));
  return (
    field.matches('[required], [aria-required=true]') ||
    closest(field, '[role=radiogroup][aria-required=true]') !== undefined ||
    [...labels.map(labelText), ...drawn].some((text) => /\*|\(required\)/i.test(text))
  );
}

/** A row is selected by the checkbox at its start. */
export function isRowSelected(row: Element): boolean | undefined {
  const box = row.querySelector('input[type=checkbox], input[type=radio], [role=checkbox]');
  const cell = box && closest(box, (outer) => outer.parentElement === row);
  return box && cell === row.firstElementChild ? isChecked(box) : undefined;
}

export function offeredBy(element: Element, extent: Element[]): string[] {
  if (element instanceof HTMLSelectElement)
    return [...element.options].filter(({ hidden }) => !hidden).map(({ label }) => label);
  const OPTIONS = '[role=option], [role^=menuitem], [role=radio], input[type=radio], input[type=checkbox]';
  const popups = element.matches('[aria-expanded=true]')
    ? [...document.querySelectorAll(POPUP_MENUS)].filter(isVisible)
    : [];
  const owned = [...byIds(element, 'aria-controls'), ...byIds(element, 'aria-owns')];
  const lists = [...extent, ...(owned.length > 0 ? owned : popups.length === 1 ? popups : [])];
  return lists
    .flatMap((list) => [...list.querySelectorAll(OPTIONS)].slice(0, 500))
    .filter((option) => option.checkVisibility())
    .map((option) => shownText(option) || displayName(option));
}

export function addressOf(element: Element): string | undefined {
  const written = closest(element, 'a[href]')?.getAttribute('href');
  return typeof written === 'string' && URL.canParse(written, document.baseURI)
    ? new URL(written, document.baseURI).href
    : undefined;
}

/** The browser shows its own message at the invalid field that it has focused. */
export function browserMessageOf(field: Element): string {
  const isShown = field.matches(':user-invalid:focus') && !(field as HTMLInputElement).form?.noValidate;
  return isShown ? (field as HTMLInputElement).validationMessage : '';
}

/** What a field holds as a person sees it. A unit beside an empty text field is not its value. */
export function valuesIn(field: Element): string[] {
  if (field.matches('[role=listbox]:not(select, [aria-expanded])'))
    return [...field.querySelectorAll('[aria-selected=true]')].map((option) => shownText(option));
  const isPlain = field.matches('input') && roleOf(field) === 'textbox' && chipsOf(field).length === 0;
  return isPlain ? [fieldValue(field)].filter(Boolean) : heldValues(field);
}
