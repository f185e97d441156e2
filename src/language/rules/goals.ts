// Tasks that most sites offer in much the same way.

import { anyOfKind, described, type Meaning } from '../meanings.ts';
import type { Match, Rule } from '../rule.ts';
import { hasKind, named, within } from '../target.ts';

const LOG_IN = `(log in|login|log-in|sign in|signin|sign-in|log on|authenticate|(log|sign) (in to|into) the (app|application|site|website))`;
const USER = '[[the|a] [valid] (user|username|user name|email|e-mail|email address|account|login|credentials) [:]]';
const SITE = 'the (site|website|shop|store|page|catalog|catalogue)';

export const GOALS: Rule<Meaning>[] = [
  {
    pattern: `${LOG_IN} (as|with|using) ${USER} {user} [,] ((with|and|using) [[the|a] [valid] password [:]]|/|password [:]) {password}`,
    means: (m) => {
      const [user, password] = [m.value('user'), m.value('password')];
      const hasNoun = !m.isLiteral('password') && /^(the |a )?(valid )?password /i.test(m.text('password'));
      // "With username and password" gives neither.
      const isUnsaid =
        /^(user ?name|e-?mail) (and|\/) password$/i.test(m.rest(m.indexOf('user')).text('rest')) &&
        !m.isLiteral('user');
      const isPlain = user !== undefined && password !== undefined && !hasNoun && !isUnsaid;
      return isPlain && (m.isLiteral('user') || !/\s/.test(user)) && { type: 'log-in', user, password };
    },
  },
  {
    pattern: `(search [${SITE}] for|look up|(do|perform|run) a search for) [:] {value} [(in|using|with) {target}]|search [by|with] {quoted} [(in|using|with) {target}]`,
    means: search,
  },
  {
    pattern: 'add {thing} (to|into) [the|my] {container}',
    means: (m) => {
      const container = m.text('container').replace(/^shopping /i, '');
      // "The cheapest item" takes judgement. A name does not.
      const isNamed =
        /^(the )?\p{Lu}/u.test(m.text('thing')) ||
        m.target('thing').readings.some(({ literal, qualifiers }) => literal && !qualifiers);
      if (!/^(cart|basket|bag|wishlist|wish list|favourites|favorites)$/i.test(container)) return undefined;
      const name = `Add to ${container}`;
      if (isNamed) return { type: 'click', target: within(named(name), m.tokens('thing'), 'near') };
      // "The lamp" is what the page is about, so the page must say so and have one such button.
      const [, noun] = /^(?:the|this) (\p{Ll}+)$/u.exec(m.text('thing')) ?? [];
      if (!noun || /est$|^(first|last|other|same)$/.test(noun)) return undefined;
      const reading = { name, literal: true, ...(!/^(item|product)$/.test(noun) && { qualifiers: [noun] }) };
      return {
        type: 'click',
        target: { phrase: `'${name}' for the ${noun}`, readings: [reading], isProvisional: true },
      };
    },
  },
  {
    pattern: 'submit [it|[the] [{name}] form]|send [the] form',
    means: (m) =>
      m.text('name').toLowerCase() !== 'the' && {
        type: 'submit',
        target: m.has('name') ? within(anyOfKind('button'), m.tokens('name')) : anyOfKind('button'),
      },
  },
];

function search(m: Match): Meaning | undefined {
  const slot = m.has('quoted') ? 'quoted' : 'value';
  const isQuoted = m.isLiteral(slot) || (m.tokens(slot).at(-1)?.quoted === true && slot === 'value');
  const value = slot === 'quoted' && !isQuoted ? undefined : m.value(slot);
  const box = described('search', 'field');
  if (!value || !m.has('target')) return value ? { type: 'search', value, target: box } : undefined;
  const place = m.target();
  if (!isQuoted && !/\b(field|box|bar|input)$/i.test(m.text('target'))) return undefined;
  // "In the header" says where the search box is.
  const isArea = !hasKind(place, /^field$/) && place.readings.some(({ kind }) => kind);
  const readings = [...place.readings, ...(isArea ? within(box, m.tokens('target')).readings : [])];
  return { type: 'search', value, target: { ...place, readings } };
}
