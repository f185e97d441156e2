import { matches, type Slots } from './pattern.ts';
import { targetOf } from './target.ts';
import { isLiteral, splitList, type Token, textOf } from './tokens.ts';
import type { Target } from './types.ts';

/** Words before a quotation that do more than introduce it. */
const CHANGES_VALUE =
  /^(in|into|to|as|with|and|for|from|not|no|never|longer|than|but|except|without|unlike|like|before|after|over|under|above|below|least|most|or)$/;

/** An instruction that has run on into a value without quotes. */
const RULES_OUT_ACTION =
  /\b(but (do not|don't) (submit|press|click|hit|save|send)|without (pressing|hitting) (enter|Enter|return|Return))\b/;

/** What the slots of a pattern took. */
export class Match {
  readonly #slots: Slots;
  readonly #tokens: Token[];

  constructor(slots: Slots, tokens: Token[]) {
    this.#slots = slots;
    this.#tokens = tokens;
  }

  /** Whether the clause has this word, anywhere or at the given place. */
  said(word: string, at?: number): boolean {
    return this.#tokens.some((token, index) => token.word === word && (at ?? index) === index);
  }

  /** Every way in which one slot's tokens fit a further pattern. */
  split(slot: string, pattern: string): Match[] {
    return preferKeywords(matches(pattern, this.tokens(slot))).map((slots) => new Match(slots, this.tokens(slot)));
  }

  /** The clause from that token on, as the slot `rest`. */
  rest(start: number): Match {
    return new Match({ rest: this.#tokens.slice(start) }, this.#tokens);
  }

  /** Where the slot starts in the clause. */
  indexOf(slot: string): number {
    return this.#tokens.indexOf(this.tokens(slot)[0] as Token);
  }

  get firstWord(): string {
    return this.#tokens[0]?.word ?? '';
  }

  has(slot: string): boolean {
    return this.#slots[slot] !== undefined;
  }

  tokens(slot: string): Token[] {
    return this.#slots[slot] ?? [];
  }

  text(slot: string): string {
    return textOf(this.tokens(slot));
  }

  target(slot = 'target'): Target {
    return targetOf(this.tokens(slot));
  }

  /** Text to type or choose: one quotation, or words with none among them. */
  value(slot = 'value'): string | undefined {
    const tokens = this.tokens(slot);
    const last = tokens.slice(-1);
    // In "the code ${code}" and "password 'x'" the words before the value only say what it is.
    const isIntroduced = last[0]?.quoted || (last[0]?.variable && /^(the|my|your|a|an)$/.test(tokens[0]?.word ?? ''));
    if (isIntroduced && tokens.slice(0, -1).every(({ word }) => /^\p{L}+$/u.test(word)) && tokens.length <= 4) {
      return tokens.some(({ word }) => CHANGES_VALUE.test(word)) ? undefined : textOf(last);
    }
    return tokens.some((token) => token.quoted) || RULES_OUT_ACTION.test(textOf(tokens.filter(({ word }) => word)))
      ? undefined
      : textOf(tokens);
  }

  /** A list such as `'a', 'b' and 'c'`. */
  values(slot: string): string[] | undefined {
    const values = splitList(this.tokens(slot)).map((value) => new Match({ value }, value).value());
    return values.length > 0 && values.every((value) => value !== undefined) ? values : undefined;
  }

  isLiteral(slot: string): boolean {
    return isLiteral(this.tokens(slot));
  }
}

export interface Rule<Meaning> {
  /** See pattern.ts for the notation. */
  pattern: string;
  /** What a match means: nothing when the words do not make sense after all, or several things that it may mean. */
  means: (match: Match) => Meaning | Meaning[] | undefined | false;
}

/** The meanings under the first rule that gives any. */
export function applyRules<Meaning>(
  rules: Rule<Meaning>[],
  tokens: Token[],
): { rule: Rule<Meaning>; meanings: Meaning[] } | undefined {
  for (const rule of rules) {
    const meanings = preferKeywords(matches(rule.pattern, tokens)).flatMap(
      (slots) => rule.means(new Match(slots, tokens)) || [],
    );
    if (meanings.length > 0) return { rule, meanings: meanings as Meaning[] };
  }
  return undefined;
}

/** Puts first the matches that leave least to the slots, so that in "Click on X" the "on" is no part of the name. */
function preferKeywords(found: Slots[]): Slots[] {
  const size = (slots: Slots): number => Object.values(slots).flat().length;
  return found.sort((a, b) => size(a) - size(b));
}
