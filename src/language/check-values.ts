// Statements about a value: a field's, a label's or a cell's.
import type { Predication } from './check-clause.ts';
import { inNamedMessage } from './check-presence.ts';
import { withoutPossessive } from './check-readings.ts';
import { controlOf, namesKind } from './check-states.ts';
import { allOf, denial, hasLiteral, type Reader, read, SHOWN, textTestOf } from './check-words.ts';
import { fits } from './pattern.ts';
import { checkTarget, checkValue, messageOf } from './subject.ts';
import { isLiteral, splitList, type Token, textOf } from './tokens.ts';
import type { Check, Comparison } from './types.ts';

const FILLED = '(filled [in]|pre-filled|prefilled|populated|pre-populated|prepopulated) with';
const ENTERED = '(selected|chosen|typed|entered|filled [in]) [by default] (in|from|into|on|for|as)';

export const fieldValue: Reader = (clause) => {
  const { subject, verb, word, rest } = clause;
  const holds = (field: Token[], value: Token[], isAmong?: boolean): Check | undefined => {
    const equals = field.length > 0 ? checkValue(value, true) : undefined;
    return equals === undefined
      ? undefined
      : {
          kind: 'field_value',
          target: controlOf(field),
          equals,
          whole: true,
          ...(isAmong && { isAmong }),
          ...denial(clause),
        };
  };
  if (verb === 'be' && subject.length > 0 && fits('[left] (empty|blank|cleared)', rest))
    return { kind: 'field_value', target: checkTarget(subject), equals: '', ...denial(clause) };
  const isFilled =
    verb === 'be'
      ? fits('filled [in|out]|populated|pre-filled|prefilled', rest)
      : /^(have|contain)$/.test(verb) && fits('(a value|[some] data|some text) [present]', rest);
  if (isFilled && namesKind(subject, /^field$/))
    return { kind: 'field_value', target: checkTarget(subject), equals: '', ...denial({ isDenied: !clause.isDenied }) };
  if (/^(have|show|contain)$/.test(verb))
    return read('[the|a] value [of] {value}|{value} selected', rest, (m) =>
      holds(subject, m.tokens('value'), m.said('selected')),
    );
  if (/^default/.test(word)) return read('to {value}', rest, (m) => holds(subject, m.tokens('value')));
  if (verb !== 'be' && verb !== 'equal') return undefined;
  return (
    read(`((set|reset) to|${FILLED}) {value}|at {number}`, rest, (m) =>
      m.has('value')
        ? holds(subject, m.tokens('value'))
        : /^-?\d[\d.]*%?$/.test(m.text('number')) && holds(subject, m.tokens('number')),
    ) ??
    read('[the] (value|selected (option|value|item)) (of|in) {field}', subject, (m) =>
      holds(m.tokens('field'), rest),
    ) ??
    read('{field} value', subject, (m) => {
      const field = withoutPossessive(m.tokens('field'));
      return namesKind(field, /^(field|list)$/) && holds(field, rest);
    }) ??
    read(`${ENTERED} {field}`, rest, (m) => holds(m.tokens('field'), withoutNoun(subject), true))
  );
};

/** "The 'Basic' plan" is the value Basic. */
function withoutNoun(tokens: Token[]): Token[] {
  const quoted = tokens.filter((token) => token.quoted);
  return quoted.length === 1 && tokens.length <= 3 && /^the$/.test(tokens[0]?.word ?? '') ? quoted : tokens;
}

export const option: Reader = (clause) => {
  const { subject, verb, rest } = clause;
  const offers = (list: Token[], names: Token[]): Check | undefined =>
    allOf(
      splitList(names).map((item) => {
        const name = checkValue(item);
        return !!name && list.length > 0 && { kind: 'option', target: controlOf(list), name, ...denial(clause) };
      }),
    );
  // A menu's options are on the page, and found as any other element.
  const isList =
    !namesKind(subject) || (namesKind(subject, /^(list|field)$/) && !/(?<!drop-?down )menu$/i.test(textOf(subject)));
  if (/^(have|contain|show)$/.test(verb) && isList)
    return read('[the|an|a] [following] (option|options) {names}|(the|an|a) {names} option', rest, (m) =>
      offers(subject, m.tokens('names')),
    );
  return (
    verb === 'be' &&
    read('(an option|offered|available|listed) (in|of) {list}', rest, (m) => {
      const isDropdown = /drop-? ?down|select|combo/i.test(textOf(m.tokens('list').filter(({ quoted }) => !quoted)));
      return hasLiteral(subject) && (isDropdown || m.said('option')) && offers(m.tokens('list'), subject);
    })
  );
};

export const placeholder: Reader = (clause) => {
  const shows = (field: Token[], own: Predication): Check | undefined => {
    const test = field.length > 0 && textTestOf(own);
    return test ? { kind: 'placeholder', target: controlOf(field), ...test, ...denial(clause) } : undefined;
  };
  return (
    read('[the] placeholder [text] (of|in|for) {field}|{field} placeholder [text]', clause.subject, (m) =>
      shows(withoutPossessive(m.tokens('field')), clause),
    ) ??
    read(
      '[the|a] placeholder [text] [of] {value}',
      clause.rest,
      (m) =>
        /^(have|show)$/.test(clause.verb) && shows(clause.subject, { ...clause, verb: 'be', rest: m.tokens('value') }),
    )
  );
};

const COMPARISONS: [Comparison, string][] = [
  ['at least', 'at least|(greater|more|higher) than or equal to|no (less|lower) than|>='],
  ['at most', 'at most|(less|lower) than or equal to|no (more|greater|higher) than|<='],
  ['more than', '(more|greater|higher|larger|bigger) than|above|over|>'],
  ['less than', '(less|lower|smaller|fewer) than|below|under|<'],
];

export const comparison: Reader = (clause) => {
  const compared = (is: Comparison, tokens: Token[]): Check | false =>
    tokens.length <= 2 &&
    /^(\$\{.*|[^\p{L}]*\d[^\p{L}]*([A-Z]{3})?)$/u.test(textOf(tokens)) && {
      kind: 'number',
      target: checkTarget(clause.subject),
      is,
      than: textOf(tokens),
      ...denial(clause),
    };
  if (clause.verb !== 'be' || clause.subject.length === 0) return undefined;
  for (const [is, words] of COMPARISONS) {
    const check = read(`(${words}) {number}`, clause.rest, (m) => compared(is, m.tokens('number')));
    if (check) return check;
  }
  return read(
    'between {least} and {most}',
    clause.rest,
    (m) => !clause.isDenied && allOf([compared('at least', m.tokens('least')), compared('at most', m.tokens('most'))]),
  );
};

/** "The total is 5", "The heading starts with 'Order'", "The error is 'Too short'". */
export const wholeValue: Reader = (clause) => {
  const { subject, verb, word, rest } = clause;
  // "The status appears as 'Paid'".
  if (/^(appear|show)$/.test(verb) && rest[0]?.word === 'as' && isLiteral(rest.slice(1)))
    return wholeValue({ ...clause, verb: 'be', rest: rest.slice(1) });
  const isAboutValue = /^(be|equal|match|start|end)$/.test(verb) || /^(change|update)/.test(word);
  const shownAs = fits(`(${SHOWN} as|(changed|updated|renamed) to) {value}`, clause.rest)
    ? clause.rest.slice(2)
    : clause.rest;
  const test = isAboutValue && subject.length > 0 && textTestOf({ ...clause, rest: shownAs });
  // "I am Ada" and "There is Tea" give no value.
  if (!test || fits('i|we|you|there|it|this|that', subject)) return undefined;
  const message = messageOf(subject);
  if (message && !message.place && clause.isDenied) return undefined;
  const place = message ? message.place : subject;
  return {
    kind: 'visible_text',
    target: place && checkTarget(place),
    ...test,
    whole: true,
    ...(message ? { isMessage: true } : !clause.isDenied && inNamedMessage(subject)),
    ...denial(clause),
  };
};
