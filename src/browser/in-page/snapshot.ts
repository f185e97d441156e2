import type { Description, ElementSnapshot } from '../../matching/description.ts';
import { isHandWritten } from '../../matching/identifiers.ts';
import { collapse, squash } from '../../matching/match.ts';
import { hasSecretParameter } from '../../shared/secret-names.ts';
import { ancestry } from './dom.ts';
import { TEST_IDS } from './markup.ts';
import { displayName } from './names.ts';
import { headingAbove } from './places.ts';
import { CONTROLS, DIALOGS, FIELDS, ITEMS, ROWS, roleOf } from './roles.ts';
import type { Search } from './search.ts';
import { visibleText } from './text.ts';

const MOST_OTHERS = 80;
/** Classes that come and go with the pointer or the moment. */
const STATE = /active|hover|focus|select|open|show|valid|dirty|touched|pristine|empty|checked|loading|ripple/i;

/** Times and time stamps, which differ on every run. */
const MOMENT = /(?:\d{4}-\d\d-\d\d[T ])?\d\d?:\d\d[\d:.]*Z?|\d{9,}|\d+ \w+ ago/g;

export function descriptionOf(search: Search, target: Element): Description {
  const element = target.matches(CONTROLS) ? target : identifiable(target);
  const attribute = (name: string): string => collapse(element.getAttribute(name) ?? '');
  const row = rowOf(element);
  const heading = element.closest(DIALOGS) ?? headingAbove(element);
  const all = {
    role: roleOf(element),
    tag: element.localName,
    name: displayName(element, search.names(element)),
    testId: TEST_IDS.map(attribute).find(Boolean),
    id: isHandWritten(attribute('id')) ? attribute('id') : '',
    // The buttons of a radio group share a name, and differ in what they send.
    field: isOneOfGroup(element) ? `${attribute('name')}=${attribute('value')}` : attribute('name'),
    type: attribute('type'),
    href: addressOf(element),
    alt: attribute('alt'),
    title: attribute('title'),
    placeholder: attribute('placeholder'),
    classes: [...element.classList]
      .filter((name) => isHandWritten(name) && !STATE.test(name))
      .slice(0, 6)
      .join(' '),
    path: [...ancestry(element)]
      .slice(0, -2)
      .reverse()
      .map(({ localName }) => localName)
      .join('/'),
    row: row && textOfRow(row),
    near: (heading && visibleText(heading).split('\n')[0]?.replace(MOMENT, '…')) ?? '',
  };
  // A long text is cut between words, since a piece of a secret would not be recognised as one.
  return Object.fromEntries(
    Object.entries(all).flatMap(([key, value]) =>
      value ? [[key, value.length > 500 ? value.slice(0, 500).replace(/\S*$/, '') : value]] : [],
    ),
  ) as unknown as Description;
}

export function textOfRow(row: Element): string {
  // An item that is nothing but its control is known by that control's text.
  const text = visibleText(row, (inner) => inner.matches(`button, ${FIELDS}`)) || visibleText(row);
  return text.replaceAll('\n', ' | ').replace(MOMENT, '…');
}

function isOneOfGroup(element: Element): boolean {
  if (!element.matches(':is([type=radio], [type=checkbox], button)[name][value]')) return false;
  return !element.matches('button') || document.getElementsByName(element.getAttribute('name') ?? '').length > 1;
}

/** The text of a clickable box is often a span inside the element that has the id. */
function identifiable(element: Element): Element {
  const wrappers = [...ancestry(element)]
    .slice(0, 3)
    .filter((outer) => outer.textContent?.trim() === element.textContent?.trim());
  return wrappers.find((outer) => roleOf(outer) === 'clickable') ?? element;
}

/** A link's address without its host, which differs for each preview. Empty if it looks generated or secret. */
function addressOf(element: Element): string {
  if (!(element instanceof HTMLAnchorElement) || !element.protocol.startsWith('http')) return '';
  const written = element.getAttribute('href') ?? '';
  const address = written.startsWith('#') ? written : element.pathname + element.search + element.hash;
  return address === '#' ||
    /\d{4}|[\da-f]{12}|[\w-]{32}|\/\/|%2f%2f/i.test(address) ||
    hasSecretParameter(address) ||
    (address === '/' && element.origin !== location.origin)
    ? ''
    : address;
}

/** The data item that holds the element. A menu's items and a form's table rows are only layout. */
export function rowOf(element: Element): Element | undefined {
  // A small box with a minor heading of its own is a card, whatever its class.
  const isCard = (box: Element): boolean =>
    box.matches('div[class]:has(> :is(h3, h4, h5)):not(:has(input, select, textarea))') && !box.closest(DIALOGS);
  const row =
    element.closest(`${ROWS}, ${ITEMS}, .card, .tile, .product`) ?? [...ancestry(element)].slice(1, 3).find(isCard);
  if (!row || row.closest('nav, header, footer, [role=menu], [role=menubar], [role=tablist], [role=navigation]'))
    return undefined;
  return element.matches(FIELDS) && row.querySelectorAll(CONTROLS).length === 1 && !element.matches('[type=checkbox]')
    ? undefined
    : row;
}

interface Neighbour {
  element: Element;
  name: string;
  isField: boolean;
}

/** Kept for as long as the page's list of controls is, since every step of a form has the same neighbours. */
const outsideRows = new WeakMap<Element[], Neighbour[]>();

export function snapshotOf(search: Search, element: Element): ElementSnapshot {
  const description = descriptionOf(search, element);
  const row = rowOf(element);
  const neighbour = (other: Element): Neighbour => {
    const isField = other.matches(FIELDS);
    const text =
      isField || other.firstElementChild || other.hasAttribute('aria-label') ? '' : collapse(other.textContent ?? '');
    return { element: other, name: text || displayName(other, search.names(other)), isField };
  };
  const controls = search.index.all(CONTROLS);
  if (!outsideRows.has(controls)) {
    const inRows = new Set(search.index.all('tbody').filter((body) => body.childElementCount > 30));
    const outside = controls.filter(
      (other) => !inRows.has(other.closest('tbody') as Element) && !rowOf(other) && other.checkVisibility(),
    );
    outsideRows.set(controls, outside.slice(0, MOST_OTHERS * 3).map(neighbour));
  }
  const neighbours = [...(row?.querySelectorAll(CONTROLS) ?? [])]
    .slice(0, 30)
    .map(neighbour)
    .concat(outsideRows.get(controls) ?? []);
  const others = neighbours.filter(
    (other) =>
      other.isField === element.matches(FIELDS) && !other.element.contains(element) && !element.contains(other.element),
  );

  const isShared = (attribute: string): boolean => {
    const value = element.getAttribute(attribute);
    const bearers =
      value === null
        ? []
        : (row ?? (element.getRootNode() as Document)).querySelectorAll(`[${attribute}="${CSS.escape(value)}"]`);
    return [...bearers]
      .slice(0, 50)
      .some(
        (other) =>
          other !== element && other.checkVisibility() && other.getAttribute('value') === element.getAttribute('value'),
      );
  };
  const shared = {
    testId: TEST_IDS.some(isShared),
    id: isShared('id'),
    field: isShared('name'),
    name: !row && others.some(({ name }) => name && squash(name) === squash(description.name ?? '')),
  };
  // Names with numbers are data, which would change the memory on every run.
  const names = others
    .map(({ name }) => name)
    .filter((name) => name && name !== description.name && name.length < 80 && !/\d{2}/.test(name));
  return {
    element: description,
    shared: (['testId', 'id', 'field', 'name'] as const).filter((key) => shared[key]),
    others: [...new Set(names)].slice(0, MOST_OTHERS).sort(),
  };
}
