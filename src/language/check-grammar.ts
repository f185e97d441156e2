// Reads a statement as a check. check-clause.ts finds its verb, and each reader below knows one sort of predicate.
import { address, BROWSER_PHRASES, clipboard, onPage, pageGuard, pageOf, title } from './check-browser.ts';
import { type Predication, predicationsOf, withImpliedVerb } from './check-clause.ts';
import { countedThings, numberOfThings } from './check-counts.ts';
import { columnHeadings, everyValue, inOrder, sorted, textOrder } from './check-lists.ts';
import { SAYING, type Showing, showingWithPlace, shown, textOfPart } from './check-presence.ts';
import { focus, linkAddress, linkTo, opened, state, stateBeforeName } from './check-states.ts';
import { comparison, fieldValue, option, placeholder, wholeValue } from './check-values.ts';
import {
  allOf,
  BESIDE,
  hasLiteral,
  hasUsableTarget,
  IN,
  isAbout,
  itemsOf,
  PAGE,
  PERSON,
  type Reader,
  read,
  SHOWN,
} from './check-words.ts';
import { fits } from './pattern.ts';
import { applyRules } from './rule.ts';
import { elementOf, subjectOf } from './subject.ts';
import { isLiteral, joinWithIn, type Token, withEmphasisQuoted } from './tokens.ts';
import type { Check } from './types.ts';
import { numberOf } from './vocabulary.ts';

/** "X is shown", "X appears in Y", "X is hidden", "X is gone from Y". */
const thingIsShown: Reader = ({ subject, verb, word, rest, isDenied }) => {
  const isIntransitive = verb === 'appear' || verb === 'go' || (/^(show|display)s?$/.test(word) && !hasObject(rest));
  if (subject.length === 0 || !(verb === 'be' || isIntransitive)) return undefined;
  const states = verb === 'be' ? `[${SHOWN}|hidden|absent|missing|invisible|gone|removed|dismissed]` : '';
  return read(`${states} [(${IN}|from) {place}|${BESIDE} {neighbour}] [[${SAYING}|with] {text}]`, rest, (m) => {
    const first = rest[0]?.word ?? '';
    const eventually = verb === 'go' || /^(gone|removed|dismissed)$/.test(first);
    const isAbsent = eventually || /^(hidden|absent|missing|invisible)$/.test(first);
    const place = m.has('place') ? m.tokens('place') : m.tokens('neighbour');
    const joiner = rest.slice(0, rest.indexOf(place[0] as Token)).filter((token) => !fits(SHOWN, [token]));
    // A bare "is" needs a place, and "The status is In stock" names none.
    const hasState = verb !== 'be' || isAbsent || fits(SHOWN, rest.slice(0, 1));
    if (!hasState && (place.length === 0 || !/^(in|inside|within)$/.test(rest[0]?.text ?? ''))) return undefined;
    if ((m.said('from') && isAbsent === isDenied) || (m.has('text') && !m.isLiteral('text'))) return undefined;
    const showing: Omit<Showing, 'thing'> = {
      place,
      beside: m.has('neighbour') ? joiner : undefined,
      isDenied: isAbsent !== isDenied,
      eventually: eventually && !isDenied,
      isPlural: /^(are|were|appear)$/.test(word),
    };
    // In "Signed in as Ada is shown", all that comes before the verb is one text.
    const named = !hasLiteral(subject) && subjectOf(subject);
    if (named && named.is === 'text' && !m.has('text') && !/^(no|\d+)$/.test(subject[0]?.word ?? ''))
      return shown({ ...showing, thing: subject });
    if (!m.has('text')) return aboutThing({ ...showing, thing: subject }, false);
    return (
      !hasLiteral(subject) && aboutThing({ ...showing, thing: [...subject, SAYING_WORD, ...m.tokens('text')] }, false)
    );
  });
};

const SAYING_WORD: Token = { raw: 'saying', text: 'saying', word: 'saying', quoted: false, gap: ' ' };

function hasObject(rest: Token[]): boolean {
  return rest.length > 0 && !fits(`(${IN}|${BESIDE}) {place}`, rest);
}

/** "I see X", "There is X", "The page shows X", "The row for Tea contains X". */
const somethingShows: Reader = (clause) => {
  const { subject, verb, word, rest, isDenied } = clause;
  const isPerson = isAbout(PERSON, clause);
  const seen = (thing: Token[]): Check | undefined => aboutThing({ thing, place: [], isDenied }, true);
  if (verb === 'see' || (/^(get|got|receive)/.test(word) && subject.length > 0 && !fits('[to] see {thing}', rest)))
    return isPerson && (verb === 'see' || isMessage(rest)) && seen(rest);
  if (verb === 'be' && isAbout('there', clause)) return seen(rest);
  if (verb === 'be')
    return isPerson && read('(shown|presented with|prompted with) {thing}', rest, (m) => seen(m.tokens('thing')));
  // "Show X" is an order, and "I have X" tells how things stand before the test.
  if (!/^(show|contain|have)$/.test(verb) || subject.length === 0 || fits('i|we|you', subject)) return undefined;
  if (verb === 'have' && isPerson) return undefined;
  const showing = { thing: rest, place: isAbout(PAGE, clause) ? [] : subject, isDenied, partly: verb === 'contain' };
  const check = aboutThing(showing, showing.place.length === 0);
  // "The order has shipped" and "Ada has Admin rights" name no text.
  const isLooseText = check && 'guess' in check && check.guess && verb === 'have' && !fits('[the] text {text}', rest);
  return !isLooseText && check;
};

function isMessage(tokens: Token[]): boolean {
  const check = showingWithPlace({ thing: tokens, place: [], isDenied: false });
  return check?.kind === 'message' || (check?.kind === 'visible_text' && check.isMessage === true);
}

/** What a noun phrase that is said to be shown may be. `isSeen` allows a predicate after it, as in "I see X disabled". */
function aboutThing(showing: Showing, isSeen: boolean): Check | undefined {
  const { thing, place, isDenied } = showing;
  const whole = (): Check | undefined => textOfPart(showing) ?? showingWithPlace(showing);
  if (thing[0]?.word === 'no' && thing.length > 1 && !fits('no (more|fewer|less) than {count}', thing))
    return isDenied ? undefined : showingWithPlace({ ...showing, thing: thing.slice(1), isDenied: true });
  return (
    enumerated(showing) ??
    countedThings(thing, place, isDenied) ??
    (place.length === 0 ? pageOf(thing, showing) : undefined) ??
    (isSeen ? withoutVerb(thing, isDenied) : undefined) ??
    columnHeadings(thing, place, isDenied) ??
    (isDenied
      ? undefined
      : (inOrder(thing, place) ?? (place.length === 0 ? (stateBeforeName(thing) ?? linkTo(thing)) : undefined))) ??
    severalThings(showing) ??
    whole()
  );
}

/** "Two buttons: 'Save' and 'Cancel'". */
function enumerated(showing: Showing): Check | undefined {
  return read('[all] {count} {things} : {names}', showing.thing, (m) => {
    const items = itemsOf(m.tokens('names'));
    const isComplete = numberOf(m.text('count').toLowerCase()) === items.length && items.every(isLiteral);
    return (
      isComplete && allOf(items.map((name) => shown({ ...showing, thing: [...name, ...m.tokens('things').slice(-1)] })))
    );
  });
}

/** "The name 'Tea' and the price '$4'". Without quotes, "and" may be a part of one text. */
function severalThings(showing: Showing): Check | undefined {
  const items = itemsOf(showing.thing);
  const isOwn = (item: Token[]): boolean => hasLiteral(item) || (item.length === 1 && /\d/.test(item[0]?.word ?? ''));
  const hasOwnPlace = items.some((item) => item.some((token) => fits(`${IN}|${BESIDE}`, [token])));
  if (items.length < 2 || !items.every(isOwn) || hasOwnPlace) return undefined;
  return allOf(items.map((thing) => shown({ ...showing, thing })));
}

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
    const isThing = hasLiteral(tokens) || subjectOf(clause.subject)?.is === 'message' || elementOf(clause.subject);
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

const SHOWN_WORD: Token = { ...SAYING_WORD, raw: 'shown', text: 'shown', word: 'shown' };

/** "On the page" adds nothing to a statement. "On the Orders page" adds that the page is no other one. */
function withPage(tokens: Token[], readRest: (rest: Token[]) => Check | undefined): Check | undefined {
  const pattern = `{rest} ([anywhere] (on|in|from) [the|this] [current] (page|screen)|anywhere|anymore|any more|(on|in) {name} (page|screen))`;
  if (!/^(page|screen|anywhere|anymore|more)$/.test(tokens.at(-1)?.word ?? '')) return undefined;
  return read(pattern, tokens, (m) => {
    const rest = m.tokens('rest');
    const endsInVerb = predicationsOf([...rest, SHOWN_WORD]).some((one) => one.verb === 'be' && one.rest.length === 1);
    const check = readRest(endsInVerb ? [...rest, SHOWN_WORD] : rest);
    return m.has('name') ? allOf([pageGuard(m.tokens('name')), check]) : check;
  });
}

function statement(tokens: Token[]): Check | undefined {
  return applyRules(BROWSER_PHRASES, tokens)?.meanings[0] ?? readAny(predicationsOf(tokens));
}

/** What needs no verb of its own: a count, "No errors", and after a verb such as "Expect" any thing. */
function phrase(tokens: Token[], verb: string | undefined): Check | undefined {
  const showing = { thing: tokens, place: [], isDenied: false };
  if (verb === undefined) {
    const isEnough =
      tokens[0]?.word === 'no' || (hasLiteral(tokens) && isMessage(tokens.filter(({ word }) => !PREDICATE.test(word))));
    const count = countedThings(tokens, [], false);
    return (count && !('text' in count) ? count : undefined) ?? (isEnough ? aboutThing(showing, true) : undefined);
  }
  // Without quotes or a verb, "Order in progress" is one text.
  const isOneText = !hasLiteral(tokens) && tokens[0]?.word !== 'no' && subjectOf(tokens)?.is === 'text';
  const check = isOneText
    ? (countedThings(tokens, [], false) ?? withoutVerb(tokens) ?? shown(showing))
    : aboutThing(showing, true);
  // What follows "Verify" is usually a clause, as in "Verify Login successful".
  const mayBeClause =
    !/^(expect|wait|see|i|you|should|)$/.test(verb) && tokens.some(({ word, text }) => word && /^\p{Ll}/u.test(text));
  if (check?.kind !== 'visible_text' || !mayBeClause || hasLiteral(tokens)) return check;
  return tokens.length > 1 ? { guess: 'likely', ...check } : undefined;
}

/** Reads a statement as a check. A bare thing counts only after a verb such as "Expect". */
export function checkOf(written: Token[], verb?: string): Check | undefined {
  const marked = withEmphasisQuoted(written);
  // "Two buttons: 'A' and 'B'" does not count the buttons called A.
  const isCounted = marked.some(({ word }) => numberOf(word) !== undefined);
  const introduces = (at: number): boolean =>
    marked[at + 1]?.quoted ? !isCounted : /^(to|columns|options)$/.test(marked[at - 1]?.word ?? '');
  const tokens = marked.filter(({ word }, at) => word !== ':' || !introduces(at));
  const readAll = (some: Token[]): Check | undefined => statement(some) ?? phrase(some, verb);
  const arrival = predicationsOf(tokens).map(onPage).find(Boolean);
  return arrival || (withPage(tokens, readAll) ?? readAll(tokens));
}
