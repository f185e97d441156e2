// Wordings that belong to one sort of widget: sliders, ratings, tags and a table's rows.

import { anyOfKind, type Meaning, toggle } from '../meanings.ts';
import type { Match, Rule } from '../rule.ts';
import { hasKind, within } from '../target.ts';
import type { Action, Reading, Target } from '../types.ts';
import { numberOf } from '../vocabulary.ts';
import { fill } from './field-values.ts';

const STARS =
  '({count} [out of (5|five|10|ten)] (star|stars) [out of (5|five|10|ten)]|a {count} [star] rating|a rating of {count} [star|stars])';
const TAG = '[the|a] [new] (tag|tags|chip|chips|pill|label|labels)';

export const WIDGETS: Rule<Meaning>[] = [
  {
    pattern:
      '(slide|move|drag) [the (handle|thumb|knob) of] {target} [handle|thumb|knob] [up|down|left|right] to {value}',
    means: (m) => {
      const isNumber = /^-?\d[\d.]*%?$/.test(m.text('value')) || m.tokens('value')[0]?.variable !== undefined;
      const isSlider = m.said('slide', 0) || m.tokens('target').some(({ word }) => word === 'slider');
      const isCutShort = /^(handle|thumb|knob|up|down|left|right)$/.test(m.tokens('target').at(-1)?.word ?? '');
      return isNumber && isSlider && !isCutShort && fill(m);
    },
  },
  {
    pattern: '(select|check|tick|deselect|unselect|uncheck|untick) (all [the] rows|every row) [(in|of) {place}]',
    means: (m) => {
      const readings: Reading[] = [
        { name: 'all rows', kind: 'checkbox' },
        { name: 'select all', kind: 'checkbox', described: true },
        { kind: 'checkbox', scope: { relation: 'in', kind: 'row', noun: 'header row' } },
      ];
      const box = { phrase: 'the checkbox for all rows', readings };
      return toggle(m.has('place') ? within(box, m.tokens('place')) : box, !/^(de|un)/.test(m.firstWord));
    },
  },
  {
    pattern: '(check|tick|deselect|unselect|uncheck|untick) {row}',
    means: (m) =>
      isRow(m.target('row')) && [
        toggle(within(anyOfKind('checkbox'), m.tokens('row')), !/^(de|un)/.test(m.firstWord)),
        toggle(m.target('row'), !/^(de|un)/.test(m.firstWord)),
      ],
  },
  {
    pattern: 'open {menu} (of|for|in|on) {place}',
    means: (m) => {
      const [button, whole] = [menuButton(m), m.rest(1).target('rest')];
      return (
        button && {
          type: 'click',
          target: {
            ...whole,
            readings: [...button.readings, ...(hasKind(m.target('place'), /^(row|item)$/) ? [] : whole.readings)],
          },
        }
      );
    },
  },
];

export const RATINGS_AND_TAGS: Rule<Meaning>[] = [
  { pattern: `(rate|give) [it|{target}] [with|as|at] ${STARS}|give ${STARS} (to|for) {target}`, means: rate },
  { pattern: `add ${TAG} {values} [(to|in|into) {target}]|add {values} (to|in|into) {target}`, means: (m) => tags(m) },
  { pattern: `remove ${TAG} {values} [(from|in) {target}]|remove {values} from {target}`, means: (m) => tags(m, true) },
  { pattern: 'remove [the] {values} (tag|chip|pill) [(from|in) {target}]', means: (m) => tags(m, true) },
];

/** The button that opens the slot `menu` in the slot `place`, if the words give the menu no name of its own. */
export function menuButton(m: Match): Target | undefined {
  if (!/^the ((row|actions?|options|overflow|more) )?menu$/.test(m.text('menu'))) return undefined;
  const asWritten = m.target('menu');
  const usual: Reading[] = [{ name: 'more', kind: 'icon' }, { name: 'actions' }, { name: 'options' }];
  const button = { ...asWritten, readings: [...asWritten.readings.filter(({ kind }) => !kind), ...usual] };
  return within(button, m.tokens('place'), m.said('for') ? 'near' : 'in');
}

function isRow({ phrase, readings }: Target): boolean {
  const isControl = readings.some(({ kind }) => kind === 'checkbox' || kind === 'radio');
  return !isControl && /\brow\b/.test(phrase) && readings.some(({ kind }) => kind === 'row');
}

function rate(m: Match): Action | undefined {
  const [count, ...more] = m.tokens('count');
  const stars = count?.variable ? count.text : numberOf(count?.word.replace(/-star$/, '') ?? '');
  if (stars === undefined || more.length > 0 || /(^| )(it|with|as|at|of)$/.test(m.text('target'))) return undefined;
  const rating: Target = { phrase: 'the rating', readings: [{ kind: 'field', noun: 'rating' }] };
  if (!m.has('target')) return { type: 'fill', target: rating, value: String(stars) };
  // The name is the rating's own, or that of the thing that is rated.
  const readings = [...m.target().readings, ...within(rating, m.tokens('target'), 'near').readings];
  return { type: 'fill', target: { ...m.target(), readings, isProvisional: true }, value: String(stars) };
}

function tags(m: Match, deselect?: true): Action | undefined {
  const values = m.values('values');
  const words = m.tokens('values').filter(({ word }) => !/^(|and|,)$/.test(word));
  const saysTag = /^(tag|chip|pill|label)s?$/;
  const isTag = m
    .rest(1)
    .tokens('rest')
    .some((token) => saysTag.test(token.word) && !words.includes(token));
  const isName = words.every(({ text }) => /^\P{Ll}/u.test(text)) || (isTag && words.length === 1);
  // "Remove 'Mug' from the cart" is a goal.
  const isField =
    /^\P{Ll}/u.test(m.text('target')) || /\b(field|input|box|select|multiselect|dropdown)$/.test(m.text('target'));
  const isShopping = /\b(cart|basket|bag|wish ?list|favou?rites)$/i.test(m.text('target'));
  if (!values || !isName || isShopping || !(isTag || isField)) return undefined;
  const anyTags: Target = {
    phrase: 'the tags field',
    readings: [
      { name: 'tags', described: true },
      { kind: 'list', noun: 'tag input' },
    ],
  };
  const target = { ...(m.has('target') ? m.target() : anyTags), isProvisional: true };
  return { type: 'select', target, values, ...(deselect ? { deselect } : { commits: true }) };
}
