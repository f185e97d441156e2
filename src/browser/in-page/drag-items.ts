// The items of a list that is sorted by dragging, and their grips.

import { ownLabelOf, textBoxOf } from './disclosures.ts';
import { ancestry, closest, codeWords, holds, parentOf, wordsOfCode } from './dom.ts';
import type { Found } from './find.ts';
import { found } from './results.ts';
import { HEADINGS, ITEMS, ROWS } from './roles.ts';
import { visibleText } from './text.ts';
import { boxOf, onSameLine, visibilityOf } from './visibility.ts';

/** The row or card that the element is part of: the first box around it that has others like it at its side. */
export function itemOf(element: Element, apartFrom: Element): Element {
  const around = [...ancestry(element)].slice(0, 8).filter((outer) => !holds(outer, apartFrom));
  const other = [...ancestry(apartFrom)].find((outer) => parentOf(outer) === parentOf(around.at(-1) ?? element));
  const hasTwin = (outer: Element): boolean =>
    [outer.previousElementSibling, outer.nextElementSibling].some((next) => next && areAlike(next, outer));
  const isRow = (outer: Element): boolean =>
    other !== undefined &&
    outer === around.at(-1) &&
    areAlike(outer, other) &&
    visibleText(outer).split('\n').length < 3;
  return (
    around.find((outer) =>
      outer.matches(`${ROWS}, ${ITEMS}, [aria-roledescription=sortable], [draggable=true]:not(a, img)`),
    ) ??
    around.find(
      (outer) =>
        isRow(outer) || (hasTwin(outer) && getComputedStyle(outer).display !== 'inline' && outer.className !== ''),
    ) ??
    element
  );
}

export function areAlike(a: Element, b: Element): boolean {
  return a.localName === b.localName && a.classList[0] === b.classList[0];
}

/** The one grip of the source's row or card, or else the source itself. */
export function gripOf(source: Element, destination: Element): Element {
  const grabs = (element: Element): boolean =>
    /^(grab|move|all-scroll|(ns|row)-resize)$/.test(getComputedStyle(element).cursor);
  const isGrip = (element: Element): boolean =>
    grabs(element) ||
    element.matches(
      '[draggable=true]:not(a, img), [aria-roledescription=sortable], [aria-roledescription=draggable]',
    ) ||
    (/^[☰≡⠿⋮:↕⇅✥]{1,2}$/.test(element.textContent?.trim() ?? '') &&
      !/^[⋮:]$/.test(element.textContent?.trim() ?? '')) ||
    [
      ...codeWords(element),
      ...wordsOfCode(`${element.getAttribute('aria-label')} ${element.getAttribute('title')}`),
    ].some((word) => /^(drag|grip|reorder|handle|holder)$/.test(word));
  for (const item of [...ancestry(source)].slice(0, 6)) {
    if (holds(item, destination)) break;
    const grips = [...item.querySelectorAll('*')].filter((part) => isGrip(part) && visibilityOf(part) !== 'hidden');
    const [grip, ...others] = grips.filter((part) => !grips.some((outer) => outer !== part && outer.contains(part)));
    if (grip && holds(grip, source)) break;
    // A wider container's grip would move the whole column.
    const isOwn =
      item.matches(`${ROWS}, ${ITEMS}`) ||
      item === itemOf(source, destination) ||
      boxOf(item).height < boxOf(source).height * 2 + 40;
    if (grip && others.length === 0 && isOwn && !grabs(item)) return grip;
    if (grip || item.matches(`${ROWS}, ${ITEMS}`)) break;
  }
  return source;
}

/**
 * What a name stands for as the end of a drag: the item that shows it, or else the part of the page that it is the title
 * of. In such a part, the list that is built like the source's takes the drop.
 */
export function destinationOf(id: number, area: Element, source: Element): Element {
  const { element: named } = found[id] as Found;
  const item = itemOf(source, named);
  const own = itemOf(named, source);
  const isLow = boxOf(own).height < textBoxOf(ownLabelOf(named)).height * 2 + 40;
  const isItem =
    own !== named ||
    own.matches(`${ROWS}, ${ITEMS}`) ||
    [...(own.parentElement?.children ?? [])].filter((peer) => areAlike(peer, own)).length > 1;
  const isLikeSource =
    areAlike(own, item) &&
    (own.className !== '' || own.parentElement === item.parentElement || own.localName !== 'div');
  if (isItem && (isLikeSource || (isLow && !closest(named, HEADINGS)))) return named;
  const home = parentOf(item);
  const lists = [...area.querySelectorAll(home?.localName ?? 'ul')].filter(
    (list) => home && list !== home && areAlike(list, home) && !holds(list, named) && boxOf(list).height > 0,
  );
  return lists.find((list) => list.className !== '' || list.localName !== 'div') ?? area;
}

/** Whether the item's list runs from left to right. */
export function runsAcross(item: Element): boolean {
  return [item.previousElementSibling, item.nextElementSibling].some(
    (next) => next && areAlike(next, item) && onSameLine(boxOf(next), boxOf(item)),
  );
}

export function peersOf(item: Element): Element[] {
  const peers = [...(item.parentElement?.children ?? [])].filter(
    (peer) => peer.localName === item.localName && boxOf(peer).height > 0,
  );
  // A grid may place its rows by style, in any order of the markup.
  return peers.sort((a, b) => {
    const [one, other] = [boxOf(a), boxOf(b)];
    return onSameLine(one, other) ? one.left - other.left : one.top - other.top;
  });
}
