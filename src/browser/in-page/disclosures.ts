// What opens a tree's branch, an accordion's section or a row's details, and whether it is open.

import { ancestry, closest, codeWords, holds, parentOf, wordsOfCode } from './dom.ts';
import { iconsOf } from './icon-reading.ts';
import { isIcon } from './icons.ts';
import { isMoving } from './motion.ts';
import { reactions } from './reactions.ts';
import { ITEMS, POPUP_MENUS, ROWS } from './roles.ts';
import { visibleText } from './text.ts';
import { boxOf, isVisible, onSameLine, visibilityOf } from './visibility.ts';

const NESTED = 'ul, ol, [role=group], [role=tree], [role=treeitem]';
const STATEFUL = '[aria-expanded]:not([aria-haspopup]:not([aria-haspopup=false]), [role=combobox])';
const NO_CHEVRON =
  'input, label, [role=checkbox], [role=switch], [aria-haspopup], a[href]:not([href^="#"], [href^=javascript])';
const CHEVRON_WORD =
  /^(expand(er|ed)?|collapsed?|toggler?|chevron|caret|arrow|angle|switcher|twist(y|ie)|disclosure|triangle|unfold|contracted)$/;
const WIDEST_ICON = 56;

let last: { label: Element; toggle: Element; text: string; next: Text | undefined } | undefined;

/** The element that shows an item's own name, and none of the items nested in it. */
export function ownLabelOf(item: Element): Element {
  const walker = document.createTreeWalker(item, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const holder = walker.currentNode.parentElement as Element;
    if (
      /[\p{L}\p{N}]/u.test(walker.currentNode.textContent ?? '') &&
      isVisible(holder) &&
      (holder === item || !isIcon(holder))
    )
      return holder;
  }
  return item;
}

/** Finds what to click, and notes what is on show before the click. */
export function willDisclose(label: Element): Element {
  const line = lineOf(label);
  const isOwnToggle =
    closest(label, 'button, summary, [role=button]') !== undefined && !closest(label, '[role=treeitem]');
  const toggle = (isOwnToggle ? undefined : chevronIn(line, ownLabelOf(label))) ?? label;
  last = { label, toggle, text: ownLabelOf(label).textContent ?? '', next: textAfter(line, label) };
  return toggle;
}

/** The item that the label names or, outside a list, the bar in which it stands. */
function lineOf(label: Element): Element {
  const { height } = boxOf(ownLabelOf(label));
  const marked = closest(label, `${ITEMS}, ${ROWS}`);
  // The role may be on a link, with the chevron and the nested items beside it.
  const item = marked?.matches('li > [role=treeitem]') ? marked.parentElement : marked;
  if (item && (item.matches(ROWS) || onSameLine(boxOf(ownLabelOf(item)), boxOf(ownLabelOf(label))))) return item;
  const bars = [...ancestry(label)].slice(0, 5).filter((outer) => boxOf(outer).height < height * 2 + 32);
  return bars.findLast((bar) => !bar.matches('body, html') && visibleText(bar).split('\n').length < 4) ?? label;
}

function chevronIn(line: Element, label: Element): Element | undefined {
  const name = textBoxOf(label);
  const parts = [...line.querySelectorAll('*')].filter((part) => {
    const nested = closest(part, NESTED);
    const isOwn = !nested || holds(nested, label);
    return (
      isOwn &&
      !holds(part, label) &&
      visibilityOf(part) !== 'hidden' &&
      (line.matches(ROWS) || onSameLine(boxOf(part), name))
    );
  });
  const stateful = parts.filter((part) => part.matches(STATEFUL));
  if (stateful.length === 1) return stateful[0];
  const isOther = (part: Element): boolean => {
    const control = closest(part, NO_CHEVRON);
    return (
      (control !== undefined && holds(line, control) && !holds(control, label)) ||
      part.querySelector(NO_CHEVRON) !== null
    );
  };
  const icons = parts.filter((part) => boxOf(part).width <= WIDEST_ICON && isIcon(part) && !isOther(part));
  const isLeading = (part: Element): boolean => boxOf(part).right <= name.left + 2;
  const isChevron = (part: Element): boolean => {
    const shapes = iconsOf(part).map(({ shape }) => shape);
    // Further on in a line, a plus adds something and an arrow moves it.
    const fitting = isLeading(part) ? /^(chevron|triangle|arrow|plus|minus)$/ : /^(chevron|triangle)$/;
    if (shapes.length > 0) return shapes.some((shape) => fitting.test(shape));
    return [...codeWords(part), ...wordsOfCode(spokenName(part))].some((word) => CHEVRON_WORD.test(word));
  };
  // An unknown picture with no name, before the name of something that says that it opens.
  const isPicture = (part: Element): boolean =>
    isLeading(part) &&
    part.matches('svg, i, img') &&
    iconsOf(part).length === 0 &&
    !spokenName(closest(part, 'button, [role=button]') ?? part);
  const opens = line.matches('[aria-expanded], [role=treeitem], :has(> [role=treeitem])');
  // The middle of a cell or a wrapper may be beside the picture in it.
  const chevrons = icons
    .filter((part) => !(part instanceof SVGElement && part.ownerSVGElement) && isChevron(part))
    .filter((part, _, all) => part.matches('button') || !all.some((inner) => inner !== part && holds(part, inner)));
  return chevrons.find(isLeading) ?? (opens ? icons.find(isPicture) : undefined) ?? chevrons.at(-1);
}

export function hasChevron(label: Element): boolean {
  return chevronIn(lineOf(label), ownLabelOf(label)) !== undefined;
}

function spokenName(element: Element): string {
  return element.getAttribute('aria-label') ?? element.getAttribute('title') ?? '';
}

export function textBoxOf(label: Element): DOMRect {
  const text = [...label.childNodes].find((node) => node instanceof Text && node.data.trim());
  const range = document.createRange();
  range.selectNodeContents(text ?? label);
  return range.getBoundingClientRect();
}

/** What the markup says. `leaf` is a tree's item that has nothing in it. */
export function disclosureState(): boolean | 'leaf' | undefined {
  if (!last) return undefined;
  const label = last.label.isConnected ? last.label : redrawn(last.text);
  if (!label) return undefined;
  const line = lineOf(label);
  const toggle = last.toggle.isConnected ? last.toggle : (chevronIn(line, ownLabelOf(label)) ?? label);
  const details = closest(label, 'summary')?.parentElement;
  if (details instanceof HTMLDetailsElement) return details.open;
  const isItem = line.matches(`${ITEMS}, ${ROWS}`);
  const around = (part: Element): Element[] =>
    [...ancestry(part)].filter((outer, depth) => (isItem ? holds(line, outer) : depth < 3));
  const own = [...around(toggle), ...around(label)].find((part) => part.hasAttribute('aria-expanded'));
  const state = (own ?? label.querySelector(':scope > [aria-expanded]'))?.getAttribute('aria-expanded');
  if (state) return state === 'true';
  if (label.matches(POPUP_MENUS)) return true;
  const nested = isItem
    ? [...line.querySelectorAll(NESTED)].filter((list) => !holds(list, label) && list.textContent?.trim())
    : [];
  if (nested.length > 0) return nested.some(isVisible);
  const isLeaf =
    closest(label, '[role=treeitem]') &&
    closest(line, '[role=tree]')?.querySelector('[role=treeitem][aria-expanded=false]');
  return isLeaf ? 'leaf' : undefined;
}

/** For markup that says nothing: whether the click has put something after the line, or taken something away there. */
export function disclosureChange(): 'expanded' | 'collapsed' | 'moving' | 'drawn' | undefined {
  if (!last) return 'drawn';
  const label = last.label.isConnected ? last.label : redrawn(last.text);
  if (!label || !isVisible(label)) return 'drawn';
  const line = lineOf(label);
  if (isMoving(closest(line, '[role=tree]') ?? parentOf(line) ?? line)) return 'moving';
  const { next: before } = last;
  const now = textAfter(line, label);
  if (now?.data === before?.data) return reactions().length > 0 ? 'drawn' : undefined;
  if (!before || !now) return now ? 'expanded' : 'collapsed';
  const isStillShown = before.isConnected
    ? isVisible(before.parentElement as Element)
    : label !== last.label && redrawn(before.data) !== undefined;
  return isStillShown ? 'expanded' : 'collapsed';
}

function* textsFrom(start: Node): Generator<Text> {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  walker.currentNode = start;
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (text.data.trim() && text.parentElement && isVisible(text.parentElement)) yield text;
  }
}

/** The first text below the line. */
function textAfter(line: Element, label: Element): Text | undefined {
  const own = line.matches(ROWS) ? boxOf(line) : textBoxOf(ownLabelOf(label));
  const range = document.createRange();
  for (const text of textsFrom(label)) {
    range.selectNode(text);
    if (!onSameLine(range.getBoundingClientRect(), own) && !holds(closest(label, 'button') ?? ownLabelOf(label), text))
      return text;
  }
  return undefined;
}

function redrawn(data: string): Element | undefined {
  for (const text of textsFrom(document.body))
    if (text.data.trim() === data.trim()) return text.parentElement ?? undefined;
  return undefined;
}
