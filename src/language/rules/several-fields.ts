// One clause for several fields, and the field that repeats another.

import { type Meaning, unlessNamed } from '../meanings.ts';
import type { Match, Rule } from '../rule.ts';
import { targetOf } from '../target.ts';
import { isLiteral, splitList, type Token, textOf } from '../tokens.ts';
import type { Action, Target } from '../types.ts';
import { fill } from './field-values.ts';
import { TYPE } from './words.ts';

const AGAIN = '(retype|re-type|re-enter|reenter)';

export const SEVERAL_FIELDS: Rule<Meaning>[] = [
  { pattern: 'leave [both] {fields} (empty|blank)', means: (m) => fillEach(m, ['']) },
  {
    pattern: `${TYPE} {values} (into|in) {fields} [[,] respectively]|fill [in|out] {fields} with {values} [[,] respectively]`,
    means: (m) => {
      const values = splitList(m.tokens('values'));
      return values.every(isLiteral) && fillEach(m, values.map(textOf));
    },
  },
  { pattern: `${AGAIN} {value} (into|in) {target}`, means: (m) => fill(m) },
  {
    pattern: `(${AGAIN}|confirm|repeat) [the|my|your] {field} [with|as|:] {value}`,
    means: (m) => {
      const name = m.text('field').toLowerCase();
      if (!m.isLiteral('value') || !/^(new )?(password|e-?mail( address)?|pin)$/.test(name)) return undefined;
      const names = [
        ...['confirm', 'repeat', 'retype', 're-enter'].map((verb) => `${verb} ${name}`),
        `${name} confirmation`,
        `${name} again`,
      ];
      const target = { phrase: `the field that repeats the ${name}`, readings: names.map((one) => ({ name: one })) };
      return { type: 'fill', target, value: m.text('value') };
    },
  },
];

/** One value for all the fields, or one for each. "Name and Surname" may yet be one field. */
function fillEach(m: Match, values: string[]): Meaning | undefined {
  const fields = splitList(m.tokens('fields'));
  const isPlural = m.tokens('fields').at(-1)?.word === 'fields';
  const isName = (field: Token[]): boolean =>
    (isPlural || /^(the )?\P{Ll}/u.test(field.map(({ raw }) => raw).join(' '))) &&
    !field.some(({ word }) => /^(in|into|on|for|respectively)$/.test(word));
  const isEven = values.length === 1 || values.length === fields.length;
  if (fields.length < 2 || !isEven || !fields.every(isName)) return undefined;
  const into = (target: Target, at: number): Action[] =>
    target.readings.length > 0 ? [{ type: 'fill', target, value: values[at] ?? values[0] ?? '' }] : [];
  return unlessNamed(
    values.length === 1 ? into(m.target('fields'), 0) : [],
    fields.map((field, at) => into(targetOf(field), at)),
  );
}
