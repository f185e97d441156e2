// Keys, and the focus.

import { keysOf, mayBeButton } from '../keys.ts';
import type { Meaning } from '../meanings.ts';
import type { Match, Rule } from '../rule.ts';
import { named, within } from '../target.ts';
import type { Action } from '../types.ts';

const KEY = '(key|keys|shortcut|keyboard shortcut|key combination|hotkey)';
const IN_TARGET = '[(in|on|inside|while in) {target}]';

export const KEYBOARD: Rule<Meaning>[] = [
  {
    pattern:
      '[(press|hit) [the]] tab [key] [repeatedly] until ([the] focus (is on|is in|reaches|moves to|lands on) {target}|(i|you) reach {target}|{target} (is focused|(has|gets|receives) [the] focus))',
    means: (m) => ({ type: 'focus', target: m.target(), by: 'tab' }),
  },
  { pattern: `(press|hit|push|tap) [the] [${KEY}] {keys} [${KEY}] ${IN_TARGET}`, means: press },
  {
    pattern: `(press|hit) [the] {keys} [${KEY}] or [the] {other} [${KEY}] ${IN_TARGET}`,
    means: (m) => keysOf(m.text('other')) !== undefined && !mayBeButton(m.text('keys')) && press(m),
  },
  {
    pattern: `(click [on]|(press|tap) on|type|send|use) [the] (${KEY} {keys}|{keys} ${KEY}) ${IN_TARGET}`,
    means: press,
  },
  { pattern: `use [the] {keys} ${IN_TARGET}`, means: (m) => !mayBeButton(m.text('keys')) && press(m) },
  {
    pattern: '(press|hit) [the] {keys} button',
    means: (m) =>
      /^(esc|escape|tab|enter|backspace|space)$/i.test(m.text('keys')) && [
        { type: 'click', target: m.rest(1).target('rest') },
        { type: 'press', keys: keysOf(m.text('keys')) ?? '' },
      ],
  },
  { pattern: '{keys}', means: (m) => /^(ctrl|cmd|alt|shift|⌘) ?\+/i.test(m.text('keys')) && press(m) },
  {
    pattern: 'tab (out|away) [(of|from) (it|the field)]|tab [forward] (to|into) the next (field|control|element)',
    means: () => ({ type: 'press', keys: 'Tab' }),
  },
  {
    pattern: '(tab (out of|away from|off)|blur) {target}',
    means: (m) =>
      m.target().readings.some(({ kind, literal }) => kind === 'field' || literal) && {
        type: 'press-in',
        target: m.target(),
        keys: 'Tab',
      },
  },
  { pattern: 'tab (to|into|onto) {target}', means: (m) => ({ type: 'focus', target: m.target(), by: 'tab' }) },
  {
    pattern:
      '(set|move|put|place|give|bring) [the] [keyboard] focus (on|to|in|into|onto) {target}|(put|place|position) [the|your|my] (cursor|caret) (in|into|inside) {target}|give {target} [the] focus',
    means: (m) => ({ type: 'focus', target: m.target() }),
  },
];

function press(m: Match): Action[] | undefined {
  const written = m
    .text('keys')
    .replace(/^<(.+)>$/, '$1')
    .replace(/^enter ?\/ ?return$/i, 'Enter')
    .replace(/^(ctrl ?\/ ?cmd|cmd ?\/ ?ctrl)\b/i, 'Cmd');
  const keys = keysOf(written);
  if (!keys) return undefined;
  const mayClick = mayBeButton(written) && !m.said('key');
  const button = named(written, 'button');
  if (!m.has('target'))
    return [...(mayClick ? [{ type: 'click', target: button } as const] : []), { type: 'press', keys }];
  const inPlace: Action[] = mayClick ? [{ type: 'click', target: within(button, m.tokens('target')) }] : [];
  return [...inPlace, { type: 'press-in', target: m.target(), keys }];
}
