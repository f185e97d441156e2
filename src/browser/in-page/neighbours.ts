// The elements that belong to a text or lie beside it, as in "Edit next to Kettle" or "the field below Email".

import type { Scope } from '../../language/types.ts';
import { squash } from '../../matching/match.ts';
import { headingLevel } from './areas.ts';
import { ancestry, closest, holds, inPageOrder } from './dom.ts';
import { ADJACENT, gapBetween, isOnSide, liesBetween, seenBox } from './position.ts';
import { CONTROLS, DIALOGS, FIELDS, HEADINGS, ITEMS, ROWS, roleOf } from './roles.ts';
import { shortTextOf } from './search.ts';
import { visibleText } from './text.ts';
import { boxOf, inSameColumn, onSameLine } from './visibility.ts';

/** Markup never makes a text inside one of these the neighbour of an element outside it. */
export const BOUNDARIES = `${ROWS}, ${ITEMS}, ${DIALOGS}, fieldset, details, nav`;
/** What is further than this from a text, in pixels, and not on its line, is not next to it. */
const NEAR = 120;
const LEAST_INDENT = 6;

export type Test = (element: Element) => boolean;

/** Climbs from the anchor until an ancestor holds a fitting element, and leaves out those that belong to another. */
export function neighboursOf(anchor: Element, elements: Element[], scope: Scope, accepts: Test): Element[] {
  const level = scope.relation === 'above' && scope.isOnScreen ? undefined : headingLevel(anchor);
  const line = lineOf(anchor, scope);
  const isOnLine = (element: Element): boolean =>
    line !== undefined &&
    holds(anchor, element) &&
    onSameLine(boxOf(element), line) &&
    isOnSide(boxOf(element), line, scope);
  if (line) return elements.filter((element) => isOnLine(element) && accepts(element));
  const anchorBox = seenBox(anchor);
  let branch = anchor;
  for (const outer of ancestry(anchor)) {
    const found = elements.filter(
      (element) =>
        holds(outer, element) &&
        !isAnchor(element, anchor, scope) &&
        isOnSide(boxOf(element), anchorBox, scope) &&
        accepts(element),
    );
    if (found.length > 0 && level !== undefined) {
      const under = found.filter((element) =>
        isUnderHeading(element, closest(anchor, HEADINGS) ?? anchor, level, outer),
      );
      const beside = under.filter((element) => onSameLine(boxOf(element), anchorBox));
      return scope.isOnScreen && beside.length > 0 ? beside : under;
    }
    if (found.length > 0) {
      const isOwn = (element: Element): boolean =>
        !isInRivalItem(element, branch, outer, scope) && isCloseOnScreen(element, anchor, outer, scope);
      return closestByLayout(found.filter(isOwn), anchor, anchorBox, outer, scope);
    }
    if (
      outer.matches(BOUNDARIES) ||
      (level !== undefined && outer.matches('section, form, aside') && outer.childElementCount > 1)
    )
      break;
    branch = outer;
  }
  return [];
}

/** Where one element lists several things with only line breaks between them, the line that has the name. */
function lineOf(anchor: Element, { name = '', relation }: Scope): DOMRect | undefined {
  if (!/near|left|right/.test(relation) || !anchor.querySelector(':scope > br')) return undefined;
  const isListed = [...anchor.querySelectorAll(`:scope > :is(${CONTROLS})`)].some((control) =>
    hasTextOnItsLine(control, anchor),
  );
  const text = [...anchor.childNodes].find((node) => node instanceof Text && squash(node.data).includes(squash(name)));
  if (!isListed || !text || anchor.matches(`${ITEMS}, td`) || isRepeatedBox(anchor)) return undefined;
  const range = document.createRange();
  range.selectNode(text);
  return range.getBoundingClientRect();
}

/** What touches the anchor on screen, wherever the markup puts it, unless it is part of another row or card. */
export function adjacentTo(anchor: Element, elements: Element[], scope: Scope, accepts: Test): Element[] {
  const anchorBox = seenBox(anchor);
  const isVertical = scope.relation === 'above' || scope.relation === 'below';
  return elements.filter((element) => {
    const box = boxOf(element);
    const isInLine = isVertical ? inSameColumn(box, anchorBox) : onSameLine(box, anchorBox);
    if (!isInLine || gapBetween(box, anchorBox) > ADJACENT || !isOnSide(box, anchorBox, scope)) return false;
    const owner = closest(element, (outer) => outer.matches(`${BOUNDARIES}, aside`) || isRepeatedBox(outer));
    const isForeign = owner !== undefined && !holds(owner, anchor) && textBesideControls(owner) !== '';
    return !isForeign && !holds(anchor, element) && !isAnchor(element, anchor, scope) && accepts(element);
  });
}

/** A tree may draw its nodes as one flat list. The children of a line are then the indented lines that follow it. */
export function indentedUnder(anchor: Element, elements: Element[]): Element[] {
  const line = [...ancestry(anchor)].slice(0, 4).find(isRepeatedBox);
  const lines: Element[] = [];
  for (let next = line?.nextElementSibling; line && next; next = next.nextElementSibling) {
    if (onSameLine(boxOf(next), boxOf(line)) || !(startOfText(next) > startOfText(line) + LEAST_INDENT)) break;
    lines.push(next);
  }
  return elements.filter((element) => lines.some((one) => holds(one, element)));
}

/** NaN if it has no text. */
function startOfText(line: Element): number {
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!squash(walker.currentNode.textContent ?? '')) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    return range.getBoundingClientRect().left;
  }
  return Number.NaN;
}

/** "The button next to Save" is not Save. A checkbox, though, may hold the text that it is next to. */
function isAnchor(element: Element, anchor: Element, { isOnScreen, kind }: Scope): boolean {
  if (element === anchor && kind && anchor.matches(FIELDS)) return true;
  if (!isOnScreen || !holds(element, anchor) || /checkbox|radio/.test(roleOf(element))) return false;
  return squash(shortTextOf(element)) === squash(shortTextOf(anchor));
}

/** Sharing a wrapper is not enough for "next to". It is for the parts of one row or card, and for a box's title. */
function isCloseOnScreen(element: Element, anchor: Element, outer: Element, scope: Scope): boolean {
  const [box, anchorBox] = [boxOf(element), seenBox(anchor)];
  const isBeside = onSameLine(box, anchorBox);
  if (outer.matches(`${ROWS}, ${ITEMS}`) || /in|above|below/.test(scope.relation)) return true;
  if (anchor.matches(FIELDS) && !element.matches(FIELDS)) {
    const isOthers = [...outer.querySelectorAll(FIELDS)].some(
      (other) =>
        !holds(other, anchor) &&
        !holds(anchor, other) &&
        (isBeside ? liesBetween(boxOf(other), anchorBox, box) : onSameLine(boxOf(other), box)),
    );
    if (isOthers) return false;
  }
  if (!scope.isOnScreen || isBeside || isRepeatedBox(outer)) return true;
  const text = squash(shortTextOf(anchor));
  const isTitle = text !== '' && !closest(anchor, 'button') && squash(shortTextOf(outer)).startsWith(text);
  return isTitle || (gapBetween(box, anchorBox) <= NEAR && !hasTextOnItsLine(element, outer));
}

function hasTextOnItsLine(element: Element, outer: Element): boolean {
  const box = boxOf(element);
  const walker = document.createTreeWalker(outer, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let count = 0; count < 300 && walker.nextNode(); count++) {
    const text = walker.currentNode as Text;
    if (!/\p{L}{2}/u.test(text.data) || holds(element, text) || text.parentElement?.closest(`${CONTROLS}, label`))
      continue;
    range.selectNode(text);
    if (onSameLine(range.getBoundingClientRect(), box)) return true;
  }
  return false;
}

/** A card, known by its class or by a sibling that is built alike. */
function isRepeatedBox(box: Element): boolean {
  const isAlike = (other: Element | null): boolean =>
    other?.localName === box.localName && other.classList[0] === box.classList[0] && other.childElementCount > 1;
  return (
    box.childElementCount > 1 &&
    (box.matches('[class*=card i], [class*=tile i]') ||
      [box.previousElementSibling, box.nextElementSibling].some(isAlike))
  );
}

function textBesideControls(box: Element): string {
  return visibleText(box, (inner) => inner.matches(`${CONTROLS}, label`));
}

function isUnderHeading(element: Element, heading: Element, level: number, outer: Element): boolean {
  const peers = [...outer.querySelectorAll(HEADINGS)].filter(
    (other) => other !== heading && (headingLevel(other) ?? 9) <= level && other.checkVisibility(),
  );
  if (inPageOrder(heading, element) > 0) return peers.length === 0 && !outer.matches('body, main');
  const branch = closest(element, (current) => current.parentElement === outer);
  return !peers.some(
    (peer) =>
      inPageOrder(heading, peer) < 0 &&
      (inPageOrder(peer, element) < 0 ||
        (branch?.contains(peer) &&
          !branch.contains(heading) &&
          branch.localName === closest(heading, (current) => current.parentElement === outer)?.localName)),
  );
}

/** The element is in a sibling of the text's own box that is built alike and has a text of its own: the next card. */
function isInRivalItem(element: Element, branch: Element, outer: Element, { relation, kind }: Scope): boolean {
  if (branch === outer || outer.matches(`${ROWS}, ${ITEMS}`)) return false;
  const item = closest(element, `${ROWS}, ${ITEMS}`);
  // A list belongs to the title above it, but no row belongs to a text outside the rows.
  const isTitle =
    /in|above|below/.test(relation) && kind !== 'row' && kind !== 'item' && item && inPageOrder(branch, item) < 0;
  if (item && holds(outer, item) && !holds(item, branch) && !isTitle) return true;
  const other = closest(element, (current) => current.parentElement === outer);
  if (!other || other === element || other.localName !== branch.localName || other.classList[0] !== branch.classList[0])
    return false;
  return (
    textBesideControls(other) !== '' &&
    !(branch.childElementCount === 0 && other.matches(':has(label, input)') && !other.className)
  );
}

/** In a flat layout, only what shares the text's line, or comes straight after it, is its own. */
function closestByLayout(
  found: Element[],
  anchor: Element,
  anchorBox: DOMRect,
  outer: Element,
  { relation, isOnScreen }: Scope,
): Element[] {
  if (found.every((element) => holds(anchor, element))) return found;
  const beside = found.filter((element) => onSameLine(boxOf(element), anchorBox));
  if (beside.length > 0 && relation !== 'in') {
    const [next] = beside.filter((element) => inPageOrder(anchor, element) < 0);
    const looks = beside.map((element) => element.textContent?.trim() || element.innerHTML);
    return beside.length > 1 && new Set(looks).size === 1 && next ? [next] : beside;
  }
  if (!outer.matches('body, main, html') || (isOnScreen && relation !== 'near')) return found;
  const isNeighbour = (element: Element): boolean => {
    const box = boxOf(element);
    return (
      onSameLine(box, anchorBox) ||
      (inSameColumn(box, boxOf(anchor)) && box.top >= anchorBox.top && box.top - anchorBox.bottom < 30)
    );
  };
  return found.filter(isNeighbour);
}
