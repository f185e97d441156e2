// The two word orders in which a statement says that a thing is shown: "X is shown in Y", and "Y shows X".
import type { Predication } from './check-clause.ts';
import { countedThings } from './check-counts.ts';
import { SAYING, type Showing, showingWithPlace, shown } from './check-presence.ts';
import { aboutThing } from './check-things.ts';
import { BESIDE, hasLiteral, IN, isAbout, PAGE, PERSON, type Reader, read, SHOWN } from './check-words.ts';
import { fits } from './pattern.ts';
import { subjectOf } from './subject.ts';
import { spaced, type Token, wordTokens } from './tokens.ts';
import type { Check } from './types.ts';

const ABSENT = /^(hidden|absent|missing|invisible)$/;
const GONE = /^(gone|removed|deleted|dismissed)$/;
const STATES = `[${SHOWN}|hidden|absent|missing|invisible|gone|removed|deleted|dismissed|added]`;
const AFTER_STATE = `[correctly|properly|successfully] [to (me|the user)] [{times} times|once|twice] [(${IN}|from|to) {place}|${BESIDE} {neighbour}] [[${SAYING}|with|with [the] title] {text}]`;

/** "X is shown", "X appears in Y", "X is hidden", "X is gone from Y". */
export const thingIsShown: Reader = ({ subject, verb, word, rest, isDenied }) => {
  const hasObject = rest.length > 0 && !fits(`(${IN}|${BESIDE}) {place}`, rest);
  const isIntransitive = verb === 'appear' || verb === 'go' || (/^(show|display)s?$/.test(word) && !hasObject);
  if (subject.length === 0 || !(verb === 'be' || isIntransitive)) return undefined;
  return read(`${verb === 'be' ? STATES : ''} ${AFTER_STATE}`, rest, (m) => {
    const first = rest[0]?.word ?? '';
    const eventually = verb === 'go' || GONE.test(first);
    const isAbsent = eventually || ABSENT.test(first);
    const place = m.has('place') ? m.tokens('place') : m.tokens('neighbour');
    const before = rest.slice(
      0,
      place.length > 0 ? rest.indexOf(place[0] as Token) : rest.length - m.tokens('text').length,
    );
    const joiner = m.has('place') ? before.at(-1)?.word : undefined;
    // A bare "is" needs a place, and "The status is In stock" names none.
    const hasState = verb !== 'be' || isAbsent || fits(`${SHOWN}|added`, rest.slice(0, 1));
    if (!hasState && !(m.has('place') && /^(in|inside|within)$/.test(rest[0]?.text ?? ''))) return undefined;
    // "'Tea' is deleted" says nothing of the page, and "The total is shown correctly" takes judgement.
    const isVague =
      (/^(added|deleted)$/.test(first) && !m.has('place')) ||
      (before.some((one) => /ly$/.test(one.word)) && !hasLiteral(subject));
    const isMisjoined = (joiner === 'from' && isAbsent === isDenied) || (joiner === 'to') !== (first === 'added');
    if (isVague || isMisjoined || (m.has('text') && (!m.isLiteral('text') || hasLiteral(subject)))) return undefined;
    const times = before.filter((one) => /^(once|twice|times)$/.test(one.word));
    const showing: Showing = {
      thing: [
        ...subject,
        ...m.tokens('times'),
        ...times,
        ...(m.has('text') ? [...spaced(wordTokens('saying')), ...m.tokens('text')] : []),
      ],
      place,
      beside: m.has('neighbour') ? before.filter((one) => !fits(SHOWN, [one])) : undefined,
      isDenied: isAbsent !== isDenied,
      eventually: eventually && !isDenied,
      isListed: first === 'listed',
      isPlural: /^(are|were|appear)$/.test(word),
    };
    // In "Signed in as Ada is shown", all that comes before the verb is one text.
    const isOneText =
      !hasLiteral(showing.thing) && !/^(no|\d+)$/.test(subject[0]?.word ?? '') && subjectOf(subject)?.is === 'text';
    return isOneText ? times.length === 0 && shown(showing) : aboutThing(showing);
  });
};

/** "I see …", "There is …" and "The page shows …" all say only that what follows is on the page. */
export function isSeeing(clause: Predication): boolean {
  const { verb, word, hasAuxiliary } = clause;
  // "Find X" and "View X" are orders.
  if (verb === 'see') return isAbout(PERSON, clause) && (hasAuxiliary || /^(sees?|saw)$/.test(word));
  if (verb === 'be') return isAbout('there', clause);
  return /^(show|contain|have)$/.test(verb) && isAbout(`${PAGE}|it`, clause);
}

/** "I see X", "I get the error X", "The row for Tea contains X". */
export const somethingShows: Reader = (clause) => {
  const { subject, verb, word, rest, isDenied, hasAuxiliary } = clause;
  const showing: Showing = { thing: rest, place: [], isDenied, partly: verb === 'contain' };
  // "The order has shipped" names no text.
  const unlessLoose = (check: Check | undefined): Check | undefined =>
    check && 'guess' in check && check.guess && verb === 'have' && !fits('[the] text {text}', rest) ? undefined : check;
  if (isSeeing(clause)) return unlessLoose(aboutThing(showing));
  if (isAbout(PERSON, clause) && /^(be|have)$/.test(verb)) {
    if (/^(get|got|receive)/.test(word) && isMessage(rest)) return aboutThing(showing);
    // Without "should", "I have 2 items in my cart" tells how things stand before the test.
    if (verb === 'have') return hasAuxiliary && countedThings(rest, [], isDenied);
    return read(
      '(shown|(presented|prompted|greeted) with) {thing}|(notified|informed|told|warned) [that|with] {text}',
      rest,
      (m) => {
        const thing = m.has('thing') ? m.tokens('thing') : [...spaced(wordTokens('message')), ...m.tokens('text')];
        return (m.has('thing') || hasLiteral(thing)) && aboutThing({ ...showing, thing });
      },
    );
  }
  // "Show X" is an order.
  const isPlace = /^(show|contain|have)$/.test(verb) && subject.length > 0 && !fits('i|we|you', subject);
  // "Has quantity 1" is "has a quantity of 1".
  const [noun, number] = rest;
  const isMeasure =
    verb === 'have' && rest.length === 2 && /^\p{L}+$/u.test(noun?.word ?? '') && /\d/.test(number?.word ?? '');
  const thing = isMeasure ? [...wordTokens('a'), ...rest.toSpliced(1, 0, ...spaced(wordTokens('of')))] : rest;
  return isPlace && unlessLoose(aboutThing({ ...showing, thing, place: subject }));
};

export function isMessage(tokens: Token[]): boolean {
  const check = showingWithPlace({ thing: tokens, place: [], isDenied: false });
  return check?.kind === 'message' || (check?.kind === 'visible_text' && check.isMessage === true);
}
