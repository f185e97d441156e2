import { matches } from './pattern.ts';
import { leadingPosition, positionOf, trailingPositions } from './position.ts';
import { isLiteral, phraseOf, type Token, textOf } from './tokens.ts';
import type { Kind, Reading, Relation, Scope, Selector, Target } from './types.ts';
import { NAMING, NOUNS, ORDINALS, RECORD_NOUNS, RELATIONS } from './vocabulary.ts';

const MOST_READINGS = 40;
/** No element is named at greater length, and every further word multiplies the readings. */
const MOST_WORDS = 30;
const MOST_NESTED_SCOPES = 2;
const ARTICLES = new Set(['the', 'a', 'an', 'my', 'your', 'its', 'this', 'that']);

const KINDS_OF_NOUN = new Map<string, Kind[]>();
for (const [kind, nouns] of Object.entries(NOUNS)) {
  for (const noun of nouns.split('|')) KINDS_OF_NOUN.set(noun, [...(KINDS_OF_NOUN.get(noun) ?? []), kind as Kind]);
}

/** Reads the words for an element in every way that they allow. */
export function targetOf(tokens: Token[]): Target {
  const readings = tokens.length > MOST_WORDS ? plainReadings(tokens, false) : readingsOf(tokens, 0);
  const distinct = new Map(readings.map((reading) => [JSON.stringify(reading), reading]));
  return { phrase: phraseOf(tokens), readings: [...distinct.values()].slice(0, MOST_READINGS) };
}

export function named(name: string, kind?: Kind): Target {
  return { phrase: `'${name}'`, readings: [{ name, literal: true, kind }] };
}

/** The target, but only inside the place that `tokens` name. */
export function within(target: Target, tokens: Token[], relation: Relation = 'in'): Target {
  const scopes = readingsOf(tokens, 1).map((scope) => ({ ...scope, relation }));
  const readings = target.readings.flatMap((reading) => scopes.map((scope) => scoped(reading, scope)));
  return { phrase: `${target.phrase} in ${phraseOf(tokens)}`, readings: readings.slice(0, MOST_READINGS) };
}

function scoped(reading: Reading, scope: Scope): Reading {
  return {
    ...reading,
    scope: reading.scope ? { ...scoped(reading.scope, scope), relation: reading.scope.relation } : scope,
  };
}

function readingsOf(tokens: Token[], depth: number): Reading[] {
  const readings = plainReadings(tokens, depth > 0);
  if (depth >= MOST_NESTED_SCOPES) return readings;
  const splits = Object.entries(RELATIONS)
    .flatMap(([relation, words]) =>
      matches(`{head} (${words}) {place}`, tokens).map(({ head = [], place = [] }) => ({ relation, head, place })),
    )
    // In "at the top right", the last words are a position and no place.
    .filter(
      ({ place }) => !/^the .*\b(top|bottom|left|right|corner)$/.test(textOf(place)) || !positionOf(place.slice(1)),
    )
    .sort((a, b) => b.head.length - a.head.length);
  for (const { relation, head, place } of splits) {
    const scopes = readingsOf(place, depth + 1);
    for (const reading of plainReadings(head, depth > 0)) {
      readings.push(...scopes.map((scope) => ({ ...reading, scope: { ...scope, relation: relation as Relation } })));
    }
  }
  return [...readings, ...positionedReadings(tokens, depth), ...possessiveReadings(tokens, depth)];
}

function positionedReadings(tokens: Token[], depth: number): Reading[] {
  return trailingPositions(tokens).flatMap(({ head, position, place }) => {
    const readings = readingsOf(head, depth).map((reading) => ({ ...reading, position }));
    const scopes = place && readingsOf(place, depth + 1).map((scope): Scope => ({ ...scope, relation: 'in' }));
    return scopes ? readings.flatMap((reading) => scopes.map((scope) => scoped(reading, scope))) : readings;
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

/** Readings without a scope: [the] [second] name [noun], or [the] noun [labelled] name. */
function plainReadings(tokens: Token[], isPlace: boolean): Reading[] {
  const hasArticle = ARTICLES.has(tokens[0]?.word ?? '') && tokens.length > 1;
  const words = hasArticle ? tokens.slice(1) : tokens;
  const whole = hasArticle && tokens[0]?.text !== 'the' ? asName(tokens) : [];
  const readings = [...whole, ...nounReadings(words, hasArticle, isPlace)];
  const [, page] = /^page (\d+)$/.exec(words.map(({ word }) => word).join(' ')) ?? [];
  if (page && !isPlace) readings.push({ name: page, literal: true, scope: { relation: 'in', name: 'pagination' } });
  const side = isCapitalised(words.slice(0, 1)) ? undefined : leadingPosition(words);
  if (side) {
    // "The top row" and "the bottom result" count, and go by the order of their list.
    const lying = nounReadings(side.head, true, isPlace).filter(
      ({ kind }) => side.position.horizontal || !/^(row|item|option)$/.test(kind ?? ''),
    );
    readings.push(...lying.map(({ described: _, ...reading }) => ({ ...reading, position: side.position })));
  }
  const ordinal = ordinalOf(words[0]);
  if (ordinal && words.length > 1 && !isCapitalised(words.slice(0, 1))) {
    // "The first name field" is not the first of the fields that have "name" in their label.
    const counted = nounReadings(words.slice(1), true, isPlace).map(({ described: _, ...reading }) => ({
      ...reading,
      ordinal,
    }));
    readings.push(...counted);
  }
  return readings;
}

/** "Post" is a name. "post" and "POST" may be the everyday word. */
function isCapitalised(tokens: Token[]): boolean {
  return /^\p{Lu}\p{Ll}/u.test(textOf(tokens));
}

/** Nouns that are seldom the end of a control's own name, as "comment" is in "Add comment". */
const PLAIN_NOUN =
  /button|btn|link|field|input|box|area|drop|select|radio|switch|toggle|slider|tab$|icon|menu|option|picker/;

const ICON_MENU =
  /^((three|3)[ -]dots?|dots|kebab|meatballs?|ellipsis|overflow|(ham)?burger|gear|cog|[⋮⋯…☰≡]|\.\.\.) menu$/i;

function nounReadings(tokens: Token[], hasArticle: boolean, isPlace: boolean): Reading[] {
  const readings = asName(tokens);
  for (let length = Math.min(3, tokens.length); length > 0; length--) {
    const [before, last, first] = [tokens.slice(0, -length), tokens.slice(-length), tokens.slice(0, length)];
    const isLiteralName = before.some((token) => token.quoted || token.variable);
    for (const noun of nounsOf(last)) {
      const isPlain = PLAIN_NOUN.test(noun.noun ?? '');
      if (
        isCapitalised(last) &&
        !isLiteralName &&
        !(before.length > 0 && (isPlace || (isPlain && hasArticle) || noun.noun === 'button'))
      )
        continue;
      const isPlural = !textOf(last)
        .toLowerCase()
        .endsWith(noun.noun ?? '');
      if (!(hasArticle || isPlace || isLiteralName || isPlain || (isPlural && before.length === 0))) continue;
      const names = before.length === 0 ? [{}] : [...asName(before), ...quotedAmongAdjectives(before)];
      const manner =
        before.length === 0 || isLiteralName
          ? {}
          : hasArticle
            ? { described: true }
            : { onlyKind: noun.kind !== 'button' };
      readings.push(...names.map((name) => ({ ...name, ...noun, ...manner })));
      // "The dialog title" is the title in the dialog.
      const parts =
        hasArticle && !isCapitalised(before)
          ? nounsOf(before).filter(({ kind }) => /^(dialog|form|table|footer|sidebar)$/.test(kind ?? ''))
          : [];
      readings.push(...parts.map((part): Reading => ({ ...noun, scope: { ...part, relation: 'in' } })));
    }
    for (const noun of isCapitalised(first) && !isLiteral(tokens.slice(length)) ? [] : nounsOf(first)) {
      readings.push(...afterNoun(tokens.slice(length), noun, isPlace));
    }
  }
  // "The kebab menu" is the button that opens one.
  if (ICON_MENU.test(textOf(tokens))) readings.push({ name: textOf(tokens.slice(0, -1)), kind: 'icon', noun: 'icon' });
  if (readings.length === 0) readings.push(...quotedAmongAdjectives(tokens));
  return isPlace ? [...readings, ...withoutCommonNoun(tokens)] : readings;
}

function afterNoun(rest: Token[], noun: Reading, isPlace: boolean): Reading[] {
  const readings = matches(`(${NAMING}) [the] {name}`, rest)
    .flatMap(({ name = [], column }) =>
      [...asName(name), ...withoutCommonNoun(name)].map((reading) =>
        column ? { ...reading, column: textOf(column.filter(({ word }) => word !== 'the')) } : reading,
      ),
    )
    .map((name) => ({ ...name, ...noun }));
  const isNumbered = /^(number )?\d+$/.test(rest.map((token) => token.word).join(' '));
  if (isNumbered) readings.push({ ...noun, ordinal: Number(rest.at(-1)?.word) });
  else if (isLiteral(rest) || (isPlace && readings.length === 0) || /^\p{Lu}/u.test(textOf(rest))) {
    readings.push(...asName(rest).map((name) => ({ ...name, ...noun })));
  }
  return readings;
}

/** Going by what was written, since a variable's value must not become a selector. */
export function isSelector({ quoted, raw }: Token): boolean {
  return quoted && /^.(css|xpath|testid)=./s.test(raw);
}

function asName(tokens: Token[]): Reading[] {
  const [only] = tokens;
  if (only && isLiteral(tokens) && isSelector(only)) {
    const [engine, value = ''] = only.text.split(/=(.*)/s);
    return [{ name: only.text, literal: true, selector: { engine: engine as Selector['engine'], value } }];
  }
  if (isLiteral(tokens)) return [{ name: textOf(tokens), literal: true }];
  const isCutShort = tokens.at(-1)?.word === 'the';
  return tokens.length === 0 || isCutShort || tokens.some((token) => token.quoted) ? [] : [{ name: textOf(tokens) }];
}

const JOINING_WORDS = new Set(`${Object.values(RELATIONS)} and or not but except to`.match(/\w+/g));

/** "the blue 'Save'", "the 'Team' plan": beside a quoted name, a word or two describe it. */
function quotedAmongAdjectives(tokens: Token[]): Reading[] {
  const quoted = tokens.filter((token) => token.quoted);
  const others = tokens.filter((token) => !token.quoted);
  const describe = ({ word }: Token): boolean =>
    /^\p{L}+$/u.test(word) && !JOINING_WORDS.has(word) && !Object.hasOwn(ORDINALS, word) && word !== 'other';
  return quoted.length === 1 && others.length > 0 && others.length <= 2 && others.every(describe)
    ? qualified(quoted, others)
    : [];
}

/** "invoice INV-12", "the Team plan": a lower-case word beside a proper name says what it is the name of. */
function withoutCommonNoun(tokens: Token[]): Reading[] {
  const isCommon = (token?: Token): boolean =>
    /^\p{Ll}{3,}$/u.test(token?.text ?? '') &&
    token?.word !== '' &&
    !ordinalOf(token) &&
    !JOINING_WORDS.has(token?.word ?? '');
  const isProper = (name: Token[]): boolean => isLiteral(name) || /^[\p{Lu}\d#]|@/u.test(textOf(name));
  return [
    ...(isCommon(tokens[0]) && isProper(tokens.slice(1)) ? qualified(tokens.slice(1), tokens.slice(0, 1)) : []),
    ...(isCommon(tokens.at(-1)) && isProper(tokens.slice(0, -1))
      ? qualified(tokens.slice(0, -1), tokens.slice(-1))
      : []),
  ];
}

function qualified(name: Token[], words: Token[]): Reading[] {
  const qualifiers = words.map(({ word }) => word).filter((word) => !ARTICLES.has(word) && !RECORD_NOUNS.has(word));
  const nameOf = words.length === 1 ? words[0]?.word : undefined;
  return asName(name).map((reading) => ({
    ...reading,
    ...(nameOf && { nameOf }),
    ...(qualifiers.length > 0 && { qualifiers }),
  }));
}

function singularOf(written: string): string | undefined {
  return [written, written.replace(/s$/, ''), written.replace(/es$/, ''), written.replace(/ies$/, 'y')].find((form) =>
    KINDS_OF_NOUN.has(form),
  );
}

export function kindsOfNoun(written: string): Kind[] {
  return KINDS_OF_NOUN.get(singularOf(written) ?? '') ?? [];
}

function nounsOf(tokens: Token[]): Reading[] {
  const written = tokens.map((token) => token.word).join(' ');
  return kindsOfNoun(written).map((kind) => ({ kind, noun: singularOf(written) }));
}

function ordinalOf(token: Token | undefined): number | undefined {
  const word = token?.word ?? '';
  if (Object.hasOwn(ORDINALS, word)) return ORDINALS[word];
  return /^[1-9]\d*(st|nd|rd|th)$/.test(word) ? Number.parseInt(word, 10) : undefined;
}
