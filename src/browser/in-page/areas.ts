// The parts of a page that words such as "the Billing section" or "the row for INV-12" stand for.

import type { Kind, Reading } from '../../language/types.ts';
import { Fit, fitOf, squash } from '../../matching/match.ts';
import { isDrawnRow } from './cells.ts';
import { ancestry, byIds, closest, holds, inPageOrder } from './dom.ts';
import { areasLabelledAs, menusAbout } from './loose-places.ts';
import { selected } from './markup.ts';
import { fitOfControl } from './names.ts';
import { recordsNamed } from './records.ts';
import { AREAS, CONTROLS, DIALOGS, HEADINGS, ITEMS, PAGERS, ROWS } from './roles.ts';
import type { Search, TextMatch } from './search.ts';
import { visibleText } from './text.ts';
import { areasOfKind, outermost } from './unnamed-areas.ts';
import { isVisible } from './visibility.ts';

/** A part of the page, or only the text that names one, in which case its extent is worked out from what is near. */
export interface Place extends TextMatch {
  isArea: boolean;
  /** For a column, or a row that has no element of its own: its cells. */
  cells?: Element[];
}

export const TITLES = `${HEADINGS}, summary, dt, [class*=title i], [class*=header i], [class*=heading i]`;

/** Parts that people know by a name which the page seldom shows. */
const WIDGETS = new Map([
  ['calendar', `[class*=calendar i], [class*=datepicker i], :is(${DIALOGS}) [role=grid]`],
  ['pagination', PAGERS],
]);

export function placesFor(search: Search, reading: Reading): Place[] {
  const { name, kind, selector } = reading;
  if (selector) return selected(search, selector).map((element) => ({ element, fit: Fit.exact, isArea: true }));
  if (name === undefined)
    return kind ? areasOfKind(search, kind, reading).map((element) => ({ element, fit: Fit.exact, isArea: true })) : [];
  const labelled = labelledAreas(search, name).filter(
    ({ element }) => !isNarrow(kind) || element.matches(AREAS[kind] ?? '*'),
  );
  // Without "the row for", a few of a text's words are too little to go by.
  const weakest = kind || reading.literal || /^[\p{Lu}\d]/u.test(name) ? Fit.within : Fit.part;
  let texts = [...search.textsFor(name), ...(kind === 'row' ? fieldsHolding(search, name) : [])].filter(
    ({ fit }) => fit <= weakest,
  );
  texts = texts.filter((text) => !labelled.some(({ element }) => holds(element, text.element)));
  texts = recordsNamed(search, texts, reading);
  if (kind === 'row' || kind === 'item') {
    const items = texts.map(({ element, fit }) => ({ item: itemAround(element, kind), element, fit }));
    const inItems = items.flatMap(({ item, fit }) => (item ? [{ element: item, fit, isArea: true }] : []));
    return best([...labelled, ...(inItems.length > 0 ? inItems : texts.map((text) => ({ ...text, isArea: false })))]);
  }
  if (isNarrow(kind)) {
    const around = texts.flatMap(({ element, fit }) => {
      const area = closest(element, AREAS[kind] ?? '*');
      return area
        ? [{ element: area, fit, isArea: true }]
        : element.matches(TITLES)
          ? [{ element, fit, isArea: false }]
          : [];
    });
    return best([...labelled, ...around]);
  }
  const titles = texts.filter(({ element }) => closest(element, HEADINGS));
  if (kind === 'text') return best(labelsFor(search, reading, texts));
  // A heading names a section better than the link to it in a menu does.
  const named = kind && (titles.length > 0 || labelled.length > 0) ? titles : texts;
  const places = best([...labelled, ...named.map((text) => ({ ...text, isArea: false }))]);
  if (places.length > 0 || (!kind && reading.literal)) return places;
  const coded = codedAreas(search, name);
  if (coded.length > 0) return coded;
  const loose = kind === 'menu' ? menusAbout(search, reading) : areasLabelledAs(search, reading);
  return loose.map((element) => ({ element, fit: Fit.within, isArea: true }));
}

/** "The cart badge" is in the link "Cart 3", and not in the section under "Your cart". */
function labelsFor(search: Search, reading: Reading, texts: TextMatch[]): Place[] {
  const controls = search.controlsNear(reading.name ?? '').flatMap((element) => {
    const fit =
      isVisible(element) && element.matches('a, button')
        ? fitOfControl(element, search.names(element), reading, 'thing')
        : undefined;
    return fit === undefined ? [] : { element, fit, isArea: true };
  });
  const others = texts.filter(
    ({ element, fit }) => (fit <= Fit.part || !closest(element, HEADINGS)) && !closest(element, 'a, button'),
  );
  return [...controls, ...others.map((text) => ({ ...text, isArea: false }))];
}

/** Kinds that have a tag or role of their own. A "section" or "column" may be any box with a title. */
function isNarrow(kind: Kind | undefined): kind is Kind {
  return kind !== undefined && /^(dialog|form|table|frame|header|footer|sidebar)$/.test(kind);
}

function best(places: Place[]): Place[] {
  const least = Math.max(Fit.loose, Math.min(...places.map(({ fit }) => fit)));
  const distinct = new Map(places.filter(({ fit }) => fit <= least).map((place) => [place.element, place]));
  return [...distinct.values()].sort((a, b) => inPageOrder(a.element, b.element));
}

function labelledAreas(search: Search, name: string): Place[] {
  return search.index.all('[aria-label], [aria-labelledby], iframe').flatMap((element) => {
    const labels = [
      element.getAttribute('aria-label'),
      ...byIds(element, 'aria-labelledby').map((label) => label.textContent),
    ];
    if (element.matches('iframe')) labels.push(element.getAttribute('title'), element.getAttribute('name'));
    const fit = labels
      .map((label) => (label && squash(label).includes(squash(name)) ? fitOf(name, label) : undefined))
      .find((f) => f !== undefined);
    const isArea = !element.matches(CONTROLS) || element.matches('[role=listbox]');
    return fit !== undefined && isArea && search.visibility(element) !== 'hidden'
      ? [{ element, fit, isArea: true }]
      : [];
  });
}

/** `id="order-summary"` is "the order summary" when no visible text says so. */
export function codedAreas(search: Search, name: string): Place[] {
  const key = squash(name);
  const isCalledSo = (element: Element): boolean =>
    [element.getAttribute('id') ?? '', element.getAttribute('data-testid') ?? '', ...element.classList].some(
      (code) => squash(code) === key,
    );
  const isShown = (element: Element): boolean => search.visibility(element) !== 'hidden';
  const coded = key ? search.index.all('[id], [class], [data-testid]').filter(isCalledSo).filter(isShown) : [];
  const widget = WIDGETS.get(key);
  const found = coded.length === 0 && widget ? outermost(search.index.all(widget).filter(isShown)) : coded;
  return found.map((element) => ({ element, fit: Fit.within, isArea: true }));
}

/** An editable table shows a row's name in a field. */
function fieldsHolding(search: Search, name: string): TextMatch[] {
  const fields = search.index.all('tr input[type=text], tr input:not([type])') as HTMLInputElement[];
  return fields.filter(({ value }) => value === name).map((element) => ({ element, fit: Fit.exact }));
}

function itemAround(element: Element, kind: Kind): Element | undefined {
  if (closest(element, 'nav, [role=navigation], thead')) return undefined;
  const marked =
    kind === 'row' ? (closest(element, ROWS) ?? closest(element, ITEMS)) : closest(element, `${ITEMS}, ${ROWS}`);
  return (
    marked ??
    (kind === 'row'
      ? [...ancestry(element)].slice(0, 4).find((box) => box.childElementCount > 2 && isDrawnRow(box))
      : undefined) ??
    closest(
      element,
      (outer) =>
        outer !== element && [...outer.classList].some((name) => /^(.+[-_])?(card|tile|item|product)$/i.test(name)),
    )
  );
}

export function headingLevel(element: Element): number | undefined {
  const heading = closest(element, HEADINGS);
  return heading && Number(/^h(\d)$/.exec(heading.localName)?.[1] ?? heading.getAttribute('aria-level') ?? 7);
}

/** The elements that make up a place. For a title, that is the section under it. */
export function extentOf({ element, isArea, cells }: Place): Element[] {
  if (cells) return cells.some((cell) => holds(cell, element)) ? cells : [element, ...cells];
  if (isArea) return [element];
  const title = closest(element, `${HEADINGS}, summary`) ?? element;
  const own = visibleText(title);
  const level = headingLevel(title);
  let inner = title;
  for (const outer of [...ancestry(title)].slice(1)) {
    const isWrapper = visibleText(outer) === own && !outer.querySelector('input, select, textarea, img, ul, ol');
    const hasPeer = (sibling: Element): boolean =>
      level !== undefined &&
      [sibling, ...sibling.querySelectorAll(HEADINGS)].some(
        (other) => other.matches(HEADINGS) && (headingLevel(other) ?? 9) <= level,
      );
    const siblings = [...outer.children];
    const hasRivals = siblings.some((sibling) => sibling !== inner && hasPeer(sibling));
    if (hasRivals || outer === document.body) {
      // An empty column is still a column. Otherwise the section is what follows its heading.
      if (
        inner !== title &&
        siblings.some((sibling) => sibling !== inner && sibling.localName === inner.localName && hasPeer(sibling))
      )
        return [inner];
      const following = siblings.slice(siblings.indexOf(inner) + 1);
      const end = following.findIndex(hasPeer);
      return [inner, ...following.slice(0, level === undefined ? 1 : end < 0 ? undefined : end)];
    }
    if (!isWrapper || outer.matches('section, fieldset, article, aside, form')) return [outer];
    if (outer.getBoundingClientRect().height > title.getBoundingClientRect().height * 3 + 40) return [outer];
    inner = outer;
  }
  return [title];
}
