// Ways to name an element that only checks use.
import { matches } from './pattern.ts';
import { targetOf } from './target.ts';
import { type Token, withArticle } from './tokens.ts';
import type { Reading } from './types.ts';

/** What is "in the list" may be in a table. */
export function alsoInTable(reading: Reading): Reading[] {
  const { scope } = reading;
  const isInList = scope?.kind === 'section' && scope.noun === 'list';
  return isInList ? [reading, { ...reading, scope: { ...scope, kind: 'table', noun: 'table' } }] : [reading];
}

/** Step libraries write a selector as "the '.title' element", and some people "an h1 'Cart'". */
export function withSelector(tokens: Token[]): Token[] {
  const [token, ...more] = tokens.filter(({ quoted, text }) => quoted && text !== 'css_element');
  const others = tokens
    .filter((other) => other !== token)
    .map(({ text }) => text.toLowerCase())
    .join(' ');
  if (!token || more.length > 0) return tokens;
  const isCss = /^.([a-z\d]*[.#[][a-z][^$]*|h[1-6]).$/i.test(token.raw) && /^((the|an?) )?(css_)?element$/.test(others);
  const isId = /^.[a-z][\w-]*.$/i.test(token.raw) && /^((the|an?) )?element with (the )?id$/.test(others);
  const isCalledSo =
    !/\$\{|^.\//.test(token.raw) &&
    /^((the|an?) )?element (with|matching) (the )?(css )?(selector|locator)$/.test(others);
  const selector = `css=${isId ? '#' : ''}${token.text}`;
  if (isCss || isId || isCalledSo) return [{ ...token, raw: `'${selector}'`, text: selector }];
  const heading = { raw: 'heading', text: 'heading', word: 'heading' };
  return /^((the|an?) )?h[1-6]$/.test(others)
    ? tokens.map((one) => (/^h\d$/.test(one.word) ? { ...one, ...heading } : one))
    : tokens;
}

/** "Row 2, column Price" and "the cell in the Tea row and the Price column" are "the Price column of that row". */
export function cellReadings(tokens: Token[]): Reading[] {
  if (!['row', 'column'].every((noun) => tokens.some(({ word }) => word === noun))) return [];
  const ofKind = (words: Token[], wanted: string): Reading[] =>
    words.filter(({ word }) => word === 'row' || word === 'column').length === 1
      ? targetOf(words[0]?.word === 'the' ? words : withArticle(words)).readings.filter(
          ({ kind, name, ordinal }) => kind === wanted && (name !== undefined || ordinal !== undefined),
        )
      : [];
  const cuts = matches('[[the] (cell|value) [in|at|of|for]] {first} (,|and|under|in|of|at|for) {second}', tokens);
  const plain = matches('[[the] (cell|value) [in|at|of|for]] {first} {second}', tokens).filter(
    ({ first = [], second = [] }) => [first, second].every(([noun]) => /^(row|column)$/.test(noun?.word ?? '')),
  );
  return (cuts.length > 0 ? cuts : plain).flatMap(({ first = [], second = [] }) =>
    [
      [first, second],
      [second, first],
    ].flatMap(([row = [], column = []]) =>
      ofKind(row, 'row').flatMap((scope) =>
        ofKind(column, 'column')
          .filter((reading) => !reading.scope)
          .map((reading): Reading => ({ ...reading, scope: { ...scope, relation: 'in' } })),
      ),
    ),
  );
}

/** "Button says 'Next'" leaves out its article, and "the button's label" is read from the button. */
export function controlReadings(tokens: Token[]): Reading[] {
  const isOwnText = tokens.length > 1 && /^(text|label|caption)$/.test(tokens.at(-1)?.text ?? '');
  const words = isOwnText ? withoutPossessive(tokens.slice(0, -1)) : tokens;
  const [first] = words;
  const isBare = words.length === 1 && first?.startsSentence && first.word !== '';
  if (!isOwnText && !isBare) return [];
  const { readings } = targetOf(isBare ? withArticle([{ ...first, text: first.word }]) : words);
  // Alone, "Title" and "Link" are more often labels.
  const nouns = isOwnText ? /^(button|link|tab|heading|toggle|switch|checkbox)$/ : /^(button|heading|dialog|modal)$/;
  return readings.filter(({ noun = '' }) => nouns.test(noun));
}

/** "The Help link's" is "the Help link". */
export function withoutPossessive(tokens: Token[]): Token[] {
  const last = tokens.at(-1);
  if (!last?.word.endsWith("'s")) return tokens;
  const bare = { ...last, raw: last.raw.slice(0, -2), text: last.text.slice(0, -2), word: last.word.slice(0, -2) };
  return [...tokens.slice(0, -1), ...(bare.word ? [bare] : [])];
}
