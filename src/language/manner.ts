// Words after a clause that say whether, how often or how long it is carried out.

import { endsName } from './nouns.ts';
import { implied, type Modifier, type Parsed } from './parsed.ts';
import { before, fits, matches } from './pattern.ts';
import { millisecondsOf } from './rules/waiting.ts';
import { lastBracket, type Token, textOf } from './tokens.ts';
import { numberOf } from './vocabulary.ts';

const MOST_REPEATS = 100;
const IF_SHOWN = `(if|when) [it is|it's|it|they are|one is|there is one|one] (shown|visible|present|displayed|appears|shows up|pops up|exists|there|available|needed)|if (necessary|any|applicable|there is one)`;

export function saysIfShown(tokens: Token[]): boolean {
  return fits(IF_SHOWN, tokens);
}

export function asOptional(clauses: Parsed[]): Parsed[] {
  return clauses.map((clause) => ({ ...clause, optional: true }));
}

/** "Click Accept if shown", "Click Accept (if available)". */
export const withCondition: Modifier = (tokens, read) => {
  const bracket = lastBracket(tokens);
  const head =
    bracket && saysIfShown(bracket.inner) ? [...bracket.head, ...bracket.tail] : before(`[,] (${IF_SHOWN})`, tokens);
  const clauses = head && read(head);
  return clauses && asOptional(clauses);
};

/** Checking and choosing leave alone what is so already. */
export const withUnlessDone: Modifier = (tokens, read) => {
  const state = 'selected|checked|ticked|enabled|on|chosen|expanded';
  const unlessDone = `(if [it is|it's] not|if it isn't|unless [it is|it's]) (already [${state}]|[yet] (${state}) [already|yet])`;
  const bracket = lastBracket(tokens);
  const head =
    bracket?.tail.length === 0 && fits(unlessDone, bracket.inner)
      ? bracket.head
      : before(`[,] (${unlessDone})`, tokens);
  const isHarmless = /^(select|choose|check|tick|enable|expand)$/.test(tokens[0]?.word ?? '');
  return head && isHarmless ? read(head) : undefined;
};

/** "Press Tab 3 times". */
export const withRepeats: Modifier = (tokens, read) => {
  if (!/^(click|tap|press|hit|reload|refresh|scroll|go|toggle)$/.test(tokens[0]?.word ?? '')) return undefined;
  if (/^(go|scroll)$/.test(tokens[0]?.word ?? '') && tokens[1]?.word === 'to') return undefined;
  const found = matches('{head} (twice|thrice|{count} [more] times)', tokens).find(
    ({ count }) => !count || count.length === 1,
  );
  const { head = [], count } = found ?? {};
  const times = count ? numberOf(count[0]?.text.toLowerCase() ?? '') : tokens.at(-1)?.word === 'twice' ? 2 : 3;
  if (!found || times === undefined || times > MOST_REPEATS || (times < 2 && !endsName(head))) return undefined;
  const [only, ...more] = read(head) ?? [];
  return only && more.length === 0 ? [{ ...only, times: only.times * Math.floor(times) }] : undefined;
};

/** "Hover over Help for 2 seconds". */
export const withDuration: Modifier = (tokens, read) => {
  const { head, time = [] } = (tokens[0]?.word === 'hover' && matches('{head} for {time}', tokens).at(-1)) || {};
  const ms = millisecondsOf(textOf(time));
  const clauses = head && ms !== undefined && read(head);
  return clauses ? [...clauses, implied({ type: 'pause', ms })] : undefined;
};
