// Which words of a typing clause are the field, and which the value.

import { after, before, matches } from '../pattern.ts';
import { describesValue } from '../prose.ts';
import type { Match } from '../rule.ts';
import { hasKind, targetOf, within } from '../target.ts';
import { isLiteral, type Token, textOf } from '../tokens.ts';
import type { Action, Option, Reading, Target } from '../types.ts';
import { INTO, TYPE } from './words.ts';

export const VALUE_INTO_FIELD = `${TYPE} {value} ${INTO} {target}`;

/** These say what the value is like, and are no part of the field's name. */
const QUALITY =
  '[a|an|the|some|my|your|his|her|their] (valid|invalid|correct|incorrect|wrong|registered|unregistered|unique)|a|an';
/** Words that many labels end with, and few values. */
const FIELD_WORD =
  /(^| )(\w*name|e-?mail|password|address|phone|number|title|description|date|code|id|city|country|amount|price|quantity|comment|message|subject|field|box|input)$/i;

/** The field of a clause that gives the value too. Undefined if a trailing place may be a part of the value. */
export function fieldOf(m: Match): Target | undefined {
  const written = m.target();
  const plain = after(QUALITY, m.tokens('target')) ?? before('text|term|keyword|string', m.tokens('target'));
  const target = {
    ...written,
    readings: [...written.readings, ...(plain ? targetOf(plain).readings : []), ...impliedFields(m)],
  };
  if (!m.has('place')) return target;
  if (!m.tokens('value').at(-1)?.quoted) return undefined;
  const place = m.target('place');
  // "Replace 'a' with 'b' in Note" changes only a part of the text.
  if (m.said('replace', 0) && m.tokens('target').some(({ quoted }) => quoted)) return undefined;
  // In "the name as 'Mug' in the Title field", the last words are the field itself.
  if (!hasKind(place, /^field$/) || hasKind(written, /^field$/)) return within(target, m.tokens('place'));
  return place.readings.some(({ kind, name }) => kind === 'field' && name === undefined) ? target : place;
}

function impliedFields(m: Match): Reading[] {
  // "The message body" seldom has a label, and is its form's one field of several lines.
  if (/^the (message|e-?mail|post|comment) body$/.test(m.text('target'))) return [{ kind: 'field', noun: 'text area' }];
  // A dialog that renames something asks for its "New name".
  const [, name] = /^the ((?:\p{Ll}+ )?(?:name|title))$/u.exec(m.text('target')) ?? [];
  return name && m.said('replace', 0) ? [{ name: `new ${name}` }] : [];
}

export function fill(m: Match, append?: boolean): Option[] | undefined {
  const [value, target, words] = [afterFieldNoun(m) ?? m.value(), fieldOf(m), m.tokens('value')];
  // "Enter a valid address" describes a value. Typing those words would be a guess.
  const isDescription = words.every(({ word }) => word) && describesValue(value ?? '', m.text('target'));
  const isCutShort = /^(and|,)$/.test(words.at(-1)?.word ?? '') || (words[0]?.word === ':' && words.length > 1);
  if (value === undefined || !target || isDescription || isCutShort || isCutAtIn(m)) return undefined;
  // In "my email 'x' in the sign-up form", the words before the value name the field.
  const noun = words.at(-1)?.quoted ? words.slice(0, -1) : [];
  const isInPlace = FIELD_WORD.test(textOf(noun)) && !hasKind(target, /^field$/) && target.phrase.startsWith('the ');
  const inPlace = isInPlace ? within(targetOf(noun), m.tokens('target')).readings : [];
  // "Type how to pay into Search" can also be cut at "to".
  const isUnlikely = m.tokens('target').some(({ raw }, at) => raw === 'into' && at > 0);
  const field = { ...target, readings: [...target.readings, ...inPlace] };
  return [{ type: 'fill', target: field, value, append, ...(isUnlikely && { isVerbatim: true }) }];
}

/** "Type in" is the verb, but "Type In Progress into Status" has the value "In Progress". */
function isCutAtIn(m: Match): boolean {
  const [verb, particle, next] = m.rest(0).tokens('rest');
  if (particle?.word !== 'in') return false;
  const isOfValue =
    particle.text === 'In' && /^\p{Lu}/u.test(next?.raw ?? '') && /^(type|enter)$/.test(verb?.word ?? '');
  return (m.tokens('value')[0] === particle) !== isOfValue;
}

/** In "Enter the code 1234 in the Code field", the words before the value only say what it is. */
function afterFieldNoun(m: Match): string | undefined {
  const [, number] = /^(?:the(?: value(?: of)?)?|a value of) (-?\d[\d.,]*)$/.exec(m.text('value')) ?? [];
  if (number && !m.isLiteral('value')) return number;
  const [{ quoted = [] } = {}] = matches(
    'the {quoted} (keyword|text|value|word|string)|(an|a|the) (invalid|valid|existing) {noun} {quoted}',
    m.tokens('value'),
  ).filter(
    (slots) =>
      isLiteral(slots.quoted ?? []) &&
      (slots.noun ?? []).every(
        ({ word }) =>
          /^\p{L}{3,}$/u.test(word) && !/^(and|not|but|for|than|with|without|like|from|into|except)$/.test(word),
      ),
  );
  if (quoted[0]?.quoted) return textOf(quoted);
  const [, noun = '', value] =
    /^(?:the|my|your|an?) ((?:\p{Ll}[\p{Ll}-]* ){1,3})(\S*[\d@]\S*|\p{Lu}\S*)$/u.exec(m.text('value')) ?? [];
  const isSaidTwice =
    value?.includes('@') ||
    noun
      .trim()
      .split(' ')
      .some((word) => m.tokens('target').some((token) => token.word === word));
  const isUnquoted = m.tokens('value').every(({ word }) => word);
  return isUnquoted && !m.said('type', 0) && !m.said('write', 0) && isSaidTwice && FIELD_WORD.test(noun.trim())
    ? value
    : undefined;
}

/** "Enter Name as 'Mug'" or "Enter Ada as 'Nickname'". Where the words do not settle it, the page does. */
export function fillEitherWay(m: Match): Action[] | undefined {
  const words = m.tokens('target');
  const [isField, isValueField] = [FIELD_WORD.test(m.text('target')), FIELD_WORD.test(m.text('value'))];
  const hasArticle = /^(the|my|your|his|her|their)$/.test(words[0]?.word ?? '');
  const isValue = m.isLiteral('value') || (isField && !/^(the|my|your)$/.test(m.tokens('value')[0]?.word ?? ''));
  const mayBeLabel = words.every(({ raw, word }) => !/\$\{|@|\p{L}\d|^.?\d/u.test(raw) && word !== 'into');
  if (!isValue || !mayBeLabel || (isValueField && !isField && !hasArticle)) return undefined;
  const fieldFirst = fill(m);
  if (!fieldFirst || hasArticle || m.has('place') || m.tokens('value')[0]?.variable) return fieldFirst;
  const valueFirst = m
    .rest(0)
    .split('rest', VALUE_INTO_FIELD)
    .flatMap((split) => fill(split) ?? []);
  const isLikelier = isField ? !isValueField || !m.isLiteral('target') : !m.isLiteral('target');
  return isLikelier ? [...fieldFirst, ...valueFirst] : [...valueFirst, ...fieldFirst];
}

/** "Enter the email ${email}", "Enter username 'ada'". */
export function fillNamedByWords(m: Match): Action | undefined {
  const words = m.tokens('target');
  const isWord = ({ word }: Token): boolean =>
    /^[\p{L}'-]+$/u.test(word) && !/^(and|in|text|out|again|twice|as|but|or|not|without)$/.test(word);
  const isSearchText = words.at(-2)?.word === 'search';
  const isPlain = words.length <= 4 && (isSearchText ? words.slice(0, -1) : words).every(isWord);
  const isValue =
    m.isLiteral('value') ||
    (!m.said('type', 0) && /^\S*[\d@]\S*$/.test(m.text('value')) && !/^(an?|some)$/.test(words[0]?.word ?? ''));
  const target = fieldOf(m);
  if (!target || !isPlain || !isValue || /^(the|my|your)$/i.test(m.text('target'))) return undefined;
  return { type: 'fill', target, value: m.text('value') };
}

/** "Enter ${email}" finds its field by the variable's name. "Type 'hello'" goes where the focus is. */
export function fillUnnamed(m: Match): Action | undefined {
  const variable = m.tokens('value').at(-1)?.variable;
  const value = m.value();
  const isNumber = m.said('enter', 0) && /^-?\d[\d.,]*$/.test(value ?? '');
  if (value === undefined || !(m.said('type', 0) || variable || isNumber || m.tokens('value').at(-1)?.quoted))
    return undefined;
  if (!variable)
    return m.said('and') || (!m.isLiteral('value') && describesValue(value.split(/ (?:into|in) /)[0] ?? '', value))
      ? undefined
      : { type: 'type', value };
  if (m.tokens('value').length > 2) return undefined;
  const words = variable
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[\s_.-]+/);
  // ADMIN_PASSWORD is for a field called "admin password", or else "password".
  const readings = words.map((_, skipped) => ({ name: words.slice(skipped).join(' '), described: true }));
  return { type: 'fill', target: { phrase: `a field for \${${variable}}`, readings }, value };
}
