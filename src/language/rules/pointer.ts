// Clicks of every sort, and hovering.

import { type Meaning, toggle } from '../meanings.ts';
import { quotedPath } from '../paths.ts';
import { positionOf } from '../position.ts';
import type { Match, Rule } from '../rule.ts';
import { hasKind, named, within } from '../target.ts';
import type { Action, ActionOf, Option, Reading, Target } from '../types.ts';
import { CLICK, OPEN } from './words.ts';

const MODIFIERS: [words: string, ActionOf<'click'>['modifier']][] = [
  ['shift', 'Shift'],
  ['ctrl|control|cmd|command', 'ControlOrMeta'],
  ['alt|option', 'Alt'],
];
const POINTER_NOUN = '[the|your|my] (mouse|pointer|cursor|mouse pointer|mouse cursor)';

export const POINTER: Rule<Meaning>[] = [
  {
    pattern: '(double-click|double click|doubleclick|dblclick|double-tap|double tap) [on] {target}',
    means: (m) => ({ type: 'click', target: m.target(), count: 2 }),
  },
  {
    pattern:
      '((right-click|right click|rightclick|context-click|context click) [on|in]|open the context menu (of|on|for)) {target}',
    means: (m) => ({ type: 'click', target: m.target(), button: 'right' }),
  },
  ...MODIFIERS.map(([words, modifier]): Rule<Meaning> => {
    const joined = words.split('|').flatMap((word) => [`${word}-click`, `${word}+click`]);
    const key = `[down] [the] (${words}) [key] [down]`;
    return {
      pattern: `(${joined.join('|')}|(${words}) [+] click|(hold ${key} (and|,)|while holding ${key} [,]) click) [on] {target}|click [on] {target} (while holding|holding) ${key}`,
      means: (m) => !m.text('target').endsWith(' while') && { type: 'click', target: m.target(), modifier },
    };
  }),
  {
    pattern: `(hover [${POINTER_NOUN}] [over|over on|on|above]|mouse over [on]|mouseover [on]|mouse-over|mouse hover [over|on]|point (at|to)|(move|put|rest|place) ${POINTER_NOUN} (over|to|onto|on)) {target}`,
    means: (m) => ({ type: 'hover', target: m.target() }),
  },
  {
    pattern: `(click|tap) [anywhere|somewhere] ((outside [of]|out of|away from|off) {from}|outside|away|elsewhere|[on] the (backdrop|overlay background)|[on|in] (an|any|the) (empty|blank) (area|space|spot|part) [(of|on) the page])|(click|tap) (anywhere|somewhere) else`,
    means: (m) => {
      // With a capital, "Click Out of stock" and "Click Away" name a control.
      const isName = /^\p{Lu}/u.test(m.rest(1).text('rest'));
      const isInUse = !m.has('from') || /^(it|(the )?(field|input|box|menu|dropdown|list|popup))$/.test(m.text('from'));
      const isElement = isInUse || hasKind(m.target('from'), /./) || m.isLiteral('from');
      return !isName && isElement && { type: 'click-away', ...(!isInUse && { from: m.target('from') }) };
    },
  },
  { pattern: 'focus [on|in] {target}', means: (m) => !m.said('is', 1) && { type: 'focus', target: m.target() } },
  {
    pattern: 'click (into|in|inside [of]) {target}',
    means: (m) => ({ type: 'focus', target: m.target(), by: 'click' }),
  },
  {
    pattern: `${OPEN} [the] {target} (page|screen|view)`,
    means: (m) => path(m, 'visit') ?? { type: 'visit', target: pageOf(m) },
  },
  {
    pattern: 'click to (select|open|expand|activate) {target}|click to {control}',
    means: (m) => {
      // Without a quotation or an article, "Click to continue" is what a control says.
      const slot = m.has('target') ? 'target' : 'control';
      const isNamed = m.tokens(slot)[0]?.quoted || m.tokens(slot)[0]?.word === 'the';
      return isNamed && { type: 'click', target: m.target(slot) };
    },
  },
  { pattern: '(expand|unfold) {target}', means: (m) => ({ type: 'click', target: m.target(), outcome: 'expanded' }) },
  { pattern: 'collapse {target}', means: (m) => ({ type: 'click', target: m.target(), outcome: 'collapsed' }) },
  {
    pattern: '(open|close) {target}',
    means: (m) =>
      /^the .+ (node|branch|accordion)$/.test(m.text('target')) && {
        type: 'click',
        target: m.target(),
        outcome: m.said('open', 0) ? 'expanded' : 'collapsed',
      },
  },
  {
    pattern: 'switch (to|into) {target}',
    means: (m) => hasKind(m.target(), /^frame$/) && { type: 'reveal', target: m.target() },
  },
  {
    pattern: `(${CLICK}|follow|${OPEN}|switch to) {target}`,
    means: (m) => path(m, 'click') ?? [{ type: 'click', target: clickTarget(m) }, ...relativeAddress(m)],
  },
  {
    pattern: 'accept [all] [the] cookies',
    means: (m) => {
      const names = ['Accept cookies', 'Accept all cookies'].map((name): Reading => ({ name }));
      const inBanner = ['Accept', 'Accept all'].map((name): Reading => ({ name, qualifiers: ['cookie'] }));
      const { phrase, readings } = named(m.rest(0).text('rest'));
      const box = m.rest(1).target('rest');
      return [
        { type: 'click', target: { phrase, readings: [...readings, ...names, ...inBanner] } },
        toggle({ ...box, readings: box.readings.map((reading) => ({ ...reading, described: true })) }, true),
      ];
    },
  },
  {
    pattern: '(accept|agree to) {target}',
    means: (m) =>
      toggle(
        { ...m.target(), readings: m.target().readings.map((reading) => ({ ...reading, described: true })) },
        true,
      ),
  },
  {
    pattern: `(close|dismiss) {place} (with|using|via) (the|its) (x|×|cross) [icon|button] [in (its|the) [{side}] corner]`,
    means: (m) => {
      const side = positionOf(m.tokens('side'));
      const cross: Target = { phrase: 'the x', readings: [{ name: 'x', kind: 'icon', noun: 'icon', position: side }] };
      const isClear = hasKind(m.target('place'), /^(dialog|notice|section|sidebar)$/) && (side || !m.has('side'));
      return !!isClear && { type: 'click', target: within(cross, m.tokens('place')), outcome: 'closed' };
    },
  },
  {
    pattern: '(close|dismiss) {place}',
    means: (m) =>
      hasKind(m.target('place'), /./) &&
      ['Close', 'Dismiss'].map(
        (name): Action => ({ type: 'click', target: within(named(name), m.tokens('place')), outcome: 'closed' }),
      ),
  },
];

/** "The products page" is a page of that name, and no product. */
export function pageOf(m: Match): Target {
  const { phrase, readings } = m.target();
  return { phrase, readings: readings.filter(({ name, ordinal }) => name !== undefined || ordinal) };
}

/** "Open the Settings dialog" and "Click the customers table" may mean the control that leads there. */
function clickTarget(m: Match): Target {
  const { phrase, readings } = m.target();
  const leadsTo = m.said('open', 0) ? /^(dialog|form|table|sidebar|section)$/ : /^table$/;
  const controls = readings
    .filter(({ name, kind }) => name !== undefined && leadsTo.test(kind ?? ''))
    .map(({ described: _, ...reading }): Reading => ({ ...reading, kind: 'link', noun: undefined }));
  return { phrase, readings: [...readings, ...controls, ...rowsOfSender(m)] };
}

/** "The email from Ann Lee" is the row that has her name. */
function rowsOfSender(m: Match): Reading[] {
  return m
    .split('target', 'the (email|e-mail|mail|message|conversation|invitation|request|order|invoice) from {sender}')
    .filter((split) => split.isLiteral('sender') || /^\p{Lu}|@/u.test(split.text('sender')))
    .map((split) => ({ kind: 'row', noun: 'row', scope: { relation: 'near', name: split.text('sender') } }));
}

function path(m: Match, type: 'click' | 'visit'): Meaning | undefined {
  const [placed] = m.split('target', '{path} (in|from|on) {place}');
  const whole: Option[] = [{ type, target: m.target() }];
  return (
    quotedPath(m.tokens('target'), whole) ??
    (placed && quotedPath(placed.tokens('path'), whole, placed.tokens('place')))
  );
}

/** "Visit 'node/add'" opens that address, unless a link says just that. */
function relativeAddress(m: Match): Action[] {
  const isPath = /^[a-z][\w.-]*(\/[a-z\d][\w.-]*)+\/?$/.test(m.text('target')) && m.tokens('target')[0]?.quoted;
  return isPath && /^(visit|go|navigate|browse)$/.test(m.firstWord)
    ? [{ type: 'open', address: m.text('target') }]
    : [];
}
