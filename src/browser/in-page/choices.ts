// Whether a list that the page draws itself has taken a choice.

import { squash, wordsOf } from '../../matching/match.ts';
import { byIds, closest, holds } from './dom.ts';
import { current } from './effects.ts';
import { focusedField, heldValues } from './forms.ts';
import { reactions } from './reactions.ts';
import { isChecked, roleOf } from './roles.ts';
import { visibleText } from './text.ts';
import { isVisible } from './visibility.ts';
import { OPTION_LISTS, widgetOf } from './widgets/parts.ts';
import { notePopup } from './widgets/popup.ts';

interface Choice {
  option: Element;
  /** It has that role, and is not only a text in a popup. */
  isOption: boolean;
  /** The field or button that shows what is chosen, if there is one. */
  list: Element | undefined;
  on: boolean;
  label: string;
  otherLabels: string[];
  wasChosen: boolean | undefined;
  shownBefore: string[];
}

let choice: Choice | undefined;

/** `named` is the list that the sentence names, or else the option again. */
export function willChoose(option: Element, named: Element, on: boolean): void {
  const found = named === option ? listOf(option) : named;
  const list = found?.matches('[role=listbox]:not([aria-expanded])') ? undefined : found;
  const others = [...(closest(option, '[role=listbox]')?.querySelectorAll('[role=option]') ?? [])].slice(0, 300);
  if (list) notePopup(list, option);
  choice = {
    option,
    isOption: closest(option, '[role=option]') !== undefined,
    list,
    on,
    label: visibleText(option),
    otherLabels: others.filter((other) => !holds(other, option)).map((other) => squash(other.textContent ?? '')),
    wasChosen: isChosen(option),
    shownBefore: list ? shownBy(list, option) : [],
  };
}

/** Undefined if the choice was taken. Unless it `isCertain`, the page may have sent the choice without showing it. */
export function missedChoice(): { shown: string; isCertain: boolean } | undefined {
  if (!choice) return undefined;
  const { option, isOption, on, label, otherLabels, wasChosen, shownBefore } = choice;
  const list = choice.list && current(choice.list);
  const isOpen = option.isConnected && isVisible(option);
  const state = option.isConnected && visibleText(option) === label ? isChosen(option) : undefined;
  // Some lists mark the option that is merely highlighted, so a mark that was there before proves nothing.
  if (state === on && (wasChosen !== on || !list)) return undefined;
  const drawn = reactions().filter((element) => !closest(element, OPTION_LISTS) && !holds(element, option));
  if (!list?.checkVisibility()) {
    const isRefused = isOpen && state === !on && drawn.length === 0;
    return isRefused ? { shown: '', isCertain: false } : undefined;
  }

  const shown = shownBy(list, option);
  const added = shown.filter((line) => !shownBefore.includes(line));
  const isOther = (line: string): boolean => squash(line) !== squash(label) && otherLabels.includes(squash(line));
  const names = (text: string): boolean => !isOther(text) && squash(text).includes(squash(label));
  const missed = { shown: shown.join(' '), isCertain: added.some(isOther) };
  if (!on) return shown.some(names) ? missed : undefined;
  // A choice may be shown in short: by some of its words, by a code, or as "2 selected".
  const isShort = (line: string): boolean =>
    !isOther(line) && (/\d|^\P{Ll}+$/u.test(line) || wordsOf(line).some((word) => wordsOf(label).includes(word)));
  // While the list is open, its field may hold the label only because that was typed to find it.
  if ((!isOpen && shown.some(names)) || added.some(names) || added.some(isShort)) return undefined;
  // A button such as "Sort by" need not show the choice.
  const isButton = /button|clickable/.test(roleOf(list)) || list.matches('button');
  const hasReacted = drawn.some((element) => isButton || names(visibleText(element)));
  if (hasReacted && !missed.isCertain) return undefined;
  // A real option of a real list must leave some trace. A request alone may be a log of the click.
  const isDead = isOption && !isButton && drawn.length === 0 && !shown.some(names);
  return { ...missed, isCertain: missed.isCertain || isDead };
}

/** Whether a list of several choices has the option as it is wanted already, so that a click would undo that. */
export function isToggledTo(option: Element, list: Element, on: boolean): boolean {
  if (list !== option) notePopup(list, option);
  const label = squash(visibleText(option));
  const isListed = list !== option && heldValues(list).some((held) => held.split(/[,;]/).map(squash).includes(label));
  const toggles =
    closest(option, '[aria-multiselectable=true]') !== undefined ||
    option.matches('[type=checkbox], [role*=checkbox], :has([type=checkbox])') ||
    (isListed && heldValues(list).join().includes(','));
  return (toggles || !on) && (isChosen(option) ?? isListed) === on;
}

function isChosen(option: Element): boolean | undefined {
  return isChecked(option.querySelector('[type=checkbox]') ?? closest(option, '[role=option]') ?? option);
}

function listOf(option: Element): Element | undefined {
  const owners = [...document.querySelectorAll('[aria-controls], [aria-owns]')].filter(
    (owner) =>
      roleOf(owner) === 'combobox' &&
      [...byIds(owner, 'aria-controls'), ...byIds(owner, 'aria-owns')].some((owned) => holds(owned, option)),
  );
  const focused = focusedField();
  return owners[0] ?? (focused && roleOf(focused) === 'combobox' ? focused : undefined);
}

/** The lines that a list shows. Chosen values are often drawn beside its field, in a wrapper with no other field. */
function shownBy(list: Element, option: Element): string[] {
  const input = list instanceof HTMLInputElement ? list : list.querySelector('input');
  const text = visibleText(widgetOf(list), (part) => part === option || part.matches(`${OPTION_LISTS}, [aria-live]`));
  return [input?.value ?? '', ...text.split('\n')].filter(Boolean);
}
