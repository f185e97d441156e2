// Playwright selectors that may stand for an element. Whether one does is for Playwright to say.
import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import { isHandWritten } from '../../matching/identifiers.ts';
import { closest, holds } from './dom.ts';
import { TEST_IDS } from './markup.ts';
import { FIELDS, ITEMS, ROWS } from './roles.ts';
import { itemOf } from './selector-match.ts';
import { visibleText } from './text.ts';

const REGIONS = ['dialog', '[role=dialog]', 'form', 'nav', 'header', 'footer', 'aside', 'main'];
const LONGEST_TEXT = 80;

/** The selectors least likely to break come first. None goes by position. */
export function selectorsFor(element: Element): string[] {
  const own = ownSelectors(element);
  const row = itemOf(element);
  // A row is named even if it is the only one, since more may be added.
  const scopes = row ? rowSelectors(row) : ['', ...REGIONS.filter((region) => closest(element, region))];
  const scoped = scopes.flatMap((scope) => own.map((selector) => (scope ? `${scope} >> ${selector}` : selector)));
  return [...scoped, ...scoped.map((selector) => `${selector} >> visible=true`)];
}

export function isOnly(matches: Element[], element: Element): boolean {
  return matches.length === 1 && holds(element, matches[0] as Element);
}

function ownSelectors(element: Element): string[] {
  const tag = CSS.escape(element.localName);
  const having = (attribute: string, isTelling: (value: string) => boolean, prefix = tag): string[] => {
    const value = element.getAttribute(attribute);
    return value && isShort(value) && isTelling(value) ? [`${prefix}[${attribute}=${quoted(value)}]`] : [];
  };
  const role = getRole(element);
  const name = computeAccessibleName(element);
  const text = element.matches(FIELDS) ? '' : (element.textContent ?? '').replace(/\s+/g, ' ').trim();
  return [
    ...TEST_IDS.flatMap((attribute) => having(attribute, isHandWritten, '')),
    ...(role && /^[a-z]+$/.test(role) && isShort(name) ? [`role=${role}[name=${quoted(name)}]`] : []),
    ...having('name', isHandWritten),
    ...(isHandWritten(element.id) ? [`#${CSS.escape(element.id)}`] : []),
    ...having('href', (href) => /^\/[a-z][a-z/-]*$/i.test(href)),
    ...['aria-label', 'placeholder', 'title'].flatMap((attribute) => having(attribute, () => true)),
    ...(isShort(text) ? [`text=${quoted(text)}`] : []),
    ...(isShort(name) && element.matches(FIELDS) ? [`label:has-text(${quoted(name)}) >> ${tag}`] : []),
  ];
}

function rowSelectors(row: Element): string[] {
  const kind = row.matches(`${ROWS}, ${ITEMS}`) ? undefined : [...row.classList].find(isHandWritten);
  const box = CSS.escape(row.localName) + (kind ? `.${CSS.escape(kind)}` : '');
  const cells = visibleText(row, (inner) => inner.matches(`button, ${FIELDS}`)).split('\n');
  const titles = cells.filter(isShort).slice(0, 2).map(quoted);
  return titles.flatMap((title) => [`${box}:has(:text-is(${title}))`, `${box}:has-text(${title})`]);
}

function isShort(text: string): boolean {
  return text !== '' && text.length <= LONGEST_TEXT && !/\p{Cc}/u.test(text);
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}
