// A field and its value, in either order.

import { type Meaning, toggle } from '../meanings.ts';
import { describesValue } from '../prose.ts';
import type { Match, Rule } from '../rule.ts';
import { hasKind, named, within } from '../target.ts';
import type { Action } from '../types.ts';
import { fieldOf, fill, fillEitherWay, fillNamedByWords, fillUnnamed, VALUE_INTO_FIELD } from './field-values.ts';
import { TYPE } from './words.ts';

const TEXT = '[the|all [the]|any] [existing|current] (text|contents|content|value)';
const IN_PLACE = '[(in|into|on|inside|within|under) {place}]';
const PAIR = '{target} [:|as|=] {value}';
const SET = '(set|change|update|edit|adjust|modify)';

export const TYPING: Rule<Meaning>[] = [
  {
    pattern: '(clear|empty) {target}',
    means: (m) =>
      /\b(check ?box|tick ?box)\b/i.test(m.text('target')) &&
      hasKind(m.target(), /^checkbox$/) &&
      toggle(m.target(), false),
  },
  {
    pattern: `(clear|empty|erase|wipe|blank) [out] [${TEXT} (in|of|from)] {target}|(delete|remove) (${TEXT}|everything) (in|of|from) {target}|(leave|keep) {target} [as] (empty|blank)`,
    means: (m) =>
      (!m.said('everything') || hasKind(m.target(), /^field$/) || /^(clear|empty|erase|wipe)$/.test(m.firstWord)) && {
        type: 'fill',
        target: m.target(),
        value: '',
      },
  },
  { pattern: '(append {value} to|add {value} (to|at) the end of) {target}', means: (m) => fill(m, true) },
  {
    pattern: `(fill [in|out]|complete) [the] form (with [:]|:|with {about} :) ${PAIR}|(fill [in|out]|complete) {place} with [:] ${PAIR}|${TYPE} the following [details|values|data|information] : ${PAIR}`,
    means: (m) => {
      const isForm = !m.has('place') || /^the .+ form$/i.test(m.text('place'));
      const isAbout = m.tokens('about').every(({ text }) => /^\p{Ll}+$/u.test(text));
      return isForm && isAbout && fillNamedByWords(m);
    },
  },
  {
    pattern: `(fill [in|out|up]|populate|complete|replace [${TEXT} (in|of)]|overwrite|answer|update) {target} [in|out] with [:] {value} ${IN_PLACE}`,
    means: (m) => fill(m),
  },
  {
    pattern: `${SET} the radio [button|buttons] to {value}`,
    means: (m) => m.isLiteral('value') && { type: 'choose', target: named(m.text('value'), 'radio') },
  },
  {
    pattern: `${SET} {target} from {old} (to|until) {value}`,
    // Between two dates, the words name a range, and not an old and a new value.
    means: (m) =>
      m.said('set', 0) &&
      [m.text('old'), m.text('value')].every(isDate) &&
      set(m, `${m.text('old')} to ${m.text('value')}`),
  },
  {
    pattern: `${SET} [[the] (value|text|selection) (of|in)] {target} [from {old}] (back to|to|as|=) [:] {value} ${IN_PLACE}|answer {value} (to|for) {target}`,
    means: (m) => set(m),
  },
  {
    pattern: 'set {value} (in|into|for) {target}|set {target} (:|with) {value}',
    means: (m) => m.isLiteral('value') && set(m),
  },
  { pattern: `${TYPE} {target} as [:] {value} ${IN_PLACE}`, means: fillEitherWay },
  {
    pattern: `${TYPE} (in|into) {target} [:|,|with] [the (text|value)] {value}`,
    means: (m) =>
      m.isLiteral('value') &&
      !/ (in|into|to|as|for|on|with|text|value|named|called|labell?ed)$|[:,]$/.test(m.text('target')) &&
      (m.said('into', 1) || hasKind(m.target(), /^field$/)) && {
        type: 'fill',
        target: m.target(),
        value: m.text('value'),
      },
  },
  {
    pattern: `${TYPE} with [the] [data|text|value] {value} (in|into|to) {target}`,
    means: (m) => m.isLiteral('value') && fill(m),
  },
  { pattern: VALUE_INTO_FIELD, means: (m) => fill(m) },
  {
    pattern: `${TYPE} {target} (:|=|as|with|-) {value}`,
    means: (m) => (!m.said('-') || m.isLiteral('value')) && fill(m),
  },
  { pattern: 'use {value} (as|for) {target}|give {value} as {target}', means: (m) => m.isLiteral('value') && fill(m) },
  { pattern: `${TYPE} {target} {value} [field|textbox|input]`, means: fillNamedByWords },
  {
    pattern: `${TYPE} [the|a] {value} {target}`,
    means: (m) => m.isLiteral('value') && !m.said('type', 0) && fillNamedByWords(m),
  },
  { pattern: `${TYPE} {value}`, means: fillUnnamed },
];

function isDate(text: string): boolean {
  return /^(\d+[-/.]\d+[-/.]\d+|\d\d? \p{L}+ \d{4}|\p{L}+ \d\d?,? \d{4})$/u.test(text);
}

/** The field may turn out to be a list, a group of radio buttons or a switch. */
export function set(m: Match, value = m.value()): Action[] | undefined {
  const target = fieldOf(m);
  if (!target || value === undefined || (!m.isLiteral('value') && describesValue(value, m.text('target'))))
    return undefined;
  const isSwitch = /^(on|off|true|false|yes|no|checked|unchecked|enabled|disabled)$/i.test(value);
  const option = within(named(value), m.tokens('target'));
  return [
    { type: 'fill', target, value, commits: true },
    { type: 'choose', target: m.has('place') ? within(option, m.tokens('place')) : option },
    ...(isSwitch ? [toggle(target, /^(on|true|yes|checked|enabled)$/i.test(value))] : []),
  ];
}
