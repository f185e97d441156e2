// The value of the field that is being worked. It is reported at each change, so nothing is lost if the tab closes.

import { isCodeEditor } from '../editors.ts';
import { fieldValue } from '../forms.ts';
import { keyOf } from '../keys.ts';
import { displayName } from '../names.ts';
import type { Named } from './messages.ts';
import { named, report, send } from './outlet.ts';
import { PICKED_INPUTS } from './targets.ts';

/** An editor or a picker shows its new value only after its own handlers and timers have run. */
const READS_AFTER_MS = [0, 80, 400];

interface Edit {
  field: Element;
  target: Named;
  before: string;
  reported: string;
  isSet: boolean;
  /** The person has done something whose result may not have been read yet. */
  isStale: boolean;
  partOf?: string;
  /** Turns what the field shows into what the sentence says. */
  spell?: (shown: string) => string;
}

let edit: Edit | undefined;
const passwordFields = new WeakSet<Element>();
const passwordMarks = new Set<string>();

/** A button that shows the password changes the field's type, or puts another field in its place. */
export function notePassword(field: Element): void {
  passwordFields.add(field);
  for (const mark of marksOf(field)) passwordMarks.add(mark);
}

export function isPassword(field: Element): boolean {
  if (!field.matches('input')) return false;
  if (field.matches('[type=password]')) notePassword(field);
  return (
    passwordFields.has(field) ||
    field.matches('[autocomplete$=-password]') ||
    /^(disc|circle|square)$/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security')) ||
    marksOf(field).some((mark) => passwordMarks.has(mark) || /pass(word|wd|phrase)\W*$/i.test(mark))
  );
}

function marksOf(field: Element): string[] {
  return [field.id, field.getAttribute('name') ?? '', displayName(field)].filter(Boolean);
}

export function editedField(): Element | undefined {
  return edit?.field;
}

/** To be called before the field changes. `target` has its words from before it got the focus, if there are any. */
export function willEdit(
  field: Element,
  details: Partial<Pick<Edit, 'target' | 'isSet' | 'partOf' | 'spell'>> = {},
): void {
  const isSet = details.isSet ?? field.matches(PICKED_INPUTS);
  if (edit?.field !== field || edit.isSet !== isSet) {
    endEdit();
    const before = valueIn(field);
    const target = details.target ?? named(field, isSet ? 'set' : 'type');
    edit = { field, target, before, reported: before, isSet, isStale: true };
  }
  Object.assign(edit, { partOf: details.partOf, spell: details.spell ?? edit.spell });
  willChange();
}

export function willChange(): void {
  const current = edit;
  if (!current) return;
  current.isStale = true;
  for (const delay of READS_AFTER_MS) setTimeout(() => edit === current && readEdit(), delay);
}

/** The browser has changed a plain field. What the page then makes of the text is the page's doing, and a run's too. */
export function hasChanged(): void {
  if (!edit) return;
  edit.isStale = true;
  readEdit();
  if (edit.field.matches('input, textarea') && !isCodeEditor(edit.field)) edit.isStale = false;
}

export function readEdit(): void {
  if (!edit?.isStale || !edit.field.isConnected) return;
  const { field, target, before, isSet, partOf, spell } = edit;
  const value = valueIn(field);
  if (value === edit.reported) return;
  edit.reported = value;
  if (isSet) {
    // A date that is half typed has no value yet, or shows letters in place of its missing parts.
    if (value && !/\b(dd|mm|yyyy|hh)\b|--/i.test(value))
      report({ type: 'set', target, value: spell?.(value) ?? value });
    else if (!value && before) report({ type: 'fill', target, before, value, kind: 'line' }, { partOf: keyOf(field) });
    return;
  }
  const kind = isPassword(field) ? 'password' : field.matches('input') ? 'line' : 'text';
  report({ type: 'fill', target, before, value, kind }, { partOf });
}

export function endEdit({ isRead = false } = {}): void {
  if (!isRead) readEdit();
  if (edit) send({ type: 'left-field' });
  edit = undefined;
}

/** Code keeps its indentation. */
function valueIn(field: Element): string {
  const hasLines = (field as HTMLElement).isContentEditable && field.firstElementChild && isCodeEditor(field);
  return hasLines ? [...field.children].map(({ textContent }) => textContent).join('\n') : fieldValue(field);
}
