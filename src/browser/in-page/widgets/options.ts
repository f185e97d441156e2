// What the options on show say about a text that has been typed.

import { fitOf, squash } from '../../../matching/match.ts';
import { byIds, focusedElement } from '../dom.ts';
import { isDisabled } from '../roles.ts';
import { Search } from '../search.ts';
import { visibleText } from '../text.ts';
import { isVisible } from '../visibility.ts';
import { floatingAround, looksSelected, markupWords } from './parts.ts';
import { notePopup } from './popup.ts';

function shownOptions(): Element[] {
  return new Search(true).index.all('[role=option]').filter((option) => isVisible(option) && !isDisabled(option));
}

export function offersOption(field: Element, text: string): boolean {
  const isIt = (element: Element): boolean => fitOf(text, visibleText(element).split('\n')[0] ?? '') !== undefined;
  if (shownOptions().some(isIt)) return true;
  const texts = new Search().textsFor(text).map(({ element }) => element);
  const entry = texts.find((element) => isIt(element) && floatingAround(element, field) !== undefined);
  if (entry) notePopup(field, entry);
  return entry !== undefined;
}

/** An entry such as 'Create "urgent"', or else the field in which Enter makes a tag of the text. */
export function wayToCreate(field: Element, text: string): { element: Element; isTyped: boolean } | undefined {
  const offer = new Search(true)
    .holders(text)
    .flatMap((holder) => [holder, holder.parentElement ?? holder])
    .find((entry) => {
      const [, rest = ''] =
        /^\W*(?:create|add|use|new)\b(?: new)?(?: tag| option| item| label)?(.*)$/i.exec(visibleText(entry)) ?? [];
      return squash(rest) === squash(text) && isVisible(entry) && floatingAround(entry, field) !== undefined;
    });
  if (offer) return { element: offer, isTyped: false };
  const input = focusedElement();
  if (!(input instanceof HTMLInputElement) || input.value !== text) return undefined;
  // Enter would choose the option that is highlighted.
  const isHighlighting =
    byIds(input, 'aria-activedescendant').length > 0 ||
    shownOptions().some((option) => looksSelected(option) || /focus|highlight|hover/.test(markupWords(option)));
  return isHighlighting && shownOptions().length > 0 ? undefined : { element: input, isTyped: true };
}
