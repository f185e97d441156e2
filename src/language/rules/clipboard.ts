// The clipboard's commands, which a page may also offer as buttons.

import { click } from '../meanings.ts';
import type { Rule } from '../rule.ts';
import type { Action } from '../types.ts';

const KEYS: Record<string, string> = { copy: 'ControlOrMeta+c', cut: 'ControlOrMeta+x', paste: 'ControlOrMeta+v' };
const COPIED = '[it|that|the [copied] text|the clipboard [contents|content]|from the clipboard]';

export const CLIPBOARD: Rule<Action>[] = [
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
  { pattern: 'select all [of] [the] text', means: () => ({ type: 'press', keys: 'ControlOrMeta+a' }) },
];
