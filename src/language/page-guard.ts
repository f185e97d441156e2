// A page that a sentence says it happens on. It is checked, since the same button may be on another page too.

import { isAddress } from './addresses.ts';
import { endsName } from './nouns.ts';
import { endsWithOpenValue, implied, isCheck, type Modifier, type Parsed } from './parsed.ts';
import { matches } from './pattern.ts';
import { isLiteral, type Token, textOf } from './tokens.ts';
import { type Check, isElementAction, type Option } from './types.ts';

/** These say which page only by what came before. */
const UNNAMED =
  /^(the|this|that|same|current|next|previous|new|resulting|following|opened|first|second|last|whole|entire|web)$/i;

/** What to check for "the Orders page": nothing if the page has no name. Undefined if the words are no page. */
export function guardsFor(place: Token[]): Parsed[] | undefined {
  const words = place.slice(place[0]?.word === 'the' ? 1 : 0, -1);
  if (!/^(page|screen)$/.test(place.at(-1)?.word ?? '')) return undefined;
  // "The table on the Orders page" is more than a page.
  if (
    words.some(({ word }) => /^(in|on|of|the)$/.test(word) && words.length > 2) ||
    (words.length > 1 && words.some(({ quoted }) => quoted))
  )
    return undefined;
  if (words.length === 0 || (!isLiteral(words) && UNNAMED.test(textOf(words)))) return [];
  const text = textOf(words);
  const isName = isLiteral(words) || /^\p{Lu}/u.test(text);
  const check: Check =
    isAddress(text) && !text.startsWith('$')
      ? { kind: 'url', pathIs: text }
      : { kind: 'page', name: text, isName, isGuard: true };
  return [implied({ type: 'check', check })];
}

/** "Click Pay on the Checkout page". */
export const withTrailingPage: Modifier = (tokens, read) => {
  if (!/^(page|screen)$/.test(tokens.at(-1)?.word ?? '')) return undefined;
  const { head = [], place = [] } = matches('{head} (on|in|from|of) {place}', tokens).at(-1) ?? {};
  const [guard] = guardsFor(place) ?? [];
  const clauses = guard && head.length > 1 ? read(head) : undefined;
  const [only, ...more] = clauses ?? [];
  if (!guard || !clauses || !only || endsWithOpenValue(only) || (only.options[0]?.type === 'drag' && !endsName(head)))
    return undefined;
  // A statement reads its own page.
  const [whole] = read(tokens) ?? [];
  if (isCheck(whole) || isCheck(only)) return undefined;
  // "Show on the home page" may be a checkbox's whole label.
  const words = textOf(tokens.slice(head.length));
  const labels = (more.length === 0 ? (whole?.options ?? []) : [])
    .filter(isElementAction)
    .flatMap((option): Option[] => {
      const readings = option.target.readings.filter(({ name }) => name?.includes(words));
      const mayBeLabel = readings.length > 0 && only.options.some(({ type }) => type === option.type);
      return mayBeLabel ? [{ ...option, target: { ...option.target, readings }, joinsNext: true }] : [];
    });
  return [{ ...guard, options: [...labels, ...guard.options] }, ...clauses];
};
