// The clipboard's commands, which a page may also offer as buttons.

import { click, type Meaning, sequence } from '../meanings.ts';
import type { Rule } from '../rule.ts';
import { hasKind } from '../target.ts';

const KEYS: Record<string, string> = { copy: 'ControlOrMeta+c', cut: 'ControlOrMeta+x', paste: 'ControlOrMeta+v' };
const COPIED = '[it|that|the [copied] text|the clipboard [contents|content]|from the clipboard]';

export const CLIPBOARD: Rule<Meaning>[] = [
  {
    pattern: 'copy|cut|paste',
    means: (m) => [click(m.rest(0).text('rest')), { type: 'press', keys: KEYS[m.firstWord] ?? '' }],
  },
  {
    pattern: `(copy|cut) (it|that|the (selection|[selected] text)) [to the clipboard]|paste ${COPIED}`,
    means: (m) => ({ type: 'press', keys: KEYS[m.firstWord] ?? '' }),
  },
  {
    pattern: `paste ${COPIED} (into|in|to) {target}`,
    means: (m) => ({ type: 'press-in', target: m.target(), keys: 'ControlOrMeta+v' }),
  },
  {
    pattern: 'select all',
    means: (m) => [
      { type: 'choose', target: m.rest(1).target('rest') },
      click(m.rest(0).text('rest')),
      { type: 'press', keys: 'ControlOrMeta+a' },
    ],
  },
  {
    pattern: 'select (all [of] [the]|the) text [(in|of) {target}]',
    means: (m) =>
      m.has('target')
        ? { type: 'press-in', target: m.target(), keys: 'ControlOrMeta+a' }
        : { type: 'press', keys: 'ControlOrMeta+a' },
  },
  {
    pattern: '(copy|cut) the (text|contents|value) (in|of|from) {target}',
    means: (m) =>
      (hasKind(m.target(), /^field$/) || /^\P{Ll}/u.test(m.text('target'))) &&
      sequence(
        { type: 'press-in', target: m.target(), keys: 'ControlOrMeta+a' },
        { type: 'press', keys: KEYS[m.firstWord] ?? '' },
      ),
  },
];
