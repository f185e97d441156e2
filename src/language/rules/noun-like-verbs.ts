// Verbs that a control's own name often starts with. A control of just that name is tried first.

import { described, type Meaning, ownWords, toggle } from '../meanings.ts';
import type { Match, Rule } from '../rule.ts';
import { hasKind, named, within } from '../target.ts';
import type { Option, Reading, Target } from '../types.ts';
import { fill } from './field-values.ts';
import { pageOf } from './pointer.ts';
import { set } from './typing.ts';

/** The words may also be a goal, so a model gets them if the page has no such element. */
const provisional = (target: Target): Target => ({ ...target, isProvisional: true });

function orOwnWords(m: Match, ...options: Option[]): Option[] {
  const isPlain = m
    .rest(0)
    .tokens('rest')
    .every(({ word }) => word);
  return isPlain ? [{ ...ownWords(m), isVerbatim: true }, ...options] : options;
}

/** A quotation or a kind shows that the words name an element. "Find a hotel" is a goal. */
function isConcrete(m: Match): boolean {
  const isElement = ({ literal, kind, name }: Reading): boolean =>
    Boolean(literal) || (kind !== undefined && kind !== 'item' && !/^\p{Ll}+est\b/u.test(name ?? ''));
  return !/^(an?|any|some|all) /.test(m.text('target')) && m.target().readings.some(isElement);
}

/** These label what a page shows. */
const NOT_A_FIELD =
  /\b(expected|actual|observed|page|result|output|note|error|warning|message|status|state|total|url|title|heading|shows?|verify|check|see)\b/i;

export const NOUN_LIKE_VERBS: Rule<Meaning>[] = [
  {
    pattern:
      'save [it|[the|my|your|all] {thing}]|(apply|publish|send|post|submit) (it|changes|(the|my|your) {thing})|submit {thing}',
    means: byVerb,
  },
  { pattern: 'place (the|my|an|your) order', means: (m) => buttonFor(m, { name: 'place order' }) },
  {
    pattern: '((log|sign) (out|off)|logout) [(of|from) the (app|application|site|website)]',
    means: (m) => buttonFor(m, { name: m.said('sign') ? 'sign out' : 'log out' }),
  },
  {
    pattern: '(proceed|continue) to [the] checkout',
    means: (m) => buttonFor(m, { name: `${m.firstWord} to checkout` }, { name: 'checkout' }),
  },
  {
    pattern: '(locate|find|look for) {target}',
    means: (m) => isConcrete(m) && orOwnWords(m, { type: 'reveal', target: provisional(m.target()) }),
  },
  {
    pattern: '(access|view|(proceed|continue|move) to) [the] {target} (page|screen)',
    means: (m) => orOwnWords(m, { type: 'visit', target: provisional(pageOf(m)) }),
  },
  {
    pattern: '(view|access) {target}',
    means: (m) => m.tokens('target').some(({ quoted }) => quoted) && { type: 'click', target: provisional(m.target()) },
  },
  {
    pattern: '(continue|proceed|advance|move [on]) to the next step',
    means: (m) => {
      const readings = ['next step', 'next', 'continue'].map((name) => ({ name }));
      return orOwnWords(m, { type: 'click', target: provisional({ phrase: 'next step', readings }) });
    },
  },
  {
    pattern: '(sort|order) [[the] (table|list|results|rows|grid)] by [the] {column} [column]',
    means: (m) => {
      const name = m.value('column');
      // Which way a click sorts is up to the page, so a direction cannot be promised.
      if (!name || (!m.isLiteral('column') && /[,(]|\b(asc|desc|in|from|first|and|column)/i.test(name)))
        return undefined;
      const header: Target = {
        phrase: `the column header '${name}'`,
        readings: [{ name, scope: { relation: 'in', kind: 'row', noun: 'header row' } }],
      };
      return orOwnWords(
        m,
        { type: 'click', target: provisional(header), isLikeliest: true },
        { type: 'select', target: described('sort', 'list'), values: [name] },
      );
    },
  },
  {
    pattern: 'use {target}',
    means: (m) => /^the .+ (button|link|icon)$/.test(m.text('target')) && { type: 'click', target: m.target() },
  },
  {
    pattern: 'edit {target}',
    means: (m) =>
      /^the .+ field$/.test(m.text('target')) && { type: 'focus', target: provisional(m.target()), by: 'click' },
  },
  {
    pattern: 'edit {thing} [(in|from) {place}]',
    means: (m) => {
      const thing = m.rest(1).tokens('rest');
      const isNamed =
        m.target('thing').readings.some(({ literal, scope }) => literal && !scope) &&
        !hasKind(m.target('thing'), /^field$/);
      return isNamed && { type: 'click', target: provisional(within(named('Edit'), thing, 'near')) };
    },
  },
  {
    // A line of a form, as test plans list them: "Email: ada@example.com".
    pattern: '{target} : {value}',
    means: (m) => {
      const isLabel = /^\p{Lu}\p{L}*( \p{L}+){0,2}$/u.test(m.text('target')) && !NOT_A_FIELD.test(m.text('target'));
      // A label in bold shows where the value starts, and capitals show that it is no description.
      const isPlainName =
        m.tokens('target')[0]?.isMarked && m.tokens('value').every(({ raw }) => /^[\p{Lu}\d][\p{L}\d.-]*$/u.test(raw));
      const isValue = m.isLiteral('value') || /^\S+@\S+$/.test(m.text('value')) || Boolean(isPlainName);
      return isLabel && isValue && orOwnWordsIf(m, set(m));
    },
  },
  { pattern: 'switch {target} to {value}', means: (m) => !m.said('back', 1) && orOwnWordsIf(m, set(m)) },
  {
    pattern: 'add {value} (in|into) {target}|send {value} to {target}',
    means: (m) => m.tokens('value').at(-1)?.quoted && hasKind(m.target(), /^field$/) && fill(m),
  },
  {
    pattern: '(mark|deactivate) {target}',
    means: (m) =>
      /\b(check ?box|switch|toggle)\b/.test(m.text('target')) && !m.said('as') && toggle(m.target(), m.said('mark', 0)),
  },
];

function orOwnWordsIf(m: Match, options: Option[] | undefined): Option[] | undefined {
  return (
    options &&
    orOwnWords(
      m,
      ...options.map((option) => ('target' in option ? { ...option, target: provisional(option.target) } : option)),
    )
  );
}

/** A button that says just what the clause does, or else one of these. */
function buttonFor(m: Match, ...readings: Reading[]): Meaning {
  const { target } = ownWords(m);
  return { type: 'visit', target: provisional({ ...target, readings: [...target.readings, ...readings] }) };
}

/** "Save the invoice" is the button Save, on a page that is about an invoice. */
function byVerb(m: Match): Meaning | undefined {
  const [verb, words] = [m.firstWord, m.tokens('thing')];
  if (words.length > 1 || !words.every(({ word }) => /^\p{L}+$/u.test(word))) return undefined;
  const thing = m.text('thing').toLowerCase();
  const isAnything = /^(|it|changes?|edits|form|page)$/.test(thing);
  if (!isAnything && verb !== 'submit' && m.rest(1).tokens('rest').length === 1) return undefined;
  const buttons = [verb, `${verb} changes`].map(
    (name): Reading => ({ name, kind: 'button', ...(!isAnything && { qualifiers: [thing] }) }),
  );
  return buttonFor(m, ...(thing ? [{ name: `${verb} ${thing}` }] : []), ...buttons);
}
