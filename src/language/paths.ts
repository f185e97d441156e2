// A path through menus that is not written as clauses: 'File > Export' in one quotation, or with no verb.

import { type Meaning, unlessNamed } from './meanings.ts';
import { fits } from './pattern.ts';
import { named, within } from './target.ts';
import { spaced, type Token, textOf, wordTokens } from './tokens.ts';
import type { Option } from './types.ts';
import { leadingVerb } from './verbs.ts';

export const ARROW = /^(>+|→|->|=>|›|»)$/;

/** A click for each name in the quotation, unless the page has an element for `whole`. The first is in `place`. */
export function quotedPath(tokens: Token[], whole: Option[], place: Token[] = []): Meaning | undefined {
  const [only, ...more] = tokens;
  if (!only?.quoted || more.length > 0 || only.raw.includes('${')) return undefined;
  const names = only.text.split(/ (?:>+|→|->|=>|›|») /);
  // 'Price > 100' is a name, and 'css=ul > li' a selector.
  if (names.length < 2 || !names.every((name) => /\p{L}/u.test(name)) || /^\w+=/.test(only.text)) return undefined;
  const steps = names.map((name, at): Option[] => {
    const target = named(name);
    if (at > 0) return [{ type: 'click', target: { ...target, readings: [{ name, literal: true, isInPath: true }] } }];
    return [{ type: 'click', target: place.length > 0 ? within(target, place) : target }];
  });
  return unlessNamed(whole, steps);
}

/** "Projects > Archive" as "Click Projects > Archive". */
export function withPathVerb(tokens: Token[]): Token[] | undefined {
  const arrow = tokens.findIndex(({ word }) => ARROW.test(word));
  const [, next = tokens.length] = tokens.flatMap(({ word }, at) => (ARROW.test(word) ? [at] : []));
  // In "Left menu > Projects > Archive", the first words say where the path starts.
  if (arrow > 0 && fits('(left|right|top|side) (menu|sidebar|navigation|nav)', tokens.slice(0, arrow))) {
    const place = wordTokens(`in the ${textOf(tokens.slice(0, arrow)).toLowerCase()}`);
    return [...wordTokens('Click'), ...spaced(tokens.slice(arrow + 1, next)), ...spaced(place), ...tokens.slice(next)];
  }
  const startsWithName = (at: number): boolean => /^\p{Lu}/u.test(tokens[at]?.text ?? '');
  const isPath = arrow > 0 && arrow <= 3 && startsWithName(0) && startsWithName(arrow + 1);
  return isPath && (arrow === 1 || !leadingVerb(tokens)) ? [...wordTokens('Click'), ...spaced(tokens)] : undefined;
}
