// Whether a field holds what was typed, or the page's own formatting of it.

import { amountsIn } from './amounts.ts';
import { anyDateValues } from './dates.ts';
import { collapse } from './match.ts';

export interface Typing {
  value: string;
  /** What the field held before. */
  before: string;
  /** `exact` for a password or a value that the browser parses. An `editor` may turn marks into formatting. */
  style: 'exact' | 'text' | 'editor';
  /** The field offers suggestions, and may complete a word with one. */
  completes?: boolean;
}

/** What masks add and drop. Any other sign is part of the value. */
const SEPARATORS = /[\s\-–./(),:_+]/g;
/** What a mask shows before anything is typed: a country code, a scheme, a prefix such as "INV-", or gaps to fill. */
const EMPTY_MASK = /^\+\d{1,3}[\s(_)-]*$|[-/:]$|__/;
const NUMBER = /^[^\d+]{0,4}[\d.,'’ ]*\d\.?\D{0,8}$/;

export function holdsTyped({ value, before, style, completes }: Typing, held: string): boolean {
  if (style === 'exact') return held.trim() === value.trim();
  const [typed, shown, old] = [value, held, before].map((text) => collapse(text).toLowerCase()) as [
    string,
    string,
    string,
  ];
  if (typed === shown) return true;
  if (typed === '') return isBlank(shown);
  const verdict = isSameDate(typed, shown) ?? isSameNumber(typed, shown);
  if (verdict !== undefined) return verdict;

  const core = (text: string): string => text.replace(style === 'editor' ? /[^\p{L}\p{N}]/gu : SEPARATORS, '');
  const wanted = core(typed);
  if (wanted === '') return shown.includes(typed);
  if (core(shown) === wanted) return true;
  // A country code takes the place of the zero that starts a national number.
  const additions = additionsTo(shown.startsWith('+') ? wanted.replace(/^0/, '') : wanted, shown, core, completes);
  if (additions === undefined || additions.includes(wanted)) return false;
  // The page may add a prefix, a unit or a suggestion, but the old text must be gone.
  const keepsOld = core(old) !== '' && additions.includes(core(old)) && !EMPTY_MASK.test(old);
  return !keepsOld && style !== 'editor';
}

/** Empty but for a mask's own signs, or the zero that a field for numbers shows in place of nothing. */
export function isBlank(held: string): boolean {
  return !/[\p{L}1-9]/u.test(held.replace(/^\+\d{1,3}\b|\b(dd|mm|yy|yyyy|hh)\b/gi, ''));
}

/** What the text has before and after `wanted`, if that is in it and starts and ends where words do. */
function additionsTo(
  wanted: string,
  text: string,
  core: (text: string) => string,
  mayEndInWord = false,
): string | undefined {
  const words = (text.match(/\p{L}+|\p{N}+|\S/gu) ?? []).map(core);
  const all = words.join('');
  let length = 0;
  const edges = new Set([0, ...words.map((word) => (length += word.length))]);
  const start = [...edges].find((at) => all.startsWith(wanted, at) && (mayEndInWord || edges.has(at + wanted.length)));
  return start === undefined ? undefined : all.slice(0, start) + all.slice(start + wanted.length);
}

/** Undefined unless both are dates, or both times. */
function isSameDate(typed: string, shown: string): boolean | undefined {
  const [wanted, held] = [anyDateValues(typed), anyDateValues(shown)];
  if (wanted.length === 0 || held.length === 0) return undefined;
  // A picker may add the time of day to a date.
  return wanted.some((date) => held.some((other) => other === date || other.startsWith(`${date}T`)));
}

/** Undefined unless a number was typed and one is shown, perhaps with a currency or a unit. */
function isSameNumber(typed: string, shown: string): boolean | undefined {
  if (!/^[-\p{Sc}]{0,2}[\d.,]*\d ?[%\p{Sc}]?$/u.test(typed) || !NUMBER.test(shown)) return undefined;
  const isNegative = (text: string): boolean => /^\P{L}?[-−]/u.test(text);
  if (isNegative(typed) !== isNegative(shown)) return false;
  const [wanted, held] = [typed, shown].map((text) => /[.,]?\d(.*\d)?/.exec(text)?.[0] ?? '') as [string, string];
  // A mask puts its own separators between digits that were typed without any.
  if (held.replace(/\D/g, '') === wanted) return true;
  const amountOf = (digits: string): string | undefined => {
    const amounts = amountsIn(digits.replace(/^(?=[.,])/, '0').replace(/^0+(?=\d)/, ''));
    return amounts.length === 1 ? amounts[0]?.value : undefined;
  };
  const isPadded = Number(wanted) === Number(held) && !/^0\d/.test(wanted);
  const dropsZeros = /^0\d/.test(wanted) && wanted.length > 2 && !held.startsWith('0');
  return isPadded || (!dropsZeros && amountOf(wanted) !== undefined && amountOf(wanted) === amountOf(held));
}
