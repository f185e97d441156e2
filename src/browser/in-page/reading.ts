// What checks read from a page.

import { saysEmpty } from '../../language/tones.ts';
import type { ClickOutcome, Reading } from '../../language/types.ts';
import { squash } from '../../matching/match.ts';
import { isDataRow } from './cells.ts';
import {
  addressOf,
  browserMessageOf,
  hasFocus,
  isReadOnly,
  isRequired,
  isRowSelected,
  offeredBy,
  valuesIn,
} from './control-state.ts';
import { ancestry, closest, holds } from './dom.ts';
import type { Found } from './find.ts';
import { fieldValue, loginForm } from './forms.ts';
import { lookAlikeOf } from './look-alikes.ts';
import { messagesIn, surroundingsOf } from './messages.ts';
import { displayName } from './names.ts';
import { NOTICES, recording } from './recording.ts';
import { found } from './results.ts';
import { FIELDS, HEADINGS, ITEMS, isChecked, POPUP_MENUS, ROWS, roleOf } from './roles.ts';
import { Search, shortTextOf } from './search.ts';
import { shownText } from './text.ts';
import { elementOnTopOf, isVisible } from './visibility.ts';

export interface Readout {
  text: string;
  /** A list's value as the form sends it, and as it is shown. */
  values: string[];
  /** Each of the choices or chips that a field holds. */
  held: string[];
  inputType: string;
  /** For a native list, what it offers. */
  options: string[];
  /** For a field, the text that stands with it, such as its error. */
  remarks: string;
  /** For a part of the page: how many rows or items and how many filled fields it has, and its text without titles and controls. */
  content: { items: number; text: string; filled: number };
  /** For one row or card: its text without its buttons, and their labels. */
  apart: { text: string; buttons: string[] };
  checked: boolean | undefined;
  expanded: boolean | undefined;
  focused: boolean;
  readOnly: boolean | undefined;
  required: boolean | undefined;
  /** The options that a list or a group shows now, or a native list has. */
  offered: string[];
  /** Undefined for a field that is no native one. */
  placeholder: string | undefined;
  /** Where a link leads. */
  address: string | undefined;
  isSecret: boolean;
}

/** One that opens a list shows the present choice, which is part of the text. */
const BUTTONS = ':is(button, [role=button]):not([aria-haspopup], [aria-expanded], [role=combobox])';

const TEXT_INPUTS =
  'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=submit], [type=button], [type=reset])';

const isField = (element: Element): boolean => /textbox|select|combobox/.test(roleOf(element));

/** `areFields` says that a search for fields found them, so that a widget made of plain elements is read as one. */
export function read(ids: number[], areFields = false): Readout[] {
  return ids.map((id) => {
    const { element: target, extent = [target] } = found[id] as Found;
    const textOf = (parts: Element[], skip?: (inner: Element) => boolean): string =>
      parts
        .filter((part) => !skip?.(part))
        .map((part) => shownText(part, skip))
        .join('\n');
    const items = extent.flatMap((part) => [...part.querySelectorAll(`${ROWS}, ${ITEMS}`)]);
    const held = areFields || isField(target) ? valuesIn(target) : undefined;
    const inputs = extent
      .flatMap((part) => [...part.querySelectorAll<HTMLInputElement>(TEXT_INPUTS)])
      .slice(0, 100)
      .filter(isVisible);
    return {
      text: held?.join(', ') ?? (textOf(extent) || (/checkbox|radio/.test(roleOf(target)) ? displayName(target) : '')),
      held: held ?? [],
      inputType: target instanceof HTMLInputElement ? target.type : '',
      values: [held?.join(', ') ?? fieldValue(target), ...(target instanceof HTMLSelectElement ? [target.value] : [])],
      options: target instanceof HTMLSelectElement ? [...target.options].map(({ label }) => label) : [],
      remarks: target.matches(FIELDS)
        ? `${textOf(surroundingsOf(target).filter(isVisible))}\n${browserMessageOf(target)}`.trim()
        : '',
      content: {
        filled: inputs.filter(({ value }) => value).length,
        items: items
          .slice(0, 100)
          .filter(
            (item) => (item.matches(ITEMS) || isDataRow(item)) && isVisible(item) && !saysEmpty(item.textContent ?? ''),
          ).length,
        text:
          items.length > 100 ? '' : textOf(extent, (inner) => inner.matches(`${HEADINGS}, thead, th, button`)).trim(),
      },
      apart: {
        text: items.length > 0 ? '' : textOf(extent, (inner) => inner.matches(BUTTONS)),
        buttons:
          items.length > 0
            ? []
            : extent.flatMap((part) => [...part.querySelectorAll(BUTTONS)]).map((button) => shownText(button)),
      },
      checked: isSelected(target),
      expanded: isExpanded(target),
      focused: hasFocus(target),
      readOnly: isReadOnly(target),
      required: isRequired(target),
      offered: offeredBy(target, extent),
      placeholder:
        target.getAttribute('placeholder') ??
        target.getAttribute('aria-placeholder') ??
        (roleOf(target) === 'textbox' && target.matches('input, textarea') ? '' : undefined),
      address: addressOf(target),
      isSecret: target.matches('[type=password]'),
    };
  });
}

export function isSelected(element: Element): boolean | undefined {
  return (
    isChecked(element) ??
    (element.matches(`${ROWS}, ${ITEMS}`) ? isRowSelected(element) : undefined) ??
    isCurrent(element)
  );
}

/** A tab that is a plain link is selected when it is the one of its bar that is marked. */
function isCurrent(element: Element): boolean | undefined {
  const CURRENT = '.active, .selected, .current, [aria-current]:not([aria-current=false])';
  const own = element.parentElement?.matches('li') ? element.parentElement : element;
  if (element.matches(CURRENT) || own.matches(CURRENT)) return true;
  return own.parentElement?.querySelector(CURRENT) ? false : undefined;
}

export function isExpanded(element: Element): boolean | undefined {
  const details = closest(element, 'summary')?.parentElement;
  if (details instanceof HTMLDetailsElement) return details.open;
  // A leaf of a tree does not have the state of the branch that holds it.
  const outers = [...ancestry(element)].slice(0, 3);
  const end = outers.findIndex((outer) => outer.matches('[role=treeitem], li'));
  const own = outers.slice(0, end < 0 ? undefined : end + 1).find((outer) => outer.hasAttribute('aria-expanded'));
  const state = (own ?? element.querySelector(':scope > [aria-expanded]'))?.getAttribute('aria-expanded');
  return state ? state === 'true' : element.matches(POPUP_MENUS) || undefined;
}

/** Whether any menu or list is open. Undefined if the page has none that says so. */
export function menuState(): boolean | undefined {
  const { index } = new Search();
  const [popups, triggers] = [index.all(POPUP_MENUS), index.all('[aria-expanded]').filter(isVisible)];
  if (
    popups.some(isVisible) ||
    triggers.some((trigger) =>
      trigger.matches('[aria-expanded=true][aria-haspopup], [aria-expanded=true][role=combobox]'),
    )
  )
    return true;
  const states = new Set(triggers.map((trigger) => trigger.matches('[aria-expanded=true]')));
  return states.size === 1 && triggers.length === 1
    ? states.has(true)
    : !states.has(true) && popups.length + triggers.length > 0
      ? false
      : undefined;
}

export function pageText(withoutControls = false): string {
  const skip = withoutControls
    ? (element: Element): boolean => element.matches('nav, button, select') || isLoneLink(element)
    : undefined;
  return shownText(document.body ?? document.documentElement, skip);
}

function isLoneLink(element: Element): boolean {
  const hasText = (node: Node): boolean => node instanceof Text && /\p{L}/u.test(node.data);
  return element.matches('a[href]') && ![...(element.parentNode?.childNodes ?? [])].some(hasText);
}

/** The whole text of the small blocks that could be showing `text`. On a long page, far quicker than all its text. */
export function textsLike(text: string, onlyBlocks = false): string[] {
  const around = new Search()
    .holders(text)
    .slice(0, 200)
    .flatMap((holder) => [...ancestry(holder)].slice(0, 4));
  const likely = [...new Set(around)].filter(
    (outer) =>
      shortTextOf(outer) &&
      squash(shortTextOf(outer)).length < text.length + 200 &&
      isVisible(outer) &&
      !continuesWord(outer) &&
      !(onlyBlocks && getComputedStyle(outer).display === 'inline'),
  );
  return likely.flatMap((outer) => {
    // A style may show the text in capitals, and either spelling is the right one.
    const [written, styled = ''] = [shownText(outer), (outer as HTMLElement).innerText];
    return squash(styled) === squash(written) ? [written, styled] : [written];
  });
}

/** As `<b>10</b>` does in "10.99". */
function continuesWord(element: Element): boolean {
  const [before, after] = [element.previousSibling?.textContent ?? '', element.nextSibling?.textContent ?? ''];
  return (
    getComputedStyle(element).display === 'inline' &&
    (/[\p{L}\p{N}.,]$|[−–-] ?$/u.test(before) || /^[.,]?[\p{L}\p{N}]/u.test(after))
  );
}

export function notices(since: number): string[] {
  return (recording()?.notices ?? []).filter(({ at }) => at >= since).map(({ text }) => text);
}

export function lookAlike(readings: Reading[]): string | undefined {
  const search = new Search();
  return readings.map((reading) => lookAlikeOf(search, reading)).find(Boolean);
}

export function loginError(): string | undefined {
  const search = new Search();
  const errors = loginForm(search)?.password ? messagesIn(search, undefined) : [];
  return errors.find(({ tone }) => tone === 'error')?.text;
}

/** Whether a click has brought about the outcome. A control that is gone or covered has had its effect. */
export function hasOutcome(element: Element, outcome: ClickOutcome | 'selected'): boolean {
  if (!element.isConnected || !isVisible(element)) return true;
  const onTop = elementOnTopOf(element);
  if (outcome === 'closed') return onTop === null || !holds(element, onTop);
  return outcome === 'selected' ? isSelected(element) !== false : isExpanded(element) === (outcome === 'expanded');
}

/** An error in the form that the button belongs to, or in a toast. */
export function formError(button: Element): string | undefined {
  const { form } = button as HTMLButtonElement;
  return form?.isConnected
    ? messagesIn(new Search(), [form, ...document.querySelectorAll(NOTICES)]).find(
        ({ tone, isSure }) => tone === 'error' && isSure,
      )?.text
    : undefined;
}
