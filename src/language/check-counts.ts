// Statements about how many things there are.
import { allOf, IN, type Reader, read, SHOWN } from './check-words.ts';
import { fits } from './pattern.ts';
import { isProseName } from './prose.ts';
import { checkTarget, elementOf, recognisable, toneOf } from './subject.ts';
import { kindsOfNoun } from './target.ts';
import { phraseOf, type Token, textOf, withArticle } from './tokens.ts';
import type { Check, CheckOf, Reading, Target } from './types.ts';
import { numberOf } from './vocabulary.ts';

type Bound = Pick<CheckOf<'count'>, 'equals' | 'bound'>;

/** The words around a number, with the bound that they set and how far from the number that lies. */
const BOUNDS: [string, Bound['bound'], number][] = [
  ['[exactly|only|just|a total of|a single] {count}', undefined, 0],
  ['(at least|no (fewer|less) than|[a] minimum [of]|min) {count}|{count} or more', 'at least', 0],
  ['(at most|no more than|up to|[a] maximum [of]|max) {count}|{count} or (fewer|less)', 'at most', 0],
  ['((more|greater) than|over) {count}', 'at least', 1],
  ['((fewer|less) than|under) {count}', 'at most', -1],
];

function countOf(tokens: Token[]): number | undefined {
  const [only, ...more] = tokens;
  const count = only && more.length === 0 ? numberOf(only.word || only.text) : undefined;
  return Number.isInteger(count) ? count : undefined;
}

/** The first check that `means` makes of the number at the start of the tokens, and of what follows it. */
function readBound(tokens: Token[], means: (bound: Bound, rest: Token[]) => Check | undefined): Check | undefined {
  const range = read('between {least} and {most} [{rest}]', tokens, (m) => {
    const [least, most] = [countOf(m.tokens('least')), countOf(m.tokens('most'))];
    if (least === undefined || most === undefined) return undefined;
    const rest = m.tokens('rest');
    return allOf([means({ equals: least, bound: 'at least' }, rest), means({ equals: most, bound: 'at most' }, rest)]);
  });
  if (range || !tokens.slice(0, 5).some((token) => countOf([token]) !== undefined)) return range;
  for (const [words, bound, offset] of BOUNDS.toReversed()) {
    const check = read(`(${words}) [{rest}]`, tokens, (m) => {
      const count = countOf(m.tokens('count'));
      return count !== undefined && means({ equals: count + offset, ...(bound && { bound }) }, m.tokens('rest'));
    });
    if (check) return check;
  }
  return undefined;
}

/** "3 rows", "at least 2 items in the cart". `place` is where the rest of the sentence says that they are. */
export function countedThings(tokens: Token[], place: Token[], isDenied: boolean): Check | undefined {
  return readBound(tokens, (stated, rest) => {
    const bound = isDenied ? oppositeOf(stated) : stated;
    // "'3' results" counts, but "'404' link" names.
    const isName = tokens[0]?.quoted && !/s$|^(row|item|entry|result)$/.test(rest[0]?.word ?? '');
    return read(`{thing} [${SHOWN}] [${IN} {place}]`, isName ? [] : rest, (m) => {
      if (!bound || (m.has('place') && place.length > 0)) return undefined;
      return counted(bound, m.tokens('thing'), m.has('place') ? m.tokens('place') : place, textOf(tokens));
    });
  });
}

function oppositeOf({ equals, bound }: Bound): Bound | undefined {
  if (bound === 'at least') return { equals: equals - 1, bound: 'at most' };
  return bound && { equals: equals + 1, bound: 'at least' };
}

function counted(bound: Bound, thing: Token[], place: Token[], text?: string): Check | undefined {
  if (toneOf(thing) || thing.some(({ word }) => word === ':')) return undefined;
  // With an article, the singular in "1 row" is read as a kind too.
  const known = elementOf(withArticle(thing)) && elementOf(withArticle(thing), place);
  const mayBeNone = bound.equals === 0 || bound.bound === 'at most';
  const described = known && bound.equals === 0 ? [] : describedItems(thing, place, known);
  const target: Target | undefined =
    known || (described.length > 0 && !mayBeNone ? { phrase: '', readings: [] } : undefined);
  if (!target || (bound.equals === 0 && recognisable(target).length === 0)) return undefined;
  const phrase = phraseOf(thing) + (place.length > 0 ? ` in ${phraseOf(place)}` : '');
  const readings = [...target.readings.map(inNavigation), ...described];
  const ownWords = !known && { text, target: { phrase, readings, isProvisional: true } };
  return { kind: 'count', target: { ...target, phrase, readings }, ...bound, ...ownWords };
}

/** "Navigation links" are not all the links of a page. */
function inNavigation(reading: Reading): Reading {
  const isInMenu = /^nav\w* link$/.test(reading.noun ?? '') && !reading.scope;
  return isInMenu ? { ...reading, scope: { relation: 'in', kind: 'menu', noun: 'navigation' } } : reading;
}

/** "3 users" and "3 feature cards" are items, if the page's markup or titles have that word. */
function describedItems(thing: Token[], place: Token[], known: Target | undefined): Reading[] {
  const words = thing.map(({ text }) => text);
  const isPlain = words.every((word) => /^\p{Ll}{3,}$/u.test(word) && !/ed$|^(new|more|old|stars?|times)$/.test(word));
  if (!isPlain || (known ? words.length < 2 || words.length > 3 : words.length > 1) || isProseName(words.join(' ')))
    return [];
  const last = words.at(-1) ?? '';
  const kind = known ? kindsOfNoun(last).find((one) => one === 'row' || one === 'item') : 'item';
  const noun = last.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|s$/, '');
  const scopes = place.length > 0 ? checkTarget(place).readings : [undefined];
  return scopes.flatMap((scope): Reading[] =>
    kind
      ? [
          {
            kind,
            noun,
            qualifiers: known ? words.slice(0, -1) : [noun],
            ...(scope && { scope: { ...scope, relation: 'in' } }),
          },
        ]
      : [],
  );
}

/** "The number of rows in the table is at least 3". */
export const numberOfThings: Reader = ({ subject, verb, rest, isDenied }) =>
  (verb === 'be' || verb === 'equal') &&
  read(`[the] [total] (number|count) of {thing} [${SHOWN}] [${IN} {place}]`, subject, (m) =>
    readBound(fits('equal to {count}', rest) ? rest.slice(2) : rest, (stated, more) => {
      const bound = isDenied ? oppositeOf(stated) : stated;
      // "The number of guests" may be a label, which the last rule reads.
      const isKnown = elementOf(withArticle(m.tokens('thing'))) !== undefined;
      return bound && isKnown && more.length === 0 ? counted(bound, m.tokens('thing'), m.tokens('place')) : undefined;
    }),
  );
