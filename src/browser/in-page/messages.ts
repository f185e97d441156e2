// Errors, warnings and success messages, known by their role, class, colour and wording.

import { readsAsError, readsAsSuccess } from '../../language/tones.ts';
import type { Tone } from '../../language/types.ts';
import { collapse } from '../../matching/match.ts';
import { borderColourOf, coloursOf } from './colours.ts';
import { ancestry, byIds, closest, holds, parentOf, wordsOfCode } from './dom.ts';
import { displayName } from './names.ts';
import { NOTICES } from './recording.ts';
import { FIELDS } from './roles.ts';
import type { Search } from './search.ts';
import { shortTextOf } from './search.ts';
import { shownText } from './text.ts';
import { isVisible } from './visibility.ts';

export interface Message {
  text: string;
  tone: Tone;
  /** Its markup says so, or two other signs agree. With one sign alone it may be ordinary text. */
  isSure: boolean;
}

/** A class on something longer than this is about a layout, as `error-boundary` is. */
const LONGEST_MESSAGE = 400;
export const MOST_FIELDS = 200;
export const NOT_A_MESSAGE = 'a[href], button, [role=button], nav, th, option, script, style, textarea';
const MARKUP: Record<Tone, RegExp> = {
  error: /^(errors?|errorlist|errornote|invalid|failure)$/,
  warning: /^(warn|warning|caution)$/,
  success: /^success$/,
};

export function messagesIn(search: Search, roots: Element[] | undefined): Message[] {
  const isInside = (element: Element): boolean => !roots || roots.some((root) => holds(root, element));
  const holders = new Set(
    search.index.texts.flatMap((text) => (text.isConnected && /\p{L}/u.test(text.data) && parentOf(text)) || []),
  );
  const texts = [...holders]
    .filter((holder) => isInside(holder) && !closest(holder, NOT_A_MESSAGE))
    .flatMap((holder) => {
      const tones = tonesOf(holder);
      const text = tones.length > 0 && isVisible(holder) ? shownText(holder) : '';
      return text ? tones.map((tone) => ({ ...tone, text })) : [];
    });
  const fields = search.index.all(FIELDS).filter(isInside);
  return [...texts, ...fields.flatMap((field) => messageOfField(field, fields.length <= MOST_FIELDS) ?? [])];
}

/** A field may be marked as invalid with no words at all: by an attribute, a class or a red border. */
function messageOfField(field: Element, looksAtColour: boolean): Message | undefined {
  // Angular calls an untouched required field `ng-invalid`.
  const classes = [...field.classList].filter((name) => !/:|^ng-/.test(name)).flatMap(wordsOfCode);
  const isMarked = field.matches('[aria-invalid=true]') || classes.some((word) => MARKUP.error.test(word));
  const hasFocus = field.matches(':focus');
  // A theme may draw the focus in red.
  const isRed =
    !isMarked &&
    !hasFocus &&
    looksAtColour &&
    !field.matches('[type=checkbox], [type=radio]') &&
    borderColourOf(field) === 'red';
  if (!(isMarked || isRed || field.matches(':user-invalid')) || !isVisible(field)) return undefined;
  // The browser shows its own message only at the invalid field that it has focused.
  return {
    text: `${displayName(field) || 'a field'} is marked as invalid`,
    tone: 'error',
    isSure: isMarked || isRed || hasFocus,
  };
}

/** The words by which a label names its control, and not a message that it also holds. */
function isLabel(holder: Element): boolean {
  const label = closest(holder, 'label');
  return label !== undefined && collapse(label.textContent ?? '').startsWith(collapse(holder.textContent ?? ''));
}

function tonesOf(holder: Element): Omit<Message, 'text'>[] {
  const text = collapse(shortTextOf(holder));
  const wrappers = [...ancestry(holder)].slice(0, 4).filter((outer) => {
    const { length } = shortTextOf(outer);
    return length > 0 && length <= LONGEST_MESSAGE;
  });
  // A class with a colon, such as Tailwind's `invalid:border-red`, applies only in some states.
  const classes = wrappers.flatMap((outer) =>
    [outer.id, outer.getAttribute('data-testid') ?? '', ...outer.classList]
      .filter((name) => !name.includes(':'))
      .flatMap(wordsOfCode),
  );
  const marked = (Object.keys(MARKUP) as Tone[]).find(
    (tone) =>
      classes.some((word) => MARKUP[tone].test(word)) || new RegExp(`^${tone}(\\s*[:!]|\\s+\\d|$)`, 'i').test(text),
  );
  if (marked) return [{ tone: marked, isSure: !closest(holder, 'td') }];
  const isNotice = wrappers.some((outer) => outer.matches(NOTICES));
  const colours = coloursOf(holder);
  // A word or two in colour are a label, such as "Overdue".
  const hasColour = (...wanted: string[]): boolean =>
    colours.some((colour) => wanted.includes(colour)) && (isNotice || text.split(' ').length > 2 || readsAsError(text));
  const signs: [Tone, boolean, boolean][] = [
    [
      'error',
      hasColour('red') || (isNotice && classes.includes('danger')),
      // "Stop on error" is a control's label.
      readsAsError(text) && text.length <= LONGEST_MESSAGE && (hasColour('red') || !isLabel(holder)),
    ],
    ['warning', hasColour('orange', 'yellow'), false],
    ['success', hasColour('green'), readsAsSuccess(text)],
  ];
  const tones = signs
    .filter(([, colour, wording]) => colour || wording)
    .map(([tone, colour, wording]) => ({ tone, isSure: (colour && wording) || isNotice }));
  if (tones.length > 0 || !wrappers.some((outer) => outer.matches('[role=alert]'))) return tones;
  return (['error', 'warning', 'success'] as const).map((tone) => ({ tone, isSure: false }));
}

/** Where a field's own message is: in what describes it, in a wrapper of its own, or straight after it. */
export function surroundingsOf(field: Element): Element[] {
  const isOwn = (outer: Element): boolean => outer.querySelectorAll(FIELDS).length <= 1 && !outer.matches('form, body');
  const wrapper = [...ancestry(field)].slice(0, 5).findLast(isOwn) ?? field;
  const following: Element[] = [];
  for (let next = wrapper.nextElementSibling; next && following.length < 2; next = next.nextElementSibling) {
    if (next.matches(`label, button, ${FIELDS}`) || next.querySelector(FIELDS)) break;
    following.push(next);
  }
  return [wrapper, ...following, ...byIds(field, 'aria-describedby'), ...byIds(field, 'aria-errormessage')];
}
