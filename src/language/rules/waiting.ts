// Pauses, and the verbs that lead to a statement. check-grammar.ts reads the statement itself.

import { checkOf } from '../check-grammar.ts';
import { inFirstPerson } from '../doer.ts';
import { type Meaning, toggle } from '../meanings.ts';
import { after } from '../pattern.ts';
import type { Match, Rule } from '../rule.ts';
import { spaced, type Token, wordTokens } from '../tokens.ts';
import type { Action } from '../types.ts';
import { numberOf } from '../vocabulary.ts';

const EXPECT =
  '(expect|verify|assert|ensure|make sure|validate|observe|(notice|note) that|wait (for|until|till)) [that|to see|if|whether] [:]';
const FULLY = '[fully|completely]';

export function millisecondsOf(time: string): number | undefined {
  const [, amount = '', unit = ''] =
    /^(?:about |around |~)?(\S+?) ?(ms|milliseconds?|s|secs?|seconds?|second\(s\)|mins?|minutes?)$/i.exec(time) ?? [];
  if (/^(a few|a couple of|several) seconds$/.test(time)) return 3000;
  const count = amount === 'a' ? 1 : numberOf(amount.toLowerCase());
  const ms = /^min/i.test(unit) ? 60_000 : /^m/i.test(unit) ? 1 : 1000;
  return count === undefined ? undefined : count * ms;
}

export function statementOf(tokens: Token[], verb?: string): Action | undefined {
  const firstPerson = inFirstPerson(tokens);
  const tab = after('[i] am (on|in)', firstPerson ?? tokens);
  const isOnTab = tab?.at(-1)?.word === 'tab' && !/^(new|other|same)$/.test(tab.at(-2)?.word ?? '');
  const words = tab && isOnTab ? [...tab, ...spaced(wordTokens('is selected'))] : firstPerson;
  const check = (words && checkOf(words)) ?? checkOf(tokens, verb);
  return check && { type: 'check', check };
}

const statement = (m: Match, verb?: string): Action | undefined => statementOf(m.tokens('statement'), verb);

export const WAITING: Rule<Meaning>[] = [
  {
    pattern: '(wait|pause|sleep) [for] {time}',
    means: (m) => {
      const ms = millisecondsOf(m.text('time'));
      return ms !== undefined && { type: 'pause', ms };
    },
  },
  {
    pattern: `wait (for|until|till) [the] (page|it|everything|app|site|ajax|ajax (call|calls|request|requests)|network) [to|has|is] [be] ${FULLY} (load|loads|loaded|reload|reloads|(finish|finishes|finished) loading|settle|ready|idle|interactive) ${FULLY}|wait (for|until) [the] (ajax [call|calls|request|requests]|network requests|loading) [to|is|has] (finish|finishes|finished|complete|completes)|wait [for] (a (moment|bit|little)|briefly)`,
    means: () => ({ type: 'settle' }),
  },
  {
    pattern: `(${EXPECT}|(check|confirm) (that|for|if|whether) [:]|[i|you] [should] see [that]) {statement}`,
    means: (m) => statement(m, /^(notice|note)$/.test(m.firstWord) ? 'verify' : m.firstWord),
  },
  {
    pattern: '(check|confirm|notice) [:] {statement}',
    means: (m) => {
      const check = statement(m);
      // "Check Product is visible" may also be a checkbox with that label.
      const mayBeLabel = !m.said('notice', 0) && !m.tokens('statement').some((token) => token.quoted);
      return check && [...(mayBeLabel ? [toggle(m.target('statement'), true)] : []), check];
    },
  },
];

export const STATEMENT: Rule<Meaning> = {
  pattern: '{statement}',
  means: (m) => !/^(expect|verify|assert|ensure|wait)\b/i.test(m.text('statement')) && statement(m),
};
