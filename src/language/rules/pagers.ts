// The pages of a table or list. A control that the words name is tried before the pager is searched.

import { type Meaning, ownWords } from '../meanings.ts';
import type { Match, Rule } from '../rule.ts';
import { hasKind } from '../target.ts';
import type { ActionOf, Option, Reading } from '../types.ts';
import { CLICK } from './words.ts';

const GO = '(go|move|navigate|switch|turn|jump|page) [back] to';
const WAYS = ['next', 'previous', 'first', 'last'] as const;

export const PAGERS: Rule<Meaning>[] = [
  {
    pattern: `${GO} [the] (${WAYS.join('|')}) page [(of|in) {within}]`,
    means: (m) => {
      const way = WAYS.find((word) => m.said(word)) ?? 'next';
      const readings: Reading[] = [`${way} page`, `go to ${way} page`].map((name) => ({ name }));
      // A wizard's Next button is no pager.
      const link: Option = { type: 'visit', target: { phrase: way, readings: [...readings, { name: way }] } };
      return paginate(m, way, m.has('within') ? [] : [link]);
    },
  },
  {
    pattern: `(${GO}|${CLICK}|open) {page} [(of|in) {within}]`,
    means: (m) => {
      const [, number] = /^page (\d+)$/i.exec(m.text('page')) ?? [];
      if (!number || m.tokens('page')[0]?.quoted) return undefined;
      const target = m.rest(m.indexOf('page')).target('rest');
      return paginate(m, Number(number), [{ type: 'click', target }, ownWords(m)]);
    },
  },
];

function paginate(m: Match, to: ActionOf<'paginate'>['to'], controls: Option[]): Option[] | undefined {
  const isAnyList = /^(the )?((search )?results|table|list|grid|pagination|pager)$/.test(m.text('within'));
  const within = m.has('within') && !isAnyList ? m.target('within') : undefined;
  const isPlace = !within || hasKind(within, /^(table|list|section|dialog)$/);
  return isPlace ? [...controls, { type: 'paginate', to, ...(within && { within }) }] : undefined;
}
