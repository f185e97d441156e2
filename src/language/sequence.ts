// Cuts a sentence into its clauses.

import { clauseOf } from './clause.ts';
import { continuing } from './ellipsis.ts';
import { withLeadingPlace } from './leading-place.ts';
import { endsName } from './nouns.ts';
import { hasCopula, withoutLeadIn } from './opening.ts';
import type { Parsed } from './parsed.ts';
import { isLiteral, type Token, textOf } from './tokens.ts';
import { isElementAction } from './types.ts';
import { leadingVerb } from './verbs.ts';

const SEPARATOR = /^(and|,|then|;|\.|&|but|:|-|–|—|>+|→|->|=>|›|»)$/;
const STRONG_SEPARATOR = /^(then|;|\.)$/;
/** A longer clause is a list, which is read only whole. Trying each part of it would take quadratic time. */
const MOST_INNER_BREAKS = 3;
const MOST_WORDS_WITHOUT_VERB = 40;

/** A run of separators, from `at` up to `next`. */
interface Break {
  at: number;
  next: number;
}

/** Splits at the first separator that has a clause on both sides. */
export function clausesOf(tokens: Token[]): Parsed[] | undefined {
  const breaks = breaksIn(tokens);
  const known = new Map<string, Parsed[] | undefined>();
  return from(0);

  function from(start: number, previous?: Parsed, separators: Token[] = []): Parsed[] | undefined {
    const key = `${start} ${previous?.rule?.pattern}`;
    if (!known.has(key)) known.set(key, afterPlace(start, previous, separators) ?? split(start, previous, separators));
    return known.get(key);
  }

  function afterPlace(start: number, previous: Parsed | undefined, separators: Token[]): Parsed[] | undefined {
    const words = withoutLeadIn(tokens.slice(start, start + MOST_WORDS_WITHOUT_VERB));
    const rest = tokens.slice(tokens.indexOf(words[0] as Token));
    // "Type X in A and in B, click Save" has a second field, and no place.
    const isSecondField =
      previous?.options.some(({ type }) => type === 'fill') &&
      !isStrong(separators) &&
      words.slice(0, 6).some(({ word }) => word === ',');
    return isSecondField ? undefined : withLeadingPlace(rest, ({ length }) => from(tokens.length - length));
  }

  function split(start: number, previous: Parsed | undefined, before: Token[]): Parsed[] | undefined {
    const later = breaks.filter(({ at }) => at > start);
    const hasOwnVerb = !previous || startsClause(start);
    for (const [inner, { at, next }] of later.entries()) {
      const separators = tokens.slice(at, next);
      if (inner > MOST_INNER_BREAKS && !hasOwnVerb) break;
      if (inner > MOST_INNER_BREAKS && !isStrong(separators) && !startsClause(next)) continue;
      const first = continuing(tokens.slice(start, at), previous, before);
      const rest = first && from(next, first.at(-1), separators);
      if (first && rest) return [...(isStrong(separators) ? first : withJoinedName(first, separators, rest)), ...rest];
      // What follows "then" is a step of its own. If it is not understood, neither is the sentence.
      if (first && separators.some(({ word }) => word === 'then')) return undefined;
    }
    const isTooLong =
      !hasOwnVerb && later.length > MOST_INNER_BREAKS && tokens.length - start > MOST_WORDS_WITHOUT_VERB;
    return isTooLong ? undefined : continuing(tokens.slice(start), previous, before);
  }

  function startsClause(at: number): boolean {
    const isLowerCaseVerb = leadingVerb(tokens.slice(at, at + 2)) && /^\p{Ll}/u.test(tokens[at]?.text ?? '');
    return (
      isLowerCaseVerb ||
      /^(the|i|we|he|she|it|user|there|no|in|on)$/.test(tokens[at]?.word ?? '') ||
      (at > 0 && isStrong(tokens.slice(at - 1, at)))
    );
  }
}

function isStrong(separators: Token[]): boolean {
  return separators.some(({ word }) => STRONG_SEPARATOR.test(word));
}

/** The separators outside brackets. */
function breaksIn(tokens: Token[]): Break[] {
  const breaks: Break[] = [];
  const lastClose = tokens.findLastIndex(({ word }) => word === ')');
  let depth = 0;
  for (const [at, { word }] of tokens.entries()) {
    depth = Math.max(0, depth + Number(word === '(' && at < lastClose) - Number(word === ')'));
    // After a name or a label, these only introduce what follows.
    const isInside =
      /^[:–—-]$/.test(word) &&
      (tokens[at + 2] === undefined ||
        /^(,|and|\.)$/.test(tokens[at + 2]?.word ?? '') ||
        !(endsName(tokens.slice(at - 1, at)) || (word !== ':' && hasCopula(tokens.slice(at + 1, at + 7)))));
    if (isInside || depth > 0 || at === 0 || !SEPARATOR.test(word) || /^e\.g\.?$/.test(tokens[at - 1]?.word ?? ''))
      continue;
    const last = breaks.at(-1);
    if (last?.next === at) last.next++;
    else breaks.push({ at, next: at + 1 });
  }
  return breaks.filter(({ next }) => next < tokens.length);
}

/** "Click Save and go back" may be one button. Its name is then tried before the two clauses. */
function withJoinedName(clauses: Parsed[], separators: Token[], [second]: Parsed[]): Parsed[] {
  const [first, ...more] = clauses;
  const areSingle = more.length === 0 && second?.rule && !second.isPart;
  if (!first || !second || !areSingle || isLiteral(first.tokens.slice(-1))) return clauses;
  const rest = second.tokens.filter((token) => !first.tokens.includes(token));
  const seam = textOf([...first.tokens.slice(-1), ...separators, ...rest.slice(0, 1)]);
  // "The Terms and Conditions checkbox" has one article and one noun.
  const isOneControl =
    first.tokens[1]?.word === 'the' &&
    !endsName(first.tokens) &&
    rest.at(-1)?.word === 'checkbox' &&
    /^\p{Lu}/u.test(rest[0]?.raw ?? '') &&
    second.tokens[0] === first.tokens[0];
  const joined = (clauseOf([...first.tokens, ...separators, ...rest])?.[0]?.options ?? [])
    .filter(isElementAction)
    .flatMap((option) => {
      const readings = option.target.readings.filter(({ name, scope }) => `${name} ${scope?.name}`.includes(seam));
      return readings.length > 0
        ? [
            {
              ...option,
              target: { ...option.target, readings },
              joinsNext: true,
              ...(isOneControl && { isLikeliest: true }),
            },
          ]
        : [];
    });
  return [{ ...first, options: [...joined, ...first.options] }];
}
