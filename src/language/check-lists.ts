// Statements about a whole column or list: its order, and what each of its values is.
import type { Predication } from './check-clause.ts';
import { allOf, denial, hasLiteral, IN, type Reader, read, SHOWN, textTestOf } from './check-words.ts';
import { fits, matches } from './pattern.ts';
import { hasClauseWord } from './prose.ts';
import { checkTarget, elementOf } from './subject.ts';
import { isLiteral, splitList, type Token, textOf, withArticle } from './tokens.ts';
import type { Check, Listed, Order } from './types.ts';

const [LOW, HIGH] = [
  '(low|lowest|smallest|cheapest|least|oldest|earliest|old)',
  '(high|highest|largest|biggest|most expensive|most|newest|latest|most recent|new)',
];
/** The words for each order, and whether they speak of a value's size. */
const ORDERS: [string, Order, boolean][] = [
  ['ascending|asc|increasing|alphabetical|alphabetically|a-z|a–z|[from] a to z', 'ascending', false],
  ['descending|desc|decreasing|reverse (alphabetical|alphabetically)|z-a|z–a|[from] z to a', 'descending', false],
  [
    `[with] [the] ${LOW} (first|on top)|[from] ${LOW} to ${HIGH}|low-to-high|chronological|chronologically`,
    'ascending',
    true,
  ],
  [
    `[with] [the] ${HIGH} (first|on top)|[from] ${HIGH} to ${LOW}|high-to-low|reverse (chronological|chronologically)`,
    'descending',
    true,
  ],
];
const ANY_ROWS = '[all] [the|my] [search|table] (table|grid|list|rows|items|results|entries|records|data|values)';

/** Takes the words for an order out of "by Price, lowest first". Undefined if they name both orders. */
function withoutOrder(written: Token[]): { order?: Order; isByValue?: boolean; others: Token[] } | undefined {
  const tokens = written
    .filter(({ word }) => !/^[,():]$/.test(word))
    .map((token) =>
      token.quoted && /^(a|de)sc(ending)?$/i.test(token.text) ? { ...token, word: token.text.toLowerCase() } : token,
    );
  const found = { others: [] as Token[], orders: new Set<Order>(), isByValue: false };
  for (let at = 0; at < tokens.length; at++) {
    const length = [5, 4, 3, 2, 1].find((some) => ORDERS.some(([words]) => fits(words, tokens.slice(at, at + some))));
    const named = length && ORDERS.find(([words]) => fits(words, tokens.slice(at, at + length)));
    if (!named) found.others.push(tokens[at] as Token);
    else {
      // "Alphabetically, descending" has one order.
      const isAlphabet = /^alphabetical/.test(tokens[at]?.word ?? '');
      if (!isAlphabet && tokens.slice(0, at).some(({ word }) => /^alphabetical/.test(word))) found.orders.clear();
      if (!isAlphabet || found.orders.size === 0) found.orders.add(named[1]);
      found.isByValue ||= named[2];
      at += length - 1;
    }
  }
  const [order, ...more] = found.orders;
  return more.length > 0 ? undefined : { order, isByValue: found.isByValue || undefined, others: found.others };
}

function nameOfColumn(tokens: Token[]): string | undefined {
  const [{ name = [] } = {}] = matches('[the|their|its] [column] {name} [column]', tokens).toSorted(
    (a, b) => (a.name?.length ?? 0) - (b.name?.length ?? 0),
  );
  const isPlain = name.length <= 3 && !hasLiteral(name) && !hasClauseWord(name);
  const hasMore = name.some(({ word }) => /^(in|by|then|order|reverse|first|correctly|properly|,)$/.test(word));
  return name.length > 0 && (isLiteral(name) || (isPlain && !hasMore)) ? textOf(name) : undefined;
}

/** What the subject says of the values: "the Price column", "the values of 'Price'", "the Orders table". */
function listedIn(subject: Token[], column?: string): Listed | undefined {
  const inList = (place: Token[] | undefined): Listed =>
    place && !fits(ANY_ROWS, place) ? { target: checkTarget(place) } : {};
  const [own] = matches(
    `[all] [the] (values|cells|entries) (of|in) {name}|{name} (column|values) [(of|${IN}) {place}]|[the] column {name} [(of|${IN}) {place}]`,
    subject,
  );
  const name = own?.name && nameOfColumn(own.name);
  if (name) return column ? undefined : { column: name, ...inList(own.place) };
  if (fits(ANY_ROWS, subject)) return { column };
  const [placed] = matches(`{things} (of|${IN}) {place}`, subject);
  const things = placed?.things ?? subject;
  if (/^(table|grid|list|dropdown)$/.test(subject.at(-1)?.word ?? '') && !placed) return { column, ...inList(subject) };
  // "The prices are sorted" names the column, and "The plants are sorted by name" the rows.
  const noun = fits(ANY_ROWS, things) ? undefined : nameOfColumn(things);
  const isPlural = /s$/.test(things.at(-1)?.word ?? '');
  if (!fits(ANY_ROWS, things) && !(noun && (isPlural || isLiteral(things)))) return undefined;
  return { column: column ?? noun, ...inList(placed?.place) };
}

export const sorted: Reader = (clause) => {
  const { subject, verb, rest } = clause;
  const stated = (verb === 'be' || verb === 'appear') && rest.length <= 16 && withoutOrder(rest);
  if (!stated) return undefined;
  const { order, isByValue, others } = stated;
  const pattern = `[sorted|ordered|arranged|${SHOWN}] [in] [order] [(by|on|according to|of) {column}|{column} order] [in] [order]`;
  return read(pattern, others, (m) => {
    const column = m.has('column') ? nameOfColumn(m.tokens('column')) : undefined;
    const saysSorted = m.said('sorted') || (m.said('ordered') && column) || (order && (others.length > 0 || column));
    const listed = saysSorted && (column || !m.has('column')) && listedIn(subject, column);
    return !!listed && { kind: 'sorted', ...listed, order, isByValue, ...denial(clause) };
  });
};

/** "Every row shows 'Paid'", "All the Price values start with '$'", "Each row has 'Paid' in the Status column". */
export const everyValue: Reader = (clause) => {
  const [first, ...subject] = clause.subject;
  if (!/^(all|each|every)$/.test(first?.word ?? '') || clause.isDenied) return undefined;
  const check = (listed: Listed | undefined, own: Predication): Check | undefined => {
    const test = listed && textTestOf(own);
    return test && { kind: 'every_value', ...listed, whole: true, ...test };
  };
  const [{ place, things = [] } = {}] = matches(`[of] [the] {things} [${SHOWN}] [(of|${IN}) {place}]`, subject).filter(
    (slots) =>
      fits(
        '[search|table] (row|rows|item|items|result|results|entry|entries|card|cards|product|products)',
        slots.things ?? [],
      ),
  );
  if (things.length === 0) {
    const isColumn = subject.some(({ word }) => /^(values?|column|cells?)$/.test(word));
    const plural = subject.map((token) =>
      /^(value|cell)$/.test(token.word) ? { ...token, word: `${token.word}s` } : token,
    );
    return isColumn && check(listedIn(plural), clause);
  }
  const target = place && checkTarget(place);
  return (
    read('{value} in {column} column', clause.rest, (m) => {
      const column = nameOfColumn(m.tokens('column'));
      return !!column && check({ column, target }, { ...clause, rest: m.tokens('value') });
    }) ??
    (clause.verb !== 'be' && check({ target }, clause))
  );
};

/** "'A' is shown before 'B'". */
export const textOrder: Reader = ({ subject, verb, rest, isDenied }) =>
  (verb === 'be' || verb === 'appear') &&
  !isDenied &&
  isLiteral(subject) &&
  read(`[${SHOWN}] (before|after) {other} [${IN} {place}]`, rest, (m) => {
    const texts = [textOf(subject), m.text('other')];
    const target = m.has('place') ? checkTarget(m.tokens('place')) : undefined;
    return m.isLiteral('other') && { kind: 'text_order', texts: m.said('after') ? texts.reverse() : texts, target };
  });

/** "'A', 'B' and 'C' in this order", "the names in the following order: 'A', 'B'". */
export function inOrder(tokens: Token[], place: Token[]): Check | undefined {
  return read(
    '{first} followed by {second}|{list} in [this|that] order|[{things}] in [the] (following|this) [{sort}] order {list}',
    tokens,
    (m) => {
      const items = m.has('list') ? splitList(m.tokens('list')) : [m.tokens('first'), m.tokens('second')];
      const target = place.length > 0 ? checkTarget(place) : undefined;
      const isPlain = !hasLiteral([...m.tokens('things'), ...m.tokens('sort')]);
      return (
        isPlain &&
        items.length > 1 &&
        items.every(isLiteral) && { kind: 'text_order', texts: items.map(textOf), target }
      );
    },
  );
}

/** "The columns Name, Price and Stock", "a Price column". */
export function columnHeadings(tokens: Token[], place: Token[], isDenied: boolean): Check | undefined {
  const pattern =
    '[the] [following] (columns|column (headers|headings)) [for|named] {names}|(a|an|the) {names} column|[a|the] column {names}';
  return read(pattern, tokens, (m) => {
    const table = place.length > 0 ? elementOf(withArticle(place.slice(place[0]?.word === 'the' ? 1 : 0))) : undefined;
    const items = splitList(m.tokens('names'));
    // One column may be a board's, which is found as any other part of the page.
    if (items.length === 1 && !m.said('columns') && !table?.readings.some(({ kind }) => kind === 'table'))
      return undefined;
    const scopes = table?.readings ?? [{ kind: 'table' as const, noun: 'table' }];
    return allOf(
      items.map((item) => {
        const name = nameOfColumn(item);
        if (!name || (place.length > 0 && !table)) return undefined;
        const readings = scopes.map((scope) => ({
          name,
          literal: true,
          kind: 'heading' as const,
          noun: 'column header',
          scope: { ...scope, relation: 'in' as const },
        }));
        return {
          kind: isDenied ? 'element_absent' : 'element_visible',
          target: { phrase: `the column '${name}'`, readings },
        };
      }),
    );
  });
}
