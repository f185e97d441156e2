// The controls, texts and icons that have a name.

import type { Reading } from '../../language/types.ts';
import { wantedIcon } from '../../matching/icons/wanted.ts';
import { Fit, fitOf, squash } from '../../matching/match.ts';
import type { Purpose } from '../../matching/types.ts';
import { ancestry, closest, holds } from './dom.ts';
import type { Found } from './find.ts';
import { iconCandidates, iconMatch } from './icon-matches.ts';
import { mightBeOfKind } from './kinds.ts';
import { isUsable } from './named-controls.ts';
import { fitOfControl } from './names.ts';
import { picturesFor, plainMatches } from './non-controls.ts';
import { suits } from './purposes.ts';
import { explainsQualifiers } from './qualifiers.ts';
import { type Matcher, sparingRepeats } from './repeats.ts';
import { AREAS, CONTROLS, FIELDS, HEADINGS, isControl, POPUP_MENUS } from './roles.ts';
import { inScope } from './scope.ts';
import type { Search } from './search.ts';
import { withoutStandIns } from './stand-ins.ts';
import { isVisible } from './visibility.ts';

export function findByName(search: Search, purpose: Purpose, reading: Reading, name: string): Found[] {
  const named = findByWords(search, purpose, reading, name);
  const all = [...named, ...(/click|thing|file/.test(purpose) ? findByIcon(search, purpose, reading, named) : [])];
  const best = new Map<Element, Found>();
  for (const match of all)
    if (match.fit < (best.get(match.element)?.fit ?? Number.POSITIVE_INFINITY)) best.set(match.element, match);
  const explained = [...best.values()].filter((match) => explainsQualifiers(match.element, reading));
  return innermost(reading.isInPath ? inOpenMenu(search, explained) : withoutStandIns(explained));
}

/** "The Team Sign up button" is Sign up under the heading Team. */
export function underTitleInName(search: Search, reading: Reading): Found[] {
  const words = reading.name?.split(' ') ?? [];
  if (reading.literal || reading.scope || !/^(button|link)$/.test(reading.kind ?? '') || words.length > 6) return [];
  return words.slice(1).flatMap((_, at) => {
    const [title, name] = [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')];
    const isHeading = search
      .textsFor(title)
      .some(({ element, fit }) => fit === Fit.exact && closest(element, HEADINGS) && !closest(element, 'h1'));
    const placed: Reading = { ...reading, name, scope: { relation: 'in', kind: 'section', name: title } };
    const found = isHeading ? findByName(search, 'click', placed, name) : [];
    return found
      .filter(({ fit, inert }) => fit <= Fit.loose && !inert)
      .map(({ element }) => ({ element, fit: Fit.within }));
  });
}

/** Pictures are looked at only if the words describe one, or name nothing. */
function findByIcon(search: Search, purpose: Purpose, reading: Reading, named: Found[]): Found[] {
  const wanted = wantedIcon(reading);
  if (!wanted || (!wanted.isByLook && named.some(({ fit, inert }) => fit <= Fit.part && !inert))) return [];
  const found = inPlace(search, iconCandidates(search), purpose, reading, (element) =>
    iconMatch(search, element, wanted, reading),
  );
  // "The + menu" is not a link with the same picture that leads to another page.
  const mayOpenMenu = ({ element }: Found): boolean =>
    !closest(element, 'a[href]:not([href^="#"], [aria-haspopup], [aria-expanded])');
  return /\bmenu$/i.test(reading.name ?? '') && found.some(mayOpenMenu) ? found.filter(mayOpenMenu) : found;
}

function inPlace(search: Search, pool: Element[], purpose: Purpose, reading: Reading, matchOf: Matcher): Found[] {
  const found = new Map<Element, Found>();
  const ofKind: Matcher = (element) => {
    const match = matchOf(element);
    return match && mightBeOfKind(match, reading, purpose) ? match : undefined;
  };
  const test = sparingRepeats(pool.length, reading, ofKind);
  const accepts = (element: Element): boolean => {
    const match = test(element);
    if (match) found.set(element, match);
    return match !== undefined;
  };
  const ordered = (reading.ordinal ?? 0) < 0 && !reading.scope ? [...pool].reverse() : pool;
  return inScope(search, ordered, reading.scope, accepts).map((element) => found.get(element) as Found);
}

function findByWords(search: Search, purpose: Purpose, reading: Reading, name: string): Found[] {
  const selector =
    purpose === 'field'
      ? FIELDS
      : purpose === 'choose'
        ? `${CONTROLS}, option`
        : purpose === 'thing'
          ? `${CONTROLS}, [multiple] > option`
          : CONTROLS;
  const controls = new Set(search.controlsNear(name, selector, purpose === 'visit'));
  const texts = purpose === 'field' ? [] : search.holders(name).filter((holder) => !controls.has(holder));
  const pictures = /click|thing/.test(purpose) ? picturesFor(search, name, reading) : [];
  let plain: Map<Element, Found> | undefined;

  const matchOf = (element: Element): Found | undefined => {
    if (controls.has(element) && (isControl(element) || element instanceof HTMLOptionElement)) {
      if (!suits(element, purpose) || !isUsable(search, element)) return undefined;
      const fit =
        fitOfControl(element, search.names(element), reading, purpose) ?? fitWithScope(search, element, reading);
      return fit === undefined ? undefined : { element, fit };
    }
    plain ??= plainMatches(search, purpose, reading, name, pictures);
    return [...ancestry(element)]
      .slice(0, 4)
      .map((outer) => plain?.get(outer))
      .find(Boolean);
  };
  const outside = texts.filter(
    (text) => !closest(text, (outer) => controls.has(outer) && /^(a|button)$/.test(outer.localName)),
  );
  return inPlace(search, [...controls, ...outside, ...pictures], purpose, reading, matchOf);
}

/** A sidebar's menu is open all the time, and says nothing about where a path goes on. */
function inOpenMenu(search: Search, found: Found[]): Found[] {
  const menus = search.index
    .all(POPUP_MENUS)
    .filter((menu) => isVisible(menu) && !closest(menu, `[role=listbox], ${AREAS.sidebar}`));
  return found.filter(({ element }) => menus.length === 0 || menus.some((menu) => holds(menu, element)));
}

/** A row's icon button is often called "Delete INV-12", for those who cannot see the row. */
function fitWithScope(search: Search, control: Element, { name = '', scope }: Reading): Fit | undefined {
  const spoken = ['', 'for ', 'of '].map((joiner) => `${name} ${joiner}${scope?.name}`);
  const isCalledSo =
    squash(name) &&
    scope?.name &&
    search.names(control).own.some((own) => spoken.some((words) => fitOf(words, own) !== undefined));
  return isCalledSo ? Fit.loose : undefined;
}

/** A menu item and the link inside it are one thing. */
function innermost(found: Found[]): Found[] {
  if (found.length > 200) return found;
  return found.filter(
    (outer) =>
      !found.some(
        (inner) =>
          inner !== outer &&
          holds(outer.element, inner.element) &&
          inner.fit <= outer.fit &&
          !(inner.inert && !outer.inert),
      ),
  );
}
