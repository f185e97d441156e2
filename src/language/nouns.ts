// The kinds of element that a noun may stand for.

import type { Token } from './tokens.ts';
import type { Kind, Reading } from './types.ts';
import { NOUNS } from './vocabulary.ts';

const KINDS_OF_NOUN = new Map<string, Kind[]>();
for (const [kind, nouns] of Object.entries(NOUNS)) {
  for (const noun of nouns.split('|')) KINDS_OF_NOUN.set(noun, [...(KINDS_OF_NOUN.get(noun) ?? []), kind as Kind]);
}

/** Nouns that are seldom the end of a control's own name, as "comment" is in "Add comment". */
export const PLAIN_NOUN =
  /button|btn|link|field|input|box|area|drop|select|radio|switch|toggle|slider|tab$|icon|menu|option|picker/;

function singularOf(written: string): string | undefined {
  return [written, written.replace(/s$/, ''), written.replace(/es$/, ''), written.replace(/ies$/, 'y')].find((form) =>
    KINDS_OF_NOUN.has(form),
  );
}

export function kindsOfNoun(written: string): Kind[] {
  return KINDS_OF_NOUN.get(singularOf(written) ?? '') ?? [];
}

export function nounsOf(tokens: Token[]): Reading[] {
  const written = tokens.map((token) => token.word).join(' ');
  return kindsOfNoun(written).map((kind) => ({ kind, noun: singularOf(written) }));
}

/** After a quotation or a noun such as "button", a name is over, so the words that follow are no part of it. */
export function endsName(tokens: Token[]): boolean {
  const { word = '-' } = tokens.at(-1) ?? {};
  return (
    /^(|x|\)|key|page|row|dialog|section|form)$/.test(word) || (PLAIN_NOUN.test(word) && kindsOfNoun(word).length > 0)
  );
}
