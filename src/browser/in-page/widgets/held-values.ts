// What a list or a tag input holds. Its own input is often empty, and the choices are drawn beside it.

import { collapse, fitOf, squash } from '../../../matching/match.ts';
import { ancestry, byIds, closest, holds } from '../dom.ts';
import { wiredLabels } from '../labels.ts';
import { HEADINGS, roleOf } from '../roles.ts';
import { visibleText } from '../text.ts';
import { boxOf, isVisible, onSameLine } from '../visibility.ts';
import { BUTTONS, floatingAround, iconWords, markupWords, textNodesIn, wrappersOf } from './parts.ts';

const REMOVES = /\b(remove|delete|close|cancel|clear|dismiss|deselect|times|cross)\b/;
const CROSS = /^[x×✕✖⨯ⓧ]$/i;
const TAG_WORDS = /\b(tags?|tagify|chips?|tokens?|pills?|keywords|multi|multiple|multiselect)\b/;
const WIDEST_CHIP = 320;
const TALLEST_CHIP = 44;

export interface Chip {
  chip: Element;
  text: string;
  remover: Element;
}

/** The texts that show what is chosen, without labels, prompts and icons. */
export function shownChoices(field: Element): string[] {
  const typed = field instanceof HTMLInputElement ? field.value : '';
  if (typed && roleOf(field) === 'textbox') return [typed];
  const texts = choiceTexts(field);
  const chips = texts.flatMap((text) => chipAround(text, field)?.text ?? []);
  if (chips.length > 0) return [...new Set(chips)];
  return typed ? [typed] : [...new Set(texts.map((text) => visibleText(text, isIcon)).filter(Boolean))];
}

/** The choices that have a button of their own to remove them. */
export function chipsOf(field: Element): Chip[] {
  return choiceTexts(field).flatMap((text) => chipAround(text, field) ?? []);
}

/** Like `shownChoices`, without the text that is still being typed. */
export function tagsOf(field: Element): string[] {
  return choiceTexts(field).flatMap((text) => visibleText(text, isIcon).split(', '));
}

export function removerOf(field: Element, value: string): Element | undefined {
  return chipsOf(field).find(({ text }) => fitOf(value, text) !== undefined)?.remover;
}

/** Whether the field holds several values at once, as far as can be told before one is added. */
export function takesSeveral(field: Element): boolean {
  const lists = [field, ...byIds(field, 'aria-controls'), ...byIds(field, 'aria-owns')];
  const words = [field, ...wrappersOf(field), ...wiredLabels(field)].map(markupWords);
  const prompt = [field.getAttribute('placeholder'), wiredLabels(field)[0]?.textContent].join(' ').toLowerCase();
  return (
    lists.some((list) =>
      list.matches('[aria-multiselectable=true], :has([aria-multiselectable=true], [type=checkbox], [role*=checkbox])'),
    ) ||
    TAG_WORDS.test(`${words.join(' ')} ${prompt}`) ||
    chipsOf(field).length > 0
  );
}

/** The elements with such a text, from the nearest wrapper that has any. */
function choiceTexts(field: Element): Element[] {
  if (!field.isConnected) return [];
  const captions = [
    ...wiredLabels(field),
    ...['aria-labelledby', 'aria-describedby'].flatMap((name) => byIds(field, name)),
  ];
  const isCaption = (part: Element): boolean =>
    part.matches('label, legend')
      ? !holds(part, field)
      : captions.includes(part) && !holds(field, part) && part !== field;
  const isAside = (part: Element): boolean =>
    !holds(part, field) &&
    (isCaption(part) || isIcon(part) || part.matches('[role=menu], [aria-live], [role=alert], select'));
  const isPrompt = (part: Element): boolean =>
    part.matches('[data-placeholder]:not(:has(input))') ||
    (/\bplaceholder\b/.test(markupWords(part)) && !part.matches(':has(input)') && !isDark(part));
  const shownIn = (root: Element): Element[] =>
    textNodesIn(root).flatMap(({ parentElement: holder }) => {
      if (!holder || !isVisible(holder) || floatingAround(holder, field)) return [];
      const inside = [...ancestry(holder)].filter((part) => holds(root, part));
      const isName = holder.matches('label') || holder.textContent?.trim() === field.getAttribute('aria-label');
      const isOffered =
        inside.some((part) => part.matches('[role=listbox]') && !holds(part, field)) && !chipAround(holder, field);
      return isName || isOffered || inside.some((part) => isAside(part) || isPrompt(part)) ? [] : [holder];
    });
  if (!field.matches('input, textarea')) return shownIn(field);
  const line = field.getBoundingClientRect();
  const isBoxed = (outer: Element): boolean =>
    getComputedStyle(outer).borderBottomStyle !== 'none' &&
    Number.parseFloat(getComputedStyle(outer).borderBottomWidth) > 0;
  let isInBox = !isBoxed(field) || !isVisible(field);
  for (const wrapper of wrappersOf(field)) {
    const isHeld = (text: Element): boolean =>
      chipAround(text, field) !== undefined || (isInBox && (isBoxed(wrapper) || onSameLine(boxOf(text), line)));
    const texts = shownIn(wrapper).filter(isHeld);
    if (texts.length > 0) return texts;
    isInBox &&= !isBoxed(wrapper) && !captions.some((caption) => caption.matches('label') && holds(wrapper, caption));
  }
  return [];
}

/** One element may show the prompt in grey, and later the choice in the colour of text. */
function isDark(part: Element): boolean {
  const [red = 0, green = 0, blue = 0, alpha = 1] = (getComputedStyle(part).color.match(/[\d.]+/g) ?? []).map(Number);
  return alpha === 1 && Math.max(red, green, blue) < 110;
}

function isIcon(part: Element): boolean {
  const text = collapse(part.textContent ?? '');
  if (part.matches('svg') || CROSS.test(text) || !/[\p{L}\p{N}]/u.test(text)) return true;
  return /^[a-z_]+$/.test(text) && /^[^,]*(icon|symbol)/i.test(getComputedStyle(part).fontFamily);
}

function chipAround(holder: Element, field: Element): Chip | undefined {
  const text = visibleText(holder, isIcon);
  // A dialog's title has a button to close it beside it too.
  if (closest(holder, HEADINGS)) return undefined;
  for (const chip of [...ancestry(holder)].slice(0, 5)) {
    const { left, width, height } = boxOf(chip);
    const isSmall = width <= WIDEST_CHIP && height <= TALLEST_CHIP;
    if (!isSmall || holds(chip, field) || squash(visibleText(chip, isIcon)) !== squash(text)) break;
    const icons = [...chip.querySelectorAll('*')].filter(
      (part) => !holds(part, holder) && isIcon(part) && isVisible(part),
    );
    const named = [...icons, ...chip.querySelectorAll(BUTTONS)].find(
      (icon) => !holds(icon, holder) && (REMOVES.test(iconWords(icon)) || CROSS.test(icon.textContent?.trim() ?? '')),
    );
    // An unnamed picture may be an avatar before the text, a label's icon for help, or the arrow of a list.
    const isPill = getComputedStyle(chip).backgroundColor !== 'rgba(0, 0, 0, 0)' && !holds(field, chip);
    const isAtEnd = (icon: Element): boolean => icon.matches(`${BUTTONS}, svg`) && boxOf(icon).left > left + width / 2;
    const remover = named ?? (isPill ? icons.find(isAtEnd) : undefined);
    if (remover) return { chip, text, remover };
  }
  return undefined;
}
