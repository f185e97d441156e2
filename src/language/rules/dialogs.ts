// Answers to a dialog, whether the browser or the page draws it.

import { click, type Meaning, ownWords } from '../meanings.ts';
import type { Rule } from '../rule.ts';
import { CLICK, DIALOG, PICK, TYPE } from './words.ts';

const WHEN_ASKED = '(when|if) (asked|prompted)';
const ASKED_ABOUT = '[the|this|my] (deletion|delete|removal|cancellation|action|operation) [dialog|prompt|popup|modal]';

export const DIALOGS: Rule<Meaning>[] = [
  {
    pattern: `(accept|confirm|answer|fill [in]|respond to) ${DIALOG} with {value}|(${TYPE}|answer) {value} (in|into|to|at|for) [the] [browser|javascript|js] prompt [dialog|box]`,
    means: (m) => ({ type: 'dialog', accept: true, text: m.value() }),
  },
  {
    pattern: `(accept|confirm|ok|okay|approve|acknowledge|agree to|say yes to) [in] ${DIALOG}|(accept|confirm) [it] ${WHEN_ASKED}|(accept|confirm) it`,
    means: () => ({ type: 'dialog', accept: true }),
  },
  {
    pattern: `(dismiss|cancel|cancel out of|decline|reject|deny|refuse|say no to) ${DIALOG}|(cancel|decline|dismiss|say no) [it] ${WHEN_ASKED}|(dismiss|cancel|decline) it`,
    means: () => ({ type: 'dialog', accept: false }),
  },
  {
    pattern: `(choose to (stay|leave)|[choose to] (stay on|leave) [the|this] page|stay) [${WHEN_ASKED}]|confirm leaving [the page]`,
    means: (m) => [ownWords(m), { type: 'dialog', accept: !m.said('stay'), isLeavePrompt: true }],
  },
  {
    pattern: 'confirm|accept|cancel|dismiss',
    means: (m) => [click(m.firstWord), { type: 'dialog', accept: /^(confirm|accept)$/.test(m.firstWord) }],
  },
  {
    pattern: `(confirm|cancel) ${ASKED_ABOUT} [in ${DIALOG}|${WHEN_ASKED}]`,
    means: (m) => [ownWords(m), { type: 'dialog', accept: m.firstWord === 'confirm' }],
  },
  { pattern: `close ${DIALOG}`, means: () => ({ type: 'dialog', accept: false, close: true }) },
  {
    pattern: `(${CLICK}|${PICK}|answer) [the] {value} [button] ((in|on|at|to) ${DIALOG}|when (asked|prompted))`,
    means: (m) =>
      /^(ok|yes|cancel|no)$/i.test(m.text('value')) && {
        type: 'dialog',
        accept: /^(ok|yes)$/i.test(m.text('value')),
        button: m.text('value'),
      },
  },
];
