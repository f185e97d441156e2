// The name in a noun phrase, and the words that may stand beside it.

import { matches } from './pattern.ts';
import { isLiteral, type Token, textOf } from './tokens.ts';
import type { Reading, Selector } from './types.ts';
import { ARTICLES, ordinalOf, RECORD_NOUNS, RELATIONS } from './vocabulary.ts';

/** "Post" is a name. "post" and "POST" may be the everyday word. */
export function isCapitalised(tokens: Token[]): boolean {
  return /^\p{Lu}\p{Ll}/u.test(textOf(tokens));
}

/** Going by what was written, since a variable's value must not become a selector. */
export function isSelector({ quoted, raw }: Token): boolean {
  return quoted && /^.(css|xpath|testid)=./s.test(raw);
}

export function asName(tokens: Token[]): Reading[] {
  const [only] = tokens;
  if (only && isLiteral(tokens) && isSelector(only)) {
    const [engine, value = ''] = only.text.split(/=(.*)/s);
    return [selected(engine as Selector['engine'], value)];
  }
  if (isLiteral(tokens)) return [{ name: textOf(tokens), literal: true }];
  const isCutShort = tokens.at(-1)?.word === 'the';
  return tokens.length === 0 || isCutShort || tokens.some((token) => token.quoted) ? [] : [{ name: textOf(tokens) }];
}

function selected(engine: Selector['engine'], value: string): Reading {
  return { name: `${engine}=${value}`, literal: true, selector: { engine, value } };
}

/** "with the id 'pay'", "with test id 'pay'", "with the selector '.pay'". */
export function byMarkup(tokens: Token[]): Reading[] {
  const pattern = '(with|having|by|using) [the|an|a] {attribute} [of|=] {value}';
  return matches(pattern, tokens).flatMap(({ attribute = [], value = [] }) => {
    const [only] = value;
    if (!only?.quoted || value.length > 1 || only.raw.includes('${')) return [];
    const words = textOf(attribute).toLowerCase();
    if (words === 'id') return [selected('css', `[id=${JSON.stringify(only.text)}]`)];
    if (words === 'class') return [selected('css', `[class~=${JSON.stringify(only.text)}]`)];
    if (/^(data-)?test[ -]?id$/.test(words)) return [selected('testid', only.text)];
    return /^(css|(css )?selector|xpath)$/.test(words) ? [selected(words === 'xpath' ? words : 'css', only.text)] : [];
  });
}

/** After the noun "element", a quotation such as '#pay' or '//nav/a' is a selector. */
export function asElementSelector(tokens: Token[]): Reading[] {
  const [only, ...more] = tokens;
  if (!only?.quoted || more.length > 0 || only.raw.includes('${')) return [];
  if (only.text.startsWith('//')) return [selected('xpath', only.text)];
  return /^([a-z]*[#.][a-z][\w-]*|[a-z]*\[[a-z-]+=)/.test(only.text) && /^[#.[]|[#[]/.test(only.text)
    ? [selected('css', only.text)]
    : [];
}

const JOINING_WORDS = new Set(
  `${Object.values(RELATIONS)} and or not but except to with without named called labelled labeled titled`.match(
    /\w+/g,
  ),
);

/** "the blue 'Save'", "the 'Team' plan": beside a quoted name, a word or two describe it. */
export function quotedAmongAdjectives(tokens: Token[]): Reading[] {
  const quoted = tokens.filter((token) => token.quoted);
  const others = tokens.filter((token) => !token.quoted);
  const describe = (token: Token): boolean =>
    /^\p{L}+(-\p{L}+)?$/u.test(token.word) &&
    !JOINING_WORDS.has(token.word) &&
    !ordinalOf(token.word) &&
    token.word !== 'other';
  return quoted.length === 1 && others.length > 0 && others.length <= 2 && others.every(describe)
    ? qualified(quoted, others)
    : [];
}

export function isCommonNoun(token: Token | undefined): boolean {
  const { text = '', word = '' } = token ?? {};
  return /^\p{Ll}{3,}$/u.test(text) && word !== '' && !ordinalOf(word) && !JOINING_WORDS.has(word);
}

/** "invoice INV-12", "the Team plan": a lower-case word beside a proper name says what it is the name of. */
export function withoutCommonNoun(tokens: Token[]): Reading[] {
  const isProper = (name: Token[]): boolean => isLiteral(name) || /^[\p{Lu}\d#]|@/u.test(textOf(name));
  return [
    ...(isCommonNoun(tokens[0]) && isProper(tokens.slice(1)) ? qualified(tokens.slice(1), tokens.slice(0, 1)) : []),
    ...(isCommonNoun(tokens.at(-1)) && isProper(tokens.slice(0, -1))
      ? qualified(tokens.slice(0, -1), tokens.slice(-1))
      : []),
  ];
}

/** The name with the words beside it, which the page must bear out unless they only say what sort of record it is. */
export function qualified(name: Token[], words: Token[]): Reading[] {
  const qualifiers = words.map(({ word }) => word).filter((word) => !ARTICLES.has(word) && !RECORD_NOUNS.has(word));
  const nameOf = words.length === 1 ? words[0]?.word : undefined;
  return asName(name).map((reading) => ({
    ...reading,
    ...(nameOf && { nameOf }),
    ...(qualifiers.length > 0 && { qualifiers }),
  }));
}
