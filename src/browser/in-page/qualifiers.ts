// Every word of a target counts. One beside the name, as in "the blue 'Save' button", must be true of the element.

import type { Reading } from '../../language/types.ts';
import { squash, wordsOf } from '../../matching/match.ts';
import { COLOUR_WORDS, coloursOf } from './colours.ts';
import { ancestry, closest, codeWords } from './dom.ts';
import { displayName } from './names.ts';
import { headingAbove } from './places.ts';
import { AREAS, ITEMS, isChecked, isDisabled, ROWS } from './roles.ts';
import { visibleText } from './text.ts';
import { centerOf } from './visibility.ts';

const STATES: Record<string, (element: Element) => boolean> = {
  disabled: isDisabled,
  enabled: (element) => !isDisabled(element),
  checked: (element) => isChecked(element) === true,
  unchecked: (element) => isChecked(element) === false,
  selected: (element) => isChecked(element) === true,
  visible: () => true,
  empty: isEmpty,
  blank: isEmpty,
  big: isBig,
  large: isBig,
  submit: (element) => (element as HTMLButtonElement).type === 'submit',
  left: (element) => centerOf(element).x < innerWidth / 2,
  right: (element) => centerOf(element).x > innerWidth / 2,
  upper: (element) => centerOf(element).y < innerHeight / 2,
  lower: (element) => centerOf(element).y > innerHeight / 2,
};

export function explainsQualifiers(element: Element, { qualifiers = [], isRecord }: Reading): boolean {
  if (isRecord) return qualifiers.every((noun) => isListedAs(element, noun));
  return qualifiers.every((word) => {
    if (Object.hasOwn(STATES, word)) return STATES[word]?.(element);
    if (COLOUR_WORDS.test(word) && coloursOf(element).includes(word.replace('gray', 'grey'))) return true;
    const stem = stemOf(squash(word));
    return wordsAround(element).some((other) => stemOf(other) === stem);
  });
}

/**
 * "The big text area" and "the red Delete button", with the first word as a qualifier and not a part of the name.
 * "The empty cart button" is left alone, and so is "the blue button", which may be one of several named for colours.
 */
export function withLookApart(reading: Reading): Reading | undefined {
  const [look = '', ...rest] = reading.name?.split(' ') ?? [];
  const { kind = '', literal, qualifiers = [] } = reading;
  const isLook =
    kind === 'field'
      ? /^(empty|blank|big|large)$/.test(look)
      : /button|link|icon/.test(kind) && COLOUR_WORDS.test(look) && rest.length > 0;
  return isLook && !literal
    ? { ...reading, name: rest.join(' ') || undefined, qualifiers: [...qualifiers, look] }
    : undefined;
}

/** Whether the element is in a row or item, and the titles of its list, or the page's address, say what those are. */
function isListedAs(element: Element, noun: string): boolean {
  const record = closest(element, `${ROWS}, ${ITEMS}`);
  if (!record || closest(element, 'button, thead, nav, [role=menu], [role=columnheader]')) return false;
  const header = closest(record, AREAS.table as string)?.querySelector(`caption, ${ROWS}`);
  const titles = [header, headingAbove(record)].map((title) => (title ? visibleText(title) : ''));
  const page = /[a-z]+(?=\/?(\?|$))/i.exec(location.hash || location.pathname)?.[0] ?? '';
  return [...titles, page].flatMap(wordsOf).some((word) => stemOf(word) === stemOf(noun));
}

/** Taller than an ordinary field. */
function isBig(element: Element): boolean {
  return element.getBoundingClientRect().height > 48;
}

function isEmpty(element: Element): boolean {
  return ((element as HTMLInputElement).value ?? element.textContent).trim() === '';
}

export function stemOf(word: string): string {
  return word.replace(/(?<=.{3})(ie|e|y)?s?$/, '');
}

/** The words of the element's markup, its item, the titles and labels around it, and the page's own title and address. */
function wordsAround(element: Element): string[] {
  const around = [...ancestry(element)];
  const titles = [
    closest(element, `${ROWS}, ${ITEMS}`),
    closest(element, 'table')?.querySelector('caption, tr'),
    closest(element, 'fieldset')?.querySelector('legend'),
    headingAbove(element),
    document.querySelector('h1'),
  ];
  return [
    ...around.flatMap(codeWords),
    ...[
      ...around.flatMap((outer) => [outer.localName, outer.getAttribute('role'), outer.getAttribute('aria-label')]),
      ...titles.map((title) => title && visibleText(title)),
      displayName(element),
      document.title,
      location.pathname.replaceAll('/', ' '),
    ].flatMap((text) => wordsOf(text ?? '')),
  ];
}
