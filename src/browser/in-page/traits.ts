// All that a sentence could say of an element.

import { isHandWritten } from '../../matching/identifiers.ts';
import { collapse, squash } from '../../matching/match.ts';
import type { Role } from '../../matching/types.ts';
import { iconNameOf } from './icon-reading.ts';
import { isIcon } from './icons.ts';
import { elementWithKey, keyOf } from './keys.ts';
import { groupLabels } from './labels.ts';
import { TEST_IDS } from './markup.ts';
import { type Names, namesOf } from './names.ts';
import { type Surroundings, surroundingsOf } from './places.ts';
import { FIELDS, roleOf } from './roles.ts';

const LONGEST_NAME = 100;
const MOST_NAMES = 3;
const MOST_PARTS = 12;

export interface Traits {
  /** Its own key, and those of its options and of the parts that show all of its text. To use one is to use it. */
  keys: string[];
  role: Role;
  names: string[];
  /** What a person would call its picture, if it shows nothing else. */
  icon: string | undefined;
  surroundings: Surroundings;
  /** Names such as `testid=save` and `css=#save`, the least likely to break first. */
  selectors: string[];
  /** The selector of the element whose shadow root holds it. */
  host: string | undefined;
}

export function traitsOf(keys: string[]): (Traits | undefined)[] {
  return keys.map(elementWithKey).map((element) => element && traitsOfElement(element));
}

export function traitsOfElement(element: Element): Traits {
  const found = namesOf(element);
  const { further } = found;
  const own = element.matches(FIELDS) ? labelsOf(element, found) : found.own;
  const parts = [element, ...[...element.querySelectorAll('*')].slice(0, MOST_PARTS)];
  const text = element.textContent?.trim();
  const options = element instanceof HTMLSelectElement ? [...element.options] : [];
  // A list is also found by its first option, such as "Choose…", which is a poor name beside a label.
  const isLasting = (name: string): boolean => own.length === 0 || name !== options[0]?.label;
  // A card is best known by its first line.
  const names = [...own.map((name) => name.split('\n')[0] ?? ''), ...own, ...further.filter(isLasting)].map(collapse);
  const usable = [...new Set(names)].filter((name) => name && name.length <= LONGEST_NAME);
  const root = element.getRootNode();
  return {
    keys: [...parts.filter((part) => part === element || (text && part.textContent?.trim() === text)), ...options].map(
      keyOf,
    ),
    role: roleOf(element),
    names: [...usable.filter(squash), ...usable.filter((name) => !squash(name))].slice(0, MOST_NAMES),
    icon: !element.matches(FIELDS) && isIcon(element) ? iconNameOf(element) : undefined,
    surroundings: surroundingsOf(element),
    selectors: selectorsOf(element),
    host: root instanceof ShadowRoot ? `css=${pathOf(root.host)}` : undefined,
  };
}

/** As a person would say them: with no colon or star at the end, a legend first, and a hint in brackets last. */
function labelsOf(field: Element, { own, areFromNearbyText }: Names): string[] {
  const legends = areFromNearbyText ? groupLabels(field) : [];
  const rankOf = (name: string): number => (legends.includes(name) ? 0 : /^\(.*\)$/.test(name) ? 2 : 1);
  return [...own].sort((a, b) => rankOf(a) - rankOf(b)).flatMap((name) => [name.replace(/[\s*:]+$/, ''), name]);
}

function selectorsOf(element: Element): string[] {
  // A test id may number its rows, as `row-7` does.
  const testId = TEST_IDS.map((name) => element.getAttribute(name) ?? '').find((id) =>
    isHandWritten(id.replace(/\b\d{1,4}\b/g, '')),
  );
  return [...(testId ? [`testid=${testId}`] : []), `css=${pathOf(element)}`];
}

/** The shortest chain of children that ends in the element and matches nothing else in its document or shadow root. */
function pathOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  let path = '';
  for (let current: Element | null = element; current; current = current.parentElement) {
    const step = stepTo(current);
    path = path ? `${step} > ${path}` : step;
    // A bare tag is unique only until the page gets another one.
    if (/[#.[]/.test(path) && root.querySelectorAll(path).length === 1) break;
  }
  return path;
}

/** A selector that tells the element from its siblings. */
function stepTo(element: Element): string {
  const tag = CSS.escape(element.localName);
  const name = element.getAttribute('name') ?? '';
  const id = element.getAttribute('id') ?? '';
  const siblings = [...(element.parentNode?.children ?? [])];
  const steps = [
    ...(isHandWritten(id) ? [`#${CSS.escape(id)}`] : []),
    ...(isHandWritten(name) ? [`${tag}[name=${CSS.escape(name)}]`] : []),
    ...[...element.classList].filter(isHandWritten).map((word) => `${tag}.${CSS.escape(word)}`),
    tag,
  ];
  const isOwn = (step: string): boolean => !siblings.some((other) => other !== element && other.matches(step));
  return steps.find(isOwn) ?? `${tag}:nth-child(${siblings.indexOf(element) + 1})`;
}
