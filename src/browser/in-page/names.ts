import { computeAccessibleName } from 'dom-accessibility-api';
import type { Reading } from '../../language/types.ts';
import {
  collapse,
  Fit,
  fitOf,
  isPartOf,
  isWithin,
  leads,
  sameButForArticles,
  sameField,
  squash,
  wordsOf,
} from '../../matching/match.ts';
import { pageWords, purposeWords } from '../../matching/synonyms.ts';
import type { Purpose } from '../../matching/types.ts';
import { ancestry, byIds, codeWords } from './dom.ts';
import { fitOfIcon } from './icon-names.ts';
import { isLigature, PRIVATE_USE } from './icons.ts';
import { digitBoxes, groupLabels, isOnlyState, labelText, nearbyLabels, wiredLabels } from './labels.ts';
import { FIELDS, roleOf } from './roles.ts';
import { borrowedLabels, widgetOf } from './stand-ins.ts';
import { shownText, visibleText } from './text.ts';

export interface Names {
  /** What the element is called, by a person who sees it or by a screen reader. */
  own: string[];
  /** Names that count only when no element has the words as its own: a placeholder beside a label, a tooltip. */
  further: string[];
  /** Nothing but nearby text names it. */
  areFromNearbyText?: boolean;
}

const GLYPHS = new RegExp(PRIVATE_USE, 'gu');

export function namesOf(element: Element): Names {
  const attributes = (...names: string[]): string[] => names.map((name) => element.getAttribute(name) ?? '');
  const clean = (names: string[]): string[] => [
    ...new Set(names.map((name) => name.replace(GLYPHS, '').trim()).filter(Boolean)),
  ];
  if (element instanceof HTMLOptionElement) return { own: [element.label], further: [] };
  const accessible = computeAccessibleName(element, {
    hidden: !element.checkVisibility(),
    computedStyleSupportsPseudoElements: true,
  });
  const tooltips = attributes(
    'title',
    'data-tooltip',
    'data-tooltip-content',
    'data-original-title',
    'data-bs-original-title',
  );
  if (!element.matches(FIELDS)) {
    const text = isLigature(element)
      ? ''
      : visibleText(element, (inner) => inner.matches('[role=menu], ul') || isLigature(inner));
    const pictured = text
      ? []
      : [...element.querySelectorAll('[alt], [aria-label], [title]')]
          .slice(0, 3)
          .map((inner) => computeAccessibleName(inner));
    const own = clean([text, withoutLigatures(element, accessible), ...attributes('aria-label', 'alt'), ...pictured]);
    return own.some(squash) ? { own, further: clean(tooltips) } : { own: clean([...own, ...tooltips]), further: [] };
  }
  const boxes = digitBoxes(element);
  if (boxes.indexOf(element) > 0) return { own: clean([accessible]), further: [] };
  const labels = [...wiredLabels(element), ...byIds(element, 'aria-labelledby').filter((label) => label !== element)]
    .map(labelText)
    .concat(borrowedLabels(element))
    .filter((text) => !isOnlyState(element, text));
  const placeholders = attributes('placeholder', 'aria-placeholder', 'data-placeholder');
  const ownText = element.matches('[role=checkbox], [role=radio], [role=switch]')
    ? [visibleText(element)].filter((text) => !isOnlyState(element, text))
    : [];
  const stated = clean([...labels, ...ownText, ...attributes('aria-label')]);
  const shown = shownChoice(element);
  if (stated.length > 0) {
    const nearby =
      boxes.length > 0 || !clean([...labels, ...ownText]).length ? nearbyLabels(element, widgetOf(element)) : [];
    return {
      own: clean([...stated, accessible]),
      further: clean([...placeholders, ...tooltips, ...groupLabels(element), ...nearby, ...shown]),
      // A row's checkbox may take its name from the row's link.
      areFromNearbyText: byIds(element, 'aria-labelledby').some((label) => label.matches('a[href], :has(a[href])')),
    };
  }
  return {
    own: clean([...nearbyLabels(element, widgetOf(element)), ...placeholders, accessible, ...groupLabels(element)]),
    further: clean([...tooltips, ...shown]),
    areFromNearbyText: ![...placeholders, accessible].some(squash),
  };
}

/** A screen reader says "more_vert" where the font draws three dots. Nobody calls the control that. */
function withoutLigatures(element: Element, accessible: string): string {
  if (!/[a-z]/.test(element.textContent ?? '') || element.matches('[aria-label], [aria-labelledby]')) return accessible;
  const spoken = [element, ...[...element.querySelectorAll(':not([aria-hidden=true])')].slice(0, 10)].filter(
    isLigature,
  );
  return spoken.reduce((name, icon) => name.replace(icon.textContent?.trim() ?? '', ''), accessible);
}

/** A list is also known by what it shows, such as "Choose a size". */
function shownChoice(element: Element): string[] {
  if (element instanceof HTMLSelectElement) return element.multiple ? [] : [element.options[0]?.label ?? ''];
  return roleOf(element) === 'combobox' && !element.matches('[role=listbox]') ? [visibleText(element)] : [];
}

export function displayName(element: Element, { own, further }: Names = namesOf(element)): string {
  return collapse(own.find(squash) ?? own[0] ?? further[0] ?? '');
}

/** How well a control's names fit the wanted one. A button or link must fit in full: "Save" is never "Save draft". */
export function fitOfControl(
  element: Element,
  { own, further, areFromNearbyText }: Names,
  reading: Reading,
  purpose: Purpose,
): Fit | undefined {
  if (areFromNearbyText && isRowMeant(element, reading, purpose)) return undefined;
  const wanted = reading.name ?? '';
  const fits = own.map((name) => fitOf(wanted, name)).filter((fit) => fit !== undefined);
  if (fits.length > 0) return Math.min(...fits) as Fit;
  const names = [...own, ...further];
  const some = (test: (wanted: string, name: string) => unknown): boolean => names.some((name) => test(wanted, name));
  if (some((a, b) => fitOf(a, b) !== undefined) || some(sameButForArticles)) return Fit.part;
  const role = roleOf(element);
  if (/checkbox|radio|option/.test(role)) {
    if (some(leads) || (!reading.literal && some((a, b) => leads(withoutLegend(element, a), b)))) return Fit.part;
    const isSentence = names.some((name) => wordsOf(name).length >= wordsOf(wanted).length + 3);
    return role !== 'option' &&
      (reading.described ||
        (reading.ordinal && /^\p{Ll}/u.test(wanted) && !reading.literal) ||
        (isSentence && !reading.literal)) &&
      some(isWithin)
      ? Fit.within
      : undefined;
  }
  if (element.matches(FIELDS)) {
    if (some(sameField) || some((a, b) => (/ or |\//i.test(b) ? isPartOf(a, b) : leads(a, b)))) return Fit.part;
    if (!reading.literal && servesPurpose(element, wanted, names, reading)) return Fit.part;
    // A label may run on with an explanation: "Wiki title aka. your wiki's name".
    const startsLongLabel = (a: string, b: string): boolean =>
      a.includes(' ') &&
      wordsOf(b).length >= wordsOf(a).length + 3 &&
      squash(b).startsWith(squash(a)) &&
      isWithin(a, b);
    if (!reading.literal && some(startsLongLabel)) return Fit.part;
    // "Name" alone says too little to stand for "Company name".
    const isTooGeneral = /^(name|number|date|code|type|id|address)$/i.test(wanted);
    return reading.described && !isTooGeneral && (some(isWithin) || isCodedAs(element, wanted))
      ? Fit.within
      : undefined;
  }
  if (isButForBadge(element, wanted)) return Fit.loose;
  // A card's title, with its price on the next line.
  const hasLine = (text: string): boolean => text.split('\n').some((line) => fitOf(wanted, line) !== undefined);
  // A click on the element would miss a line that is cut off.
  if (hasLine(visibleText(element)) && squash(shownText(element)).includes(squash(wanted))) return Fit.part;
  if (purpose === 'visit' && leadsToPage(element, wanted, names)) return Fit.within;
  const isPicture = isLigature(element) || !squash(visibleText(element, isLigature));
  return isPicture || visibleText(element).length === 1 ? fitOfIcon(element, reading, names) : undefined;
}

/** A click on a record's name is no click on the box that selects it, in another cell. */
function isRowMeant(field: Element, { kind }: Reading, purpose: Purpose): boolean {
  if (!/click|thing/.test(purpose) || !/checkbox|radio/.test(roleOf(field))) return false;
  if (kind && /^(checkbox|radio|field|option|row)$/.test(kind)) return kind === 'row';
  const cell = field.closest('td, [role=cell], [role=gridcell]');
  return cell !== null && !squash(cell.textContent ?? '') && (cell.parentElement?.childElementCount ?? 0) > 2;
}

/** "Express delivery" is "Express" under the legend "Delivery". */
function withoutLegend(choice: Element, wanted: string): string {
  const legend = wordsOf(choice.closest('fieldset')?.querySelector('legend')?.textContent ?? '');
  const words = wanted.split(' ');
  return legend.includes(squash(words.at(-1) ?? '')) ? words.slice(0, -1).join(' ') : wanted;
}

/** "Inbox 12" is "Inbox", when the number is an element of its own. */
function isButForBadge(element: Element, wanted: string): boolean {
  const badge = (inner: Element): boolean =>
    inner.matches('kbd, small, sup') || isLigature(inner) || /^\(?\d+\+?\)?$/.test(inner.textContent?.trim() ?? '');
  const hasOwnNumber =
    /\d/.test(wanted) ||
    !element.querySelector('kbd, small, sup, [class*=badge i], [class*=count i], [class*=label i], span');
  return !hasOwnNumber && fitOf(wanted, visibleText(element, badge)) !== undefined;
}

/** A field says what it is for by its type, its autocomplete token or, when it has no label, its name. */
function servesPurpose(field: Element, wanted: string, names: string[], reading: Reading): boolean {
  const words = purposeWords(wanted);
  const declared = ['type', 'role', 'autocomplete'].map((name) => squash(field.getAttribute(name) ?? ''));
  const coded = ['name', 'id'].map((name) => squash(field.getAttribute(name) ?? ''));
  if (words.includes('search')) {
    return (
      [...declared, ...coded].some((word) => words.includes(word)) ||
      names.some((name) => /^search\b/i.test(name)) ||
      field.matches('[role=search] [type=text], search [type=text]')
    );
  }
  const isRepeat = names.some((name) => /confirm|repeat|again|re-?(type|enter)|verify/i.test(name));
  if (words.length > 1 && !isRepeat) {
    if (names.some((name) => words.includes(squash(name)))) return Boolean(reading.described);
    if (reading.described && [...declared, ...coded].some((word) => words.includes(word))) return true;
  }
  return (
    (names.length === 0 || (reading.described === true && reading.kind === undefined)) && coded.includes(squash(wanted))
  );
}

/** "The chat box" may have no label, and only its wrapper's class says what it is for. */
function isCodedAs(field: Element, wanted: string): boolean {
  const wrappers = [...ancestry(field)]
    .slice(0, 5)
    .filter((outer) => outer.querySelectorAll(FIELDS).length <= 1 && !outer.matches('form, body, main'));
  const isTelling =
    /^[a-z]{4,}$/.test(wanted) &&
    !/^(text|input|form|field|control|group|main|first|last|left|right|top|bottom)$/.test(wanted);
  return isTelling && wiredLabels(field).length === 0 && wrappers.flatMap(codeWords).includes(wanted);
}

function leadsToPage(link: Element, wanted: string, names: string[]): boolean {
  const words = pageWords(wanted);
  const lastSegment =
    link instanceof HTMLAnchorElement && link.origin === location.origin
      ? link.pathname
          .replace(/(\/|\.\w+)$/, '')
          .split('/')
          .pop()
      : '';
  return [...names, lastSegment ?? ''].some((name) => words.includes(squash(name)));
}
