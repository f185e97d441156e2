// Things to act on that are no real controls: text, pictures and lists drawn from plain elements.

import type { Reading } from '../../language/types.ts';
import { Fit, squash } from '../../matching/match.ts';
import type { Purpose } from '../../matching/types.ts';
import { ancestry, closest, holds } from './dom.ts';
import type { Found } from './find.ts';
import { isInOpenedList } from './forms.ts';
import { isLigature } from './icons.ts';
import { fitOfControl } from './names.ts';
import { listensTo } from './recording.ts';
import { FIELDS, HEADINGS, isControl, looksClickable, roleOf } from './roles.ts';
import { inScope } from './scope.ts';
import type { Search } from './search.ts';
import { floatingAround } from './widgets/parts.ts';

/** Images and icons that are not inside a control, but may have a handler of their own. */
export function picturesFor(search: Search, name: string, reading: Reading): Element[] {
  const selector =
    reading.kind === 'icon'
      ? 'img, svg, i, [title], [aria-label], [class*=icon]'
      : 'img[alt], [title], [aria-label], svg:has(> title)';
  const isWordless = (element: Element): boolean =>
    element.matches('svg') || squash(element.textContent ?? '').length <= 1;
  return [...search.controlsNear(name, selector).filter(isWordless), ...search.holders(name).filter(isLigature)].filter(
    (element) => !closest(element, isControl),
  );
}

/** Text and pictures outside real controls. They count fully only with a sign that they react. */
export function plainMatches(
  search: Search,
  purpose: Purpose,
  reading: Reading,
  name: string,
  pictures: Element[],
): Map<Element, Found> {
  const matches = new Map<Element, Found>();
  const texts =
    purpose === 'field' || purpose === 'toggle'
      ? []
      : search
          .textsFor(name)
          .filter(
            ({ fit }) =>
              fit <= (purpose === 'option' || purpose === 'thing' || reading.kind === 'heading' ? Fit.part : Fit.loose),
          );
  const pictured = pictures.flatMap((element) => {
    const fit =
      search.visibility(element) === 'hidden'
        ? undefined
        : fitOfControl(element, search.names(element), reading, purpose);
    return fit === undefined ? [] : [{ element, fit }];
  });
  for (const { element, fit } of [...texts, ...pictured]) {
    const control = closest(element, isControl);
    // Text in a control or its label is matched as that control. An open list's entries are matched on their own.
    if (control && !/clickable|combobox/.test(roleOf(control))) continue;
    if ((closest(element, 'label') as HTMLLabelElement | undefined)?.control) continue;
    if (purpose !== 'thing' && labelsField(element)) continue;
    if (purpose === 'option' && !isInOpenedList(element)) continue;
    const clickable = [...ancestry(element)].slice(0, 6).find(looksClickable);
    const isWhole = clickable && squash(clickable.textContent ?? '') === squash(element.textContent ?? '');
    const hasHandler =
      clickable ??
      [...ancestry(element)].slice(0, 3).find((outer) => outer !== document.body && listensTo(outer, 'click'));
    const isNamedAsText = reading.kind === 'heading' || reading.kind === 'text';
    const isProse =
      (!isNamedAsText && closest(element, `${HEADINGS}, p, label`) !== undefined) ||
      (reading.kind && /^(button|link|checkbox|radio|field)$/.test(reading.kind));
    if (
      !clickable &&
      purpose !== 'thing' &&
      purpose !== 'option' &&
      ((isProse && !(hasHandler && element.matches(HEADINGS))) || !/click|choose|file/.test(purpose))
    )
      continue;
    const inert = !clickable && purpose !== 'option';
    matches.set(element, { element, fit: clickable && !isWhole ? (Math.max(fit, Fit.part) as Fit) : fit, inert });
  }
  return matches;
}

function labelsField(text: Element): boolean {
  const id = text.getAttribute('id') ?? text.parentElement?.getAttribute('id');
  const root = text.getRootNode() as Document | ShadowRoot;
  const field = id ? root.querySelector(`:is(${FIELDS})[aria-labelledby~="${CSS.escape(id)}"]`) : null;
  return field !== null && !field.contains(text) && !field.matches('[role=listbox], [type=checkbox], [role=checkbox]');
}

/** Such a list opens at a click anywhere on it. What it shows before that is chosen already, and a click may remove it. */
export function withoutChips(search: Search, { scope }: Reading, found: Found[]): Found[] {
  if (scope?.name === undefined || found.length === 0) return found;
  const closed = findDrawnLists(search, {}, scope.name)
    .map(({ element }) => element)
    .filter((list) => getComputedStyle(list).cursor === 'pointer' && listensTo(list, 'click', 'mousedown'));
  const isChip = (element: Element): boolean =>
    roleOf(element) === 'clickable' &&
    closed.some((list) => list !== element && holds(list, element) && !floatingAround(element, list));
  return found.filter(({ element }) => !isChip(element));
}

/** A list that is drawn from plain elements, with no role, is known by its class and the label before it. */
export function findDrawnLists(search: Search, { scope }: Reading, name: string): Found[] {
  const DRAWN = '[class*=select i], [class*=dropdown i], [class*=picker i], [aria-haspopup]';
  const labels = search.textsFor(name).filter(({ fit }) => fit <= Fit.loose);
  const lists = labels.flatMap(({ element }) => {
    const next = element.nextElementSibling ?? element.parentElement?.nextElementSibling;
    const list = next?.matches(DRAWN)
      ? next
      : next?.childElementCount === 1 && next.querySelector(`:scope > :is(${DRAWN})`);
    return list && search.visibility(list) === 'visible' ? [list] : [];
  });
  return inScope(search, lists, scope, () => true).map((element) => ({ element, fit: Fit.part }));
}
