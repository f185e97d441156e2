// Reads a statement as a check. check-clause.ts finds its verb, and each reader below knows one sort of predicate.
import { ACCESSIBILITY_PHRASES } from './check-accessibility.ts';
import { address, BROWSER_PHRASES, clipboard, onPage, pageGuard, title } from './check-browser.ts';
import { type Predication, predicationsOf, withImpliedVerb } from './check-clause.ts';
import { countedThings, numberOfThings } from './check-counts.ts';
import { everyValue, sorted, textOrder } from './check-lists.ts';
import { shown } from './check-presence.ts';
import { isMessage, isSeeing, somethingShows, thingIsShown } from './check-showing.ts';
import { focus, linkAddress, opened, state } from './check-states.ts';
import { aboutThing } from './check-things.ts';
import { comparison, fieldValue, option, placeholder, wholeValue } from './check-values.ts';
import { allOf, hasLiteral, hasUsableTarget, IN, type Reader, read, SHOWN } from './check-words.ts';
import { fits } from './pattern.ts';
import { applyRules } from './rule.ts';
import { elementOf, subjectOf } from './subject.ts';
import { isLiteral, joinWithIn, spaced, type Token, wordTokens } from './tokens.ts';
import type { Check } from './types.ts';
import { numberOf } from './vocabulary.ts';

/** "I see the Save button disabled". */
const seenInState: Reader = (clause) => isSeeing(clause) && withoutVerb(clause.rest, clause.isDenied);

const PHRASES = [...BROWSER_PHRASES, ...ACCESSIBILITY_PHRASES];

const READERS: Reader[] = [
  address,
  title,
  clipboard,
  onPage,
  sorted,
  everyValue,
  textOrder,
  numberOfThings,
  opened,
  state,
  focus,
  linkAddress,
  placeholder,
  option,
  fieldValue,
  comparison,
  thingIsShown,
  seenInState,
  somethingShows,
  wholeValue,
];

/** The first reader that makes sense of any of the cuts is taken, so narrow readers come first. */
function readAny(clauses: Predication[]): Check | undefined {
  for (const reader of READERS) {
    for (const clause of clauses) {
      const check = reader(clause);
      if (check && hasUsableTarget(check)) return check;
    }
  }
  return undefined;
}

const PREDICATE =
  /^(shown|visible|displayed|listed|present|(dis|en)abled|(un)?checked|(un|de)?selected|focused|expanded|collapsed|read-only|set|sorted|pre-?filled)$/;

/** "The Save button disabled", "'Status' set to 'Paid'", "the total as '5'". Without a quote or a kind, that is a text. */
function withoutVerb(tokens: Token[], isDenied = false): Check | undefined {
  const clauses = tokens.flatMap((token, at) => {
    if (at === 0 || !PREDICATE.test(token.word) || token.text !== token.word) return [];
    const clause = withImpliedVerb(tokens, at, isDenied);
    const isThing =
      hasLiteral(tokens) ||
      subjectOf(clause.subject.slice(tokens[0]?.word === 'no' ? 1 : 0))?.is === 'message' ||
      elementOf(clause.subject);
    // "3 items selected" is often the page's own text.
    const isCount = /^\d/.test(tokens[0]?.word ?? '') && !fits(SHOWN, [token]);
    return (isThing || token.word === 'sorted') && !isCount ? [clause] : [];
  });
  return (
    readAny(clauses) ??
    read(`{first} as {second} [${IN} {place}]`, tokens, (m) => {
      const [first, second] = [m.tokens('first'), m.tokens('second')];
      const [label, rest] = isLiteral(second) ? [first, second] : [second, first];
      const subject = m.has('place') ? joinWithIn(label, m.tokens('place')) : label;
      return isLiteral(rest) && readAny([{ ...withImpliedVerb([], 0, isDenied), subject, rest }]);
    })
  );
}

/** "On the page" adds nothing to a statement. "On the Orders page" adds that the page is no other one. */
function withPage(tokens: Token[], readRest: (rest: Token[]) => Check | undefined): Check | undefined {
  const pattern = `{rest} ([anywhere] (on|in|from) [the|this] [current] (page|screen)|anywhere|anymore|any more|(on|in) {name} (page|screen))`;
  if (!/^(page|screen|anywhere|anymore|more)$/.test(tokens.at(-1)?.word ?? '')) return undefined;
  return read(pattern, tokens, (m) => {
    const rest = m.tokens('rest');
    const endsInVerb = predicationsOf([...rest, ...spaced(wordTokens('shown'))]).some(
      (one) => one.verb === 'be' && one.rest.length === 1,
    );
    const check = readRest(endsInVerb ? [...rest, ...spaced(wordTokens('shown'))] : rest);
    return m.has('name') ? allOf([pageGuard(m.tokens('name')), check]) : check;
  });
}

function statement(tokens: Token[]): Check | undefined {
  return applyRules(PHRASES, tokens)?.meanings[0] ?? readAny(predicationsOf(tokens));
}

/** What needs no verb of its own: a count, "No errors", and after a verb such as "Expect" any thing. */
function phrase(tokens: Token[], verb: string | undefined): Check | undefined {
  const showing = { thing: tokens, place: [], isDenied: false };
  if (verb === undefined) {
    const count = countedThings(tokens, [], false);
    const isEnough =
      tokens[0]?.word === 'no' || (hasLiteral(tokens) && isMessage(tokens.filter(({ word }) => !PREDICATE.test(word))));
    // A test plan leaves out "is", as in "'Pay' button visible". "Leave 'Gift wrap' unchecked" starts with a verb.
    const isTerse =
      /^(|the|an?|field|button|modal|dialog)$/.test(tokens[0]?.word ?? '') ||
      (tokens.at(-2)?.quoted && fits('shown|displayed|visible', tokens.slice(-1)));
    return (
      (count && !('text' in count) ? count : undefined) ??
      // In "Enter 'a' as Code and 'b' as Name", the second part is no statement.
      ((isEnough || isTerse) && !tokens.some(({ word }) => word === 'as') ? withoutVerb(tokens) : undefined) ??
      (isEnough ? aboutThing(showing) : undefined)
    );
  }
  // Without quotes or a verb, "Order in progress" is one text.
  const isOneText = !hasLiteral(tokens) && tokens[0]?.word !== 'no' && subjectOf(tokens)?.is === 'text';
  const check = isOneText
    ? (countedThings(tokens, [], false) ?? withoutVerb(tokens) ?? shown(showing))
    : (withoutVerb(tokens) ?? aboutThing(showing));
  // What follows "Verify" is usually a clause, as in "Verify Login successful".
  const mayBeClause =
    !/^(expect|wait|see|i|you|should|)$/.test(verb) && tokens.some(({ word, text }) => word && /^\p{Ll}/u.test(text));
  if (check?.kind !== 'visible_text' || !mayBeClause || hasLiteral(tokens)) return check;
  return tokens.length > 1 ? { guess: 'likely', ...check } : undefined;
}

/** Reads a statement as a check. A bare thing counts only after a verb such as "Expect". */
export function checkOf(marked: Token[], verb?: string): Check | undefined {
  // "Two buttons: 'A' and 'B'" does not count the buttons called A.
  const isCounted = marked.some(({ word }) => numberOf(word) !== undefined);
  const introduces = (at: number): boolean =>
    marked[at + 1]?.quoted ? !isCounted : /^(to|columns|options)$/.test(marked[at - 1]?.word ?? '');
  const tokens = marked.filter(({ word }, at) => word !== ':' || !introduces(at));
  const readAll = (some: Token[]): Check | undefined => statement(some) ?? phrase(some, verb);
  const arrival = predicationsOf(tokens).map(onPage).find(Boolean);
  return arrival || (withPage(tokens, readAll) ?? readAll(tokens));
}
