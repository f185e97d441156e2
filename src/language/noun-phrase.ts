// A noun phrase with no place: [determiner] [ordinal or position] and a name, a noun, or both in either order.

import {
  asElementSelector,
  asName,
  byMarkup,
  isCapitalised,
  isCommonNoun,
  qualified,
  quotedAmongAdjectives,
  withoutCommonNoun,
} from './names.ts';
import { nounsOf, PLAIN_NOUN } from './nouns.ts';
import { after, before, matches } from './pattern.ts';
import { leadingPosition } from './position.ts';
import { isProseName } from './prose.ts';
import { isLiteral, type Token, textOf } from './tokens.ts';
import type { Reading } from './types.ts';
import { verbOf } from './verbs.ts';
import { ARTICLES, CALLED, NAMING, ordinalOf, RECORD_NOUNS } from './vocabulary.ts';

const ICON_MENU =
  /^((three|3)[ -]dots?|dots|kebab|meatballs?|ellipsis|overflow|(ham)?burger|gear|cog|[⋮⋯…☰≡]|\.\.\.) menu$/i;
/** After these, a noun with a capital belongs to the name, as in "Copy Link". */
const ACTS_ON_NOUN =
  /^(add|edit|copy|share|insert|new|create|delete|remove|close|open|get|send|select|choose|change|show|hide|rename|duplicate|save|clear|reset|toggle|next|previous)\b/i;
/** Only what the page shows is looked for, so these words add nothing. */
const SHOWN = 'open|opened|opening|displayed|shown|visible|current|resulting|appearing|expanded';
const THAT_APPEARS =
  '(that|which) [just|has|have] (appears|appear|appeared|opens|opened|(pops|popped|shows|comes) up|(is|are) (shown|displayed|visible|open))';

/** `isPlace` says that the words follow "in" or the like, where a noun is seldom a part of a name. */
export function plainReadings(tokens: Token[], isPlace: boolean): Reading[] {
  const hasArticle = ARTICLES.has(tokens[0]?.word ?? '') && tokens.length > 1;
  const words = hasArticle ? tokens.slice(1) : tokens;
  const whole = hasArticle && tokens[0]?.text !== 'the' ? asName(tokens) : [];
  const [, page] = /^page (\d+)$/.exec(words.map(({ word }) => word).join(' ')) ?? [];
  const inPager: Reading[] =
    page && !isPlace ? [{ name: page, literal: true, scope: { relation: 'in', name: 'pagination' } }] : [];
  const shorter = before(THAT_APPEARS, tokens);
  return [
    ...whole,
    ...nounReadings(words, hasArticle, isPlace),
    ...inPager,
    ...(isCapitalised(words.slice(0, 1)) ? [] : singledOut(words, isPlace)),
    ...(hasArticle ? shownArea(words) : []),
    ...(isPlace ? [] : recordReadings(words, hasArticle)),
    ...(shorter ? plainReadings(shorter, isPlace) : []),
  ];
}

/** "The second Delete button", "the bottom Save button". */
function singledOut(words: Token[], isPlace: boolean): Reading[] {
  // "The first name field" is not the first of the fields that have "name" in their label.
  const exactly = (head: Token[]): Reading[] =>
    nounReadings(head, true, isPlace).map(({ described: _, ...reading }) => reading);
  const side = leadingPosition(words);
  // "The top row" and "the bottom result" count, and go by the order of their list.
  const lying = (side ? exactly(side.head) : [])
    .filter(({ kind }) => side?.position.horizontal || !/^(row|item|option)$/.test(kind ?? ''))
    .map((reading) => ({ ...reading, position: side?.position }));
  const counted = after('very', words) ?? words;
  const ordinal = counted.length > 1 ? ordinalOf(counted[0]?.word) : undefined;
  return [...lying, ...(ordinal ? exactly(counted.slice(1)).map((reading) => ({ ...reading, ordinal })) : [])];
}

/** "The opened dialog" is the dialog. */
function shownArea(words: Token[]): Reading[] {
  const noun = isCapitalised(words) ? undefined : after(`[newly] (${SHOWN})`, words);
  return nounsOf(noun ?? []).filter(({ kind }) => /^(dialog|menu|list|form)$/.test(kind ?? ''));
}

/** "The invoice INV-7", "the project named Apollo", "the about page". */
function recordReadings(words: Token[], hasArticle: boolean): Reading[] {
  const [first, last] = [words[0], words.at(-1)];
  const called =
    isCommonNoun(first) && nounsOf(words.slice(0, 1)).length === 0 ? after(CALLED, words.slice(1)) : undefined;
  if (called) return qualified(called, words.slice(0, 1));
  if (!hasArticle || words.length < 2 || words.some(({ quoted }) => quoted)) return [];
  if (last?.text === 'page') return qualified(words.slice(0, -1), [last]);
  const known = RECORD_NOUNS.has(first?.text ?? '') ? withoutCommonNoun(words).slice(0, 1) : [];
  return known.length > 0 ? known : listedRecords(words);
}

/** "The run nightly", "the db-backup job": a noun of the app's own, which the page must bear out. */
function listedRecords(words: Token[]): Reading[] {
  const hasKind = [words.slice(0, 1), words.slice(-1), words.slice(-2)].some((noun) => nounsOf(noun).length > 0);
  const ways: [Token | undefined, Token[]][] = [
    [words[0], words.slice(1)],
    [words.at(-1), words.slice(0, -1)],
  ];
  return (hasKind ? [] : ways).flatMap(([noun, name]) => {
    const isName = name.length === 1 || name.every(({ text }) => /^\P{Ll}/u.test(text));
    return noun && isCommonNoun(noun) && isName && !isProseName(textOf(words)) && !ordinalOf(words[0]?.word)
      ? [{ name: textOf(name), nameOf: noun.word, qualifiers: [noun.word], isRecord: true }]
      : [];
  });
}

function nounReadings(tokens: Token[], hasArticle: boolean, isPlace: boolean): Reading[] {
  const selectors = asElementSelector(
    after('element', tokens) ?? before('element|css_element|xpath_element', tokens) ?? [],
  );
  if (selectors.length > 0) return selectors;
  const readings = asName(tokens);
  for (let length = Math.min(3, tokens.length); length > 0; length--) {
    const first = tokens.slice(0, length);
    readings.push(...beforeNoun(tokens.slice(0, -length), tokens.slice(-length), hasArticle, isPlace));
    for (const noun of isCapitalised(first) && !isLiteral(tokens.slice(length)) ? [] : nounsOf(first)) {
      readings.push(...afterNoun(tokens.slice(length), noun, isPlace));
    }
  }
  // "The kebab menu" is the button that opens one.
  if (ICON_MENU.test(textOf(tokens))) readings.push({ name: textOf(tokens.slice(0, -1)), kind: 'icon', noun: 'icon' });
  if (readings.length === 0) readings.push(...quotedAmongAdjectives(tokens));
  if (readings.length === 0) readings.push(...adjectivesFirst(tokens, isPlace));
  return isPlace ? [...readings, ...withoutCommonNoun(tokens)] : readings;
}

/** "Save button", "blue 'Save' button", or the noun alone. */
function beforeNoun(words: Token[], last: Token[], hasArticle: boolean, isPlace: boolean): Reading[] {
  const isLiteralName = words.some((token) => token.quoted || token.variable);
  return nounsOf(last).flatMap((noun) => {
    const isPlain = PLAIN_NOUN.test(noun.noun ?? '');
    const isSurelyNoun =
      words.length > 0 &&
      (isPlace || (isPlain && (hasArticle || !ACTS_ON_NOUN.test(textOf(words)))) || noun.noun === 'button');
    if (isCapitalised(last) && !isLiteralName && !isSurelyNoun) return [];
    const isPlural = !textOf(last)
      .toLowerCase()
      .endsWith(noun.noun ?? '');
    if (!(hasArticle || isPlace || isLiteralName || isPlain || (isPlural && words.length === 0))) return [];
    const names = words.length === 0 ? [{}] : [...asName(words), ...quotedAmongAdjectives(words)];
    const manner =
      words.length === 0 || isLiteralName
        ? {}
        : hasArticle
          ? { described: true }
          : { onlyKind: noun.kind !== 'button' };
    // "The dialog title" is the title in the dialog.
    const parts =
      hasArticle && !isCapitalised(words)
        ? nounsOf(words).filter(({ kind }) => /^(dialog|form|table|footer|sidebar)$/.test(kind ?? ''))
        : [];
    return [
      ...names.map((name) => ({ ...name, ...noun, ...manner })),
      ...parts.map((part): Reading => ({ ...noun, scope: { ...part, relation: 'in' } })),
    ];
  });
}

/** "button labelled Save", "row 3", "link 'Help'". */
function afterNoun(rest: Token[], noun: Reading, isPlace: boolean): Reading[] {
  const readings = matches(`(${NAMING}) [the] {name}`, rest)
    .flatMap(({ name = [], column }) =>
      [...asName(name), ...withoutCommonNoun(name)].map((reading) =>
        column ? { ...reading, column: textOf(column.filter(({ word }) => word !== 'the')) } : reading,
      ),
    )
    .map((name) => ({ ...name, ...noun }));
  const purpose = /^(button|link|option)$/.test(noun.kind ?? '') ? after('to', rest) : undefined;
  if (purpose && verbOf(purpose[0]))
    readings.push(...asName(purpose.filter(({ word }) => !ARTICLES.has(word))).map((name) => ({ ...name, ...noun })));
  const [, number] = /^(?:number )?(\d+)$/.exec(rest.map((token) => token.word).join(' ')) ?? [];
  if (number) readings.push({ ...noun, ordinal: Number(number) });
  else if (isLiteral(rest) || (isPlace && readings.length === 0) || /^\p{Lu}/u.test(textOf(rest))) {
    readings.push(...asName(rest).map((name) => ({ ...name, ...noun })));
  }
  // A row or an item "with id 7" has that in a column.
  const selectors = /^(row|item)$/.test(noun.kind ?? '') ? [] : byMarkup(rest);
  return selectors.length > 0 ? selectors : readings;
}

/** "blue button labelled 'Save'", "navigation bar link 'Help'". */
function adjectivesFirst(tokens: Token[], isPlace: boolean): Reading[] {
  const [adjective] = tokens;
  if (!adjective || !isCommonNoun(adjective) || adjective.word === 'other') return [];
  return nounReadings(tokens.slice(1), true, isPlace)
    .filter(({ kind, literal, qualifiers }) => kind && literal && !qualifiers)
    .map((reading) => ({ ...reading, qualifiers: [adjective.word] }));
}
