// The words for an element: a noun phrase, and the places, positions and brackets that tell it from others.

import { asName, byMarkup } from './names.ts';
import { plainReadings } from './noun-phrase.ts';
import { kindsOfNoun } from './nouns.ts';
import { after, before, matches } from './pattern.ts';
import { isPosition, positionOf, trailingPositions } from './position.ts';
import { lastBracket, phraseOf, spaced, type Token, textOf, wordTokens } from './tokens.ts';
import type { Kind, Reading, Relation, Scope, Target } from './types.ts';
import { CALLED, ON_SCREEN, ordinalOf, PICTURE, RELATIONS } from './vocabulary.ts';

export { isSelector } from './names.ts';
export { kindsOfNoun } from './nouns.ts';

const MOST_READINGS = 40;
/** No element is named at greater length, and every further word multiplies the readings. */
const MOST_WORDS = 30;
const MOST_NESTED_SCOPES = 2;
/** Words that only lead up to a place, as in "the link that is located in the footer". */
const LYING =
  '[,] [(that|which) (is|are)] (located|shown|displayed|present|available|found|placed|listed)|[,] (that|which) (is|are|appears)|,|just|directly';

/** Reads the words for an element in every way that they allow. */
export function targetOf(written: Token[]): Target {
  const tokens = withKindsUnquoted(written);
  const readings = tokens.length > MOST_WORDS ? plainReadings(tokens, false) : readingsOf(tokens, 0);
  const distinct = new Map(readings.map((reading) => [JSON.stringify(reading), reading]));
  return { phrase: phraseOf(written), readings: [...distinct.values()].slice(0, MOST_READINGS) };
}

export function named(name: string, kind?: Kind): Target {
  return { phrase: `'${name}'`, readings: [{ name, literal: true, kind }] };
}

export function hasKind({ readings }: Target, kinds: RegExp): boolean {
  return readings.some(({ kind }) => kind !== undefined && kinds.test(kind));
}

/** The target, but only inside the place that `tokens` name. */
export function within(target: Target, tokens: Token[], relation: Relation = 'in'): Target {
  const readings = inPlace(target.readings, withKindsUnquoted(tokens), { relation }, 0);
  return { phrase: `${target.phrase} in ${phraseOf(tokens)}`, readings: readings.slice(0, MOST_READINGS) };
}

/** The target, with a leading "at the top right" or "left of Save" read as if it followed the target. */
export function lyingAt(target: Target, lead: Token[]): Target | undefined {
  const [stand] = wordTokens("'it'") as [Token];
  const ways = readingsOf([stand, ...spaced(lead)], 0).filter(
    ({ literal, position, scope }) => literal && (position ?? /^(left|right|above)$/.test(scope?.relation ?? '')),
  );
  const readings = target.readings.flatMap((reading) =>
    ways.map(({ position, scope }) => ({
      ...(scope ? scoped(reading, scope) : reading),
      ...(position && { position }),
    })),
  );
  return ways.length > 0
    ? { phrase: `${target.phrase} ${phraseOf(lead)}`, readings: readings.slice(0, MOST_READINGS) }
    : undefined;
}

function inPlace(readings: Reading[], place: Token[], how: Scope, depth: number): Reading[] {
  const scopes = readings.length === 0 ? [] : readingsOf(place, depth + 1).slice(0, MOST_READINGS);
  return readings
    .slice(0, MOST_READINGS)
    .flatMap((reading) => scopes.map((scope) => scoped(reading, { ...scope, ...how })));
}

function scoped(reading: Reading, scope: Scope): Reading {
  return { ...reading, scope: reading.scope ? { ...reading.scope, ...scoped(reading.scope, scope) } : scope };
}

/** Some Gherkin dialects quote the kind as well: `"Save" "button"`. */
function withKindsUnquoted(tokens: Token[]): Token[] {
  return tokens.map((token, at) =>
    token.quoted &&
    tokens[at - 1]?.quoted &&
    !token.raw.includes('${') &&
    (kindsOfNoun(token.text).length > 0 || /^(css|xpath)_element$/.test(token.text))
      ? { ...token, quoted: false, word: token.text }
      : token,
  );
}

function readingsOf(tokens: Token[], depth: number): Reading[] {
  const readings = plainReadings(tokens, depth > 0);
  if (depth >= MOST_NESTED_SCOPES || tokens.length < 2 || tokens.length > MOST_WORDS) return readings;
  const splits = placeSplits(tokens);
  const placed = (head: Token[], { place, how }: Split): Reading[] =>
    inPlace([...plainReadings(head, depth > 0), ...bracketedReadings(head, depth + 1)], place, how, depth);
  const renamed = splits.flatMap((split) => namedAfterPlace(split).flatMap((other) => placed(other.head, other)));
  // A button is labelled or says something, while an area is titled or named.
  const isControlsWord = tokens.some(({ word }) => /^(labell?ed|says|saying|reads|reading|text)$/.test(word));
  return [
    ...readings,
    ...(isControlsWord ? renamed : []),
    ...splits.flatMap((split) => placed(split.head, split)),
    ...positionedReadings(tokens, depth),
    ...possessiveReadings(tokens, depth),
    ...splits.flatMap((split) => {
      const head = before(LYING, split.head);
      return head ? placed(head, split) : [];
    }),
    ...(isControlsWord ? [] : renamed),
    ...bracketedReadings(tokens, depth),
  ];
}

interface Split {
  head: Token[];
  place: Token[];
  how: Scope;
}

/** Each way to cut the words at a preposition, the longest head first. */
function placeSplits(tokens: Token[]): Split[] {
  return Object.entries(RELATIONS)
    .flatMap(([relation, words]) =>
      matches(`{head} (${words}) {place}`, tokens).map(({ head = [], place = [] }): Split => {
        const isOnScreen = ON_SCREEN.test(textOf(tokens.slice(head.length, -place.length)));
        return { head, place, how: { relation: relation as Relation, ...(isOnScreen && { isOnScreen }) } };
      }),
    )
    .filter(({ place }) => !isPosition(place))
    .sort((a, b) => b.head.length - a.head.length);
}

/** In "the button in the dialog labelled OK", the name may be the button's. */
function namedAfterPlace({ head, place, how }: Split): Split[] {
  const hasNoName = plainReadings(head, false).some(({ kind, name }) => kind && name === undefined);
  return (hasNoName ? matches(`{place} [,] (${CALLED}) {name}`, place) : []).map(({ place: rest = [] }) => ({
    head: [...head, ...spaced(place.slice(rest.length).filter(({ word }, at) => at > 0 || word !== ','))],
    place: rest,
    how,
  }));
}

function positionedReadings(tokens: Token[], depth: number): Reading[] {
  return trailingPositions(tokens).flatMap(({ head, position, place }) => {
    const readings = readingsOf(head, depth + Number(head.length > MOST_WORDS / 2)).map((reading) => ({
      ...reading,
      position,
    }));
    return place ? inPlace(readings, place, { relation: 'in' }, depth) : readings;
  });
}

/** "Alice's row", "Alice's Delete button". */
function possessiveReadings(tokens: Token[], depth: number): Reading[] {
  const at = tokens.findIndex((token) => !token.quoted && /['’]s$/.test(token.text));
  const owned = tokens.slice(at + 1);
  if (at < 0 || owned.length === 0) return [];
  const owner = textOf(tokens.slice(0, at + 1)).replace(/['’]s$/, '');
  return plainReadings(owned, depth > 0).map((reading) =>
    reading.name === undefined && (reading.kind === 'row' || reading.kind === 'item')
      ? { ...reading, name: owner }
      : { ...reading, scope: { relation: 'near', name: owner } },
  );
}

/** A bracket may tell two elements apart, so it counts only as a place, a rank, a kind or the element's picture. */
function bracketedReadings(tokens: Token[], depth: number): Reading[] {
  const { head, inner, tail } = lastBracket(tokens) ?? {};
  if (!head?.length || !inner || !tail || head.some(({ word }) => word === '(')) return [];
  const outer = [...head, ...tail];
  if (textOf(head) === 'the') return readingsOf([...head, ...spaced(inner), ...tail], depth);
  const words = after("[it is|it's] [the one] [that is|located]", inner) ?? inner;
  const text = textOf(words).toLowerCase();
  if (/^(optional|required|mandatory)$/.test(text)) return readingsOf(outer, depth);
  const selectors = byMarkup(words);
  if (selectors.length > 0) return selectors;
  const ordinal = ordinalOf(/^(?:the )?(\S+)(?: one)?$/.exec(text)?.[1]);
  if (ordinal && !positionOf(words)) return readingsOf(outer, depth).map((reading) => ({ ...reading, ordinal }));
  if (placeSplits([...head.slice(-1), ...words]).some((split) => split.head.length === 1))
    return readingsOf([...outer, ...spaced(words)], depth).filter(({ scope }) => scope);
  const picture = pictureIn(words) ?? nameBesidePicture(head, words, tail);
  if (picture) {
    const all = readingsOf(outer, depth);
    const controls = all.filter(({ kind }) => /^(icon|button|menu)$/.test(kind ?? ''));
    const icons = controls.length > 0 ? controls : all.filter(({ kind }) => !kind);
    const asIcon = (reading: Reading): Reading => ({ ...reading, kind: 'icon', noun: 'icon' });
    // The name that the page gives it comes first, since several controls may have the same picture.
    return [
      ...icons.map(asIcon),
      ...(tail.length <= 1 && !icons.some(({ scope }) => scope) ? asName(picture).map(asIcon) : []),
    ];
  }
  // "(purple button)"
  const [look, noun, ...more] = words;
  if (look && /^\p{Ll}+$/u.test(look.text) && /^(button|link)$/.test(noun?.word ?? '') && more.length === 0)
    return readingsOf(outer, depth).map((reading) => ({
      ...reading,
      kind: noun?.word as Kind,
      qualifiers: [look.word],
    }));
  const areas = plainReadings(words, true).filter(({ kind }) =>
    /^(section|dialog|menu|header|footer|sidebar|form)$/.test(kind ?? ''),
  );
  return readingsOf(outer, depth).flatMap((reading) =>
    areas.map((area) => scoped(reading, { ...area, relation: 'in' })),
  );
}

/** "gear icon", "with three dots", "⋮". */
function pictureIn(words: Token[]): Token[] | undefined {
  const picture = after('[with] [the|a|an]', words) ?? words;
  const isSign =
    /^([^\p{L}\p{N}\s]+|x|(three|3)[ -](\w+ )?(lines|bars))$/iu.test(textOf(picture)) || PICTURE.test(textOf(picture));
  return isSign ? picture : before('icon|symbol|sign', picture);
}

/** "the gear icon (Settings)", "the 'X' (close) button". */
function nameBesidePicture(head: Token[], words: Token[], tail: Token[]): Token[] | undefined {
  const isPicture = PICTURE.test(textOf(before('icon', head) ?? head).toLowerCase());
  return isPicture && words.length === 1 && tail.length <= 1 ? words : undefined;
}
