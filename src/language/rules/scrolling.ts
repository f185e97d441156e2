import type { Meaning } from '../meanings.ts';
import type { Rule } from '../rule.ts';
import { hasKind } from '../target.ts';

const PAGE = '[the] (page|screen|window)';
const A_LITTLE = `[[on] ${PAGE}|a bit|a little|slightly|further|some more]`;

export const SCROLLING: Rule<Meaning>[] = [
  {
    pattern: `scroll [${PAGE}] [back] [all the way] [up] to [the] [very] top [of ${PAGE}]|scroll all the way [back] up`,
    means: () => ({ type: 'scroll', to: 'top' }),
  },
  {
    pattern: `scroll [${PAGE}] [all the way] [down] to [the] [very] (bottom|end) [of ${PAGE}]|scroll all the way down`,
    means: () => ({ type: 'scroll', to: 'bottom' }),
  },
  { pattern: `scroll [${PAGE}] down ${A_LITTLE}|scroll ${PAGE}`, means: () => ({ type: 'scroll', to: 'down' }) },
  { pattern: `scroll [${PAGE}] [back] up ${A_LITTLE}`, means: () => ({ type: 'scroll', to: 'up' }) },
  {
    pattern:
      'scroll (up|down) [a bit|a little] [in|inside|within] {within}|scroll {within} (up|down)|scroll ([back] [up] to the top (of|in) {within}|{within} [back] to the top)',
    means: (m) => {
      const isArea = hasKind(m.target('within'), /^(list|section|table|dialog|sidebar|menu|column)$/);
      const isPlace =
        !/^(to|until|a|in|inside|within) /.test(m.text('within')) &&
        (isArea || m.said('in') || /^\P{Ll}/u.test(m.text('within')));
      const to = m.said('top') ? 'top' : m.said('up') ? 'up' : 'down';
      return isPlace && { type: 'scroll', to, within: m.target('within') };
    },
  },
  {
    pattern: 'scroll [{within}] [all the way] [to the [far]] (left|right) [(in|inside) {within}]',
    means: (m) => {
      if (/(^| )(all|to)( |$)/.test(m.text('within'))) return undefined;
      const isLeft = m.said('left');
      const to = m.said('far') || m.said('way') ? (isLeft ? 'start' : 'end') : isLeft ? 'left' : 'right';
      const isPage = !m.has('within') || /^(the )?page$/.test(m.text('within'));
      return { type: 'scroll', to, ...(!isPage && { within: m.target('within') }) };
    },
  },
  {
    pattern: `scroll [${PAGE}] [back] [down|up|left|right] to [the (bottom|end) of|see|find|view|reveal] {target}|scroll {target} (into view|to the (bottom|end))|scroll [down|up] (until|till) ({target} (is (visible|shown|displayed|in view)|appears)|(you|i) (see|reach) {target})`,
    // In "Scroll to View details", the verb is a part of the name.
    means: (m) =>
      !/^(See|Find|View|Reveal)$/.test(m.rest(m.indexOf('target') - 1).tokens('rest')[0]?.text ?? '') && {
        type: 'reveal',
        target: m.target(),
      },
  },
];
