// What the page offers to someone who is writing a step: its usable controls, and its texts.

import type { FieldInfo } from '../../matching/field-info.ts';
import { collapse, wordsOf } from '../../matching/match.ts';
import type { Identity, Role } from '../../matching/types.ts';
import { isPresent } from './click-point.ts';
import { closest, inPageOrder } from './dom.ts';
import { fieldInfoOf } from './forms.ts';
import { iconNameOf } from './icon-reading.ts';
import { identityOf } from './identity.ts';
import { listensTo } from './recording.ts';
import {
  CONTROLS,
  FIELDS,
  HEADINGS,
  ITEMS,
  isChecked,
  isControl,
  isDisabled,
  looksClickable,
  ROWS,
  roleOf,
} from './roles.ts';
import { Search } from './search.ts';
import { textOfRow } from './snapshot.ts';
import { isBehind } from './visibility.ts';

const MOST_LISTED = 200;
/** Each sentence for a long list is tried on all of its rows, so few of their controls are listed. */
const MOST_IN_LONG_LIST = 12;
const LONG_LIST = 100;
const MOST_OPTIONS = 300;
const LONGEST_TEXT = 80;

export interface Offer {
  identity: Identity;
  role: Role;
  /** Its name, or else what its picture shows. */
  name: string;
  /** The text of its row or card. */
  record: string;
  checked: boolean | undefined;
  info: FieldInfo | undefined;
  /** The options that can be chosen by their label. */
  options: string[];
  /** The lowest or else the highest value that it takes. */
  bound: string | undefined;
  maxLength: number | undefined;
}

/** The controls that can be used now, and have all the words in their role, name or record. */
export function offeredControls(words: string[]): { offers: Offer[]; isCut: boolean } {
  const search = new Search();
  const controls = new Set(search.index.all(CONTROLS).filter(isControl));
  const listed: Element[] = [];
  let inLongLists = 0;
  let isCut = false;
  for (const element of search.index.all('*')) {
    const isLong = isInLongList(element);
    const isFull = listed.length === MOST_LISTED || (isLong && inLongLists === MOST_IN_LONG_LIST);
    if ((isFull && isCut) || !(controls.has(element) || isDrawnControl(element))) continue;
    if (!hasWords(element, words, isLong ? undefined : search)) continue;
    if (!isPresent(search, element) || isDisabled(element) || isBehind(element, search.overlay)) continue;
    isCut ||= isFull;
    if (isFull) continue;
    listed.push(element);
    inLongLists += Number(isLong);
  }
  return { offers: listed.sort(inPageOrder).map((element) => offerOf(search, titleOf(element))), isCut };
}

/** The short texts that are most like the words. Headings come first among those that are equally alike. */
export function offeredTexts(words: string[], most: number): string[] {
  const search = new Search();
  const starts = words.flatMap((word) => [2, 3, 4, 6, 9].map((length) => word.slice(0, length)));
  const ranked = search.index.texts.flatMap(({ data, parentElement: parent }) => {
    const text = collapse(data);
    if (!parent || text.length < 2 || text.length > LONGEST_TEXT) return [];
    const lower = ` ${text.toLowerCase().replaceAll('-', ' ')}`;
    const shared = starts.filter((start) => lower.includes(` ${start}`)).length;
    return { text, parent, rank: shared * 2 + Number(parent.matches(`${HEADINGS}, [role=alert], [role=status]`)) };
  });
  const texts = new Set<string>();
  for (const { text, parent } of ranked.sort((a, b) => b.rank - a.rank))
    if (texts.size < most && wordsOf(text).length > 0 && search.visibility(parent) !== 'hidden') texts.add(text);
  return [...texts];
}

/** Something that reacts to a click and is no real control, such as a row that opens its record. */
function isDrawnControl(element: Element): boolean {
  if (!looksClickable(element) && !(element.matches(ROWS) && listensTo(element, 'click'))) return false;
  const isWrapper = !element.matches(`${ROWS}, ${ITEMS}`) && element.querySelector(CONTROLS) !== null;
  return !isWrapper && !closest(element, isControl) && !element.closest('label')?.control;
}

/** A row or a card is called by its first cell or its heading, and a click there is a click on it. */
function titleOf(element: Element): Element {
  if (!/^(clickable|text)$/.test(roleOf(element))) return element;
  const parts = [...element.querySelectorAll(`td, th, [role=cell], [role=gridcell], ${HEADINGS}`)];
  return parts.find((part) => /\p{L}/u.test(part.textContent ?? '') && !part.querySelector(CONTROLS)) ?? element;
}

function recordOf(element: Element): Element | null {
  return element.closest(`${ROWS}, ${ITEMS}`);
}

function isInLongList(element: Element): boolean {
  const list = recordOf(element)?.parentElement;
  return list?.children[LONG_LIST] !== undefined;
}

/** Without a search, only the markup is read, since working out thousands of names is slow. */
function hasWords(element: Element, words: string[], search: Search | undefined): boolean {
  if (words.length === 0) return true;
  const names = search?.names(element);
  const text = [
    roleOf(element),
    names && [identityOf(element, names).role, names.own, names.further, names.own.length === 0 && iconNameOf(element)],
    element.getAttribute('aria-label'),
    element.matches(FIELDS) ? '' : element.textContent,
    element.closest('fieldset')?.querySelector('legend')?.textContent,
  ];
  const lower = text.flat().filter(Boolean).join(' ').toLowerCase();
  const rest = words.filter((word) => !lower.includes(word));
  const record = recordOf(element);
  const holdsRest = (other: string | null): boolean => rest.every((word) => other?.toLowerCase().includes(word));
  // The second text is slower to read, and leaves out the record's other buttons.
  return rest.length === 0 || (record !== null && holdsRest(record.textContent) && holdsRest(textOfRow(record)));
}

function offerOf(search: Search, element: Element): Offer {
  const identity = identityOf(element, search.names(element));
  const options = element instanceof HTMLSelectElement ? [...element.options].slice(0, MOST_OPTIONS) : [];
  const labels = options.map(({ label }) => label);
  const isChoice = (option: HTMLOptionElement): boolean =>
    !option.matches(':disabled, [hidden], [value=""]') &&
    labels.indexOf(option.label) === labels.lastIndexOf(option.label);
  const bounds = ['min', 'aria-valuemin', 'max', 'aria-valuemax'].map((name) => element.getAttribute(name));
  return {
    identity,
    role: roleOf(element),
    name: identity.name || (element.matches(FIELDS) ? '' : (iconNameOf(element) ?? '')),
    record: collapse(recordOf(element)?.textContent ?? '').slice(0, 200),
    checked: isChecked(element),
    info: /textbox|combobox/.test(roleOf(element)) ? fieldInfoOf(element) : undefined,
    options: options.filter(isChoice).flatMap(({ label }) => label || []),
    bound: bounds.find(Boolean) ?? undefined,
    maxLength: Number(element.getAttribute('maxlength')) || undefined,
  };
}
