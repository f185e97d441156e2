// Lists and calendars. All that is done between opening one and choosing from it is a part of the choice.

import { collapse } from '../../../matching/match.ts';
import { ancestry, byIds, closest, holds } from '../dom.ts';
import { pageIndex } from '../page-index.ts';
import { FIELDS, isChecked, isDisabled, roleOf } from '../roles.ts';
import { visibleText } from '../text.ts';
import { isVisible } from '../visibility.ts';
import { calendarOf, monthsIn, willOpenCalendar } from '../widgets/calendar.ts';
import { dateFieldOf, openerOf } from '../widgets/date-field.ts';
import { chipsOf, takesSeveral } from '../widgets/held-values.ts';
import { floatingAround, markupWords, wrappersOf } from '../widgets/parts.ts';
import { segmentsIn } from '../widgets/segments.ts';
import { willEdit } from './edits.ts';
import type { Named } from './messages.ts';
import { named, report } from './outlet.ts';
import { hiddenControlUnder } from './targets.ts';

const TEXT_INPUTS = 'input:is([type=text], [type=search], :not([type]))';

interface Picker {
  field: Element;
  /** Named before it opened, and before it showed a choice. */
  target: Named;
}

let picker: Picker | undefined;
let nativeList: { list: HTMLSelectElement; target: Named; chosen: string[]; isOpen?: boolean } | undefined;

/** To be called when the element is used. Gives the key of the list or calendar that this works, if there is one. */
export function pickerWorkedBy(element: Element): string | undefined {
  if (picker && (holds(picker.field, element) || isInPopup(picker.field, element))) return picker.target.key;
  const field = fieldOpenedBy(element);
  if (field && field === picker?.field) return picker.target.key;
  picker = undefined;
  if (!field) return undefined;
  willOpenCalendar(field);
  const isList = roleOf(field) === 'combobox' && !dateFieldOf(field).isPicker;
  picker = { field, target: named(field, isList ? 'select' : 'set', hiddenControlUnder(element, 'select')) };
  return picker.target.key;
}

function isInPopup(field: Element, element: Element): boolean {
  if (!field.isConnected) return false;
  if (closest(element, '[role=option], [role=listbox]:not([aria-expanded])') && roleOf(field) === 'combobox')
    return true;
  const calendar = dateFieldOf(field).isPicker && calendarOf(field);
  if (calendar && holds(calendar, element)) return true;
  const popup = field.matches('[aria-expanded=true]') ? floatingAround(element, field) : undefined;
  return Boolean(popup?.querySelector('[role=listbox], [role=option]'));
}

function fieldOpenedBy(element: Element): Element | undefined {
  const opens = (field: Element): boolean =>
    (roleOf(field) === 'combobox' && !field.matches('[role=listbox]:not([aria-expanded])')) ||
    (field.matches(`${TEXT_INPUTS}, button[aria-haspopup=dialog]`) && dateFieldOf(field).isPicker);
  const own = closest(element, `${FIELDS}, button[aria-haspopup=dialog]`);
  if (own?.matches(FIELDS)) return opens(own) ? own : undefined;
  // An arrow or a calendar's icon lies beside its field, and so may the text of a list's choice.
  for (const outer of [...ancestry(element)].slice(0, 5)) {
    if (outer.matches('body, form')) break;
    const field = segmentsIn(outer).length > 0 ? outer : [...outer.querySelectorAll(FIELDS)].find(opens);
    if (!field) continue;
    const opener = openerOf(field);
    const isBeside = roleOf(field) === 'combobox' && wrappersOf(field).includes(outer) && !closest(element, 'a[href]');
    if (isBeside || (opener && holds(opener, element))) return field;
    break;
  }
  return own && opens(own) ? own : undefined;
}

/** Reports the choice that a click on the element makes. False if it makes none. */
export function choose(element: Element): boolean {
  if (!picker) return false;
  const { field, target } = picker;
  const chip = roleOf(field) === 'combobox' && chipsOf(field).find(({ remover }) => holds(remover, element));
  if (chip) return Boolean(report({ type: 'select', target, values: [chip.text], how: 'remove' }));
  const option = closest(element, '[role=option]');
  const [label] = option && !isDisabled(option) ? visibleText(option).split('\n') : [];
  if (!option || !label || roleOf(field) !== 'combobox' || calendarOf(field)) return false;
  const typed = (field as HTMLInputElement).value;
  if (typed && /^\W*(create|add)\b/i.test(label) && label.includes(typed) && !label.startsWith(typed))
    return Boolean(report({ type: 'select', target, values: [typed], how: 'add' }));
  const isToggled = closest(option, '[aria-multiselectable=true]') !== undefined;
  const isTicked = isToggled && isChecked(option) && !byIds(field, 'aria-activedescendant').includes(option);
  const how = isTicked ? 'remove' : isToggled || takesSeveral(field) ? 'add' : 'choose';
  return Boolean(report({ type: 'select', target, values: [label], how }));
}

/** The option that Enter would choose. */
export function highlightedOption(focused: Element): Element | undefined {
  if (!picker) return undefined;
  if (focused.matches('[role=option]')) return focused;
  const options = pageIndex().all('[role=option]').filter(isVisible);
  const [active] = byIds(focused, 'aria-activedescendant');
  const isMarked = (option: Element): boolean =>
    option.matches('[data-highlighted], [data-focus], [data-focused]') ||
    /\b(focus(ed)?|highlighted|active)\b/.test(markupWords(option));
  return active && options.includes(active) ? active : options.find(isMarked);
}

/** If the element is in the picker's calendar, the field's value is watched from now on. */
export function watchCalendar(element: Element): boolean {
  const calendar = picker && calendarOf(picker.field);
  if (!picker || !calendar || !holds(calendar, element)) return false;
  const [date] = monthsIn(calendar).flatMap(({ month, days }) => {
    const at = days.findIndex(
      (day) => holds(day, element) || (holds(element, day) && element.textContent === day.textContent),
    );
    return at < 0 ? [] : `${month}-${String(at + 1).padStart(2, '0')}`;
  });
  // 04/05/2031 could be read in two ways. A time or a period needs all that the field shows.
  const spell = date ? (shown: string) => ((shown.match(/\d+/g) ?? []).length > 3 ? shown : date) : undefined;
  willEdit(picker.field, { target: picker.target, isSet: true, spell });
  return true;
}

export function willUseNativeList(list: HTMLSelectElement): void {
  nativeList = { list, target: named(list, 'select'), chosen: chosenIn(list), isOpen: true };
}

/** A page may draw a native list's options itself, and set its value with no event. False if the element is no such option. */
export function chooseDrawnOption(element: Element): boolean {
  if (!nativeList?.isOpen || nativeList.list.multiple || !floatingAround(element, nativeList.list)) return false;
  const { list, target } = nativeList;
  const text = collapse(visibleText(element));
  if (!text || ![...list.options].some(({ label, disabled }) => !disabled && collapse(label) === text)) return false;
  nativeList = undefined;
  return Boolean(report({ type: 'select', target, values: [text], how: 'replace' }));
}

/** An event that a script made counts only for the list that the person has just opened. */
export function nativeListChanged(list: HTMLSelectElement, isTrusted: boolean): void {
  if (nativeList?.list !== list && !isTrusted) return;
  const { target, chosen: before } =
    nativeList?.list === list ? nativeList : { target: named(list, 'select'), chosen: [] as string[] };
  const chosen = chosenIn(list);
  nativeList = isTrusted ? { list, target, chosen } : undefined;
  const added = chosen.filter((label) => !before.includes(label));
  const removed = list.multiple ? before.filter((label) => !chosen.includes(label)) : [];
  if (removed.length > 0) report({ type: 'select', target, values: removed, how: 'remove' });
  if (added.length > 0) report({ type: 'select', target, values: added, how: list.multiple ? 'add' : 'replace' });
}

export function leaveNativeList(): void {
  nativeList = undefined;
}

function chosenIn(list: HTMLSelectElement): string[] {
  return [...list.selectedOptions].map(({ label }) => collapse(label));
}
