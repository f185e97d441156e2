// "Enter a name (e.g. 'Ada')": the example stands in for the words that describe it.

import type { Modifier } from './parsed.ts';
import { after, matches, type Slots } from './pattern.ts';
import { INTO, PICK, TYPE } from './rules/words.ts';
import { isLiteral, lastBracket, spaced, type Token, textOf, wordTokens } from './tokens.ts';

const FOR_EXAMPLE = '(e.g|e.g.|eg|e . g|e . g.|such as|for example|for instance) [.] [,|:]';
const INDEFINITE = /^(an?|any|some|one)$/;

export const withExample: Modifier = (tokens, read) => {
  const { rest, example } = exampleIn(tokens) ?? {};
  const isPlain =
    example && example.length <= 4 && example.every(({ word }) => word && !/^(,|or|and|etc|in|into)$/.test(word));
  if (!rest || !example || !(isPlain || isLiteral(example))) return undefined;
  const value = spaced(
    isPlain
      ? example.slice(0, 1).map((token) => ({ ...token, text: textOf(example), word: '', quoted: true }))
      : example,
  );
  const isDescription = (words: Token[]): boolean => words.every(({ word }) => word) && /^\p{Ll}/u.test(textOf(words));
  const splits = matches(
    `(${TYPE}|${PICK}|search for) {what} (${INTO}|from) {where}|(fill [in]|set|change) {where} (with|to) {what}`,
    rest,
  );
  // In "the password for Ann in the Password field", the field comes last.
  const isField = ({ where = [] }: Slots): boolean => where.at(-1)?.word === 'field' && where.length <= 4;
  for (const { what = [], where = [] } of [...splits.filter(isField), ...splits]) {
    // In "Type hello into any field (e.g. Name)", it is an example of the field.
    if (isDescription(what) && !INDEFINITE.test(where[0]?.word ?? ''))
      return read(rest.toSpliced(rest.indexOf(what[0] as Token), what.length, ...value));
  }
  const field = after(TYPE, rest);
  const isNamed =
    field && (/^\p{Lu}/u.test(field[0]?.raw ?? '') || field.at(-1)?.word === 'field') && rest[0]?.word !== 'type';
  if (field && (isDescription(field) || isNamed) && !field.some(({ word }) => /^(in|into|with)$/.test(word))) {
    const isAnyText = /^((some|any|an?) )?((numeric|valid|invalid) )?(text|value|something|anything)$/.test(
      textOf(field),
    );
    return read(
      isAnyText
        ? [...wordTokens('type'), ...value]
        : [...wordTokens('fill'), ...field, ...spaced(wordTokens('with')), ...value],
    );
  }
  const list = after(PICK, rest);
  if (list && /^\p{Lu}/u.test(list[0]?.raw ?? '') && !list.some(({ word }) => /^(|in|from)$/.test(word)))
    return read([...wordTokens('select'), ...value, ...spaced(wordTokens('from')), ...list]);
  const thing = after(`${PICK}|click [on]|open|search for`, rest);
  const isAnyThing =
    thing &&
    isDescription(thing) &&
    INDEFINITE.test(thing[0]?.word ?? '') &&
    thing.length <= 5 &&
    !thing.some(({ word }) => /^(in|from|on|of)$/.test(word));
  return isAnyThing ? read([...rest.slice(0, -thing.length), ...value]) : undefined;
};

/** "Enter Full Name (`Ada`)". */
function givesValue({ head, inner, tail }: Record<'head' | 'inner' | 'tail', Token[]>): boolean {
  return (
    isLiteral(inner) &&
    tail.length === 0 &&
    /^(enter|select)$/.test(head[0]?.word ?? '') &&
    head.every(({ word }) => word && !/^(in|into|from)$/.test(word))
  );
}

function exampleIn(tokens: Token[]): Record<'rest' | 'example', Token[]> | undefined {
  const bracket = lastBracket(tokens);
  const bracketed =
    bracket &&
    (after(`${FOR_EXAMPLE}|like|say|(example|test data) [:]`, bracket.inner) ??
      (givesValue(bracket) ? bracket.inner : undefined));
  if (bracketed) return { rest: [...bracket.head, ...bracket.tail], example: firstOf(bracketed) };
  const [{ head = [], words = [] } = {}] = matches(`{head} [,] ${FOR_EXAMPLE} {words}`, tokens).filter(
    (slots) => !/^[.,:]$/.test(slots.words?.[0]?.word ?? ''),
  );
  // After quoted examples, the clause may go on.
  const end = words[0]?.quoted ? words.findIndex(({ word }) => !/^(|or|,)$/.test(word)) : -1;
  const [rest, example] =
    end < 0 ? [head, firstOf(words)] : [[...head, ...words.slice(end)], firstOf(words.slice(0, end))];
  // Without an article or quotes, "fruit such as apples" is itself the text.
  const isDescribed = rest.some(({ word }) => INDEFINITE.test(word) || word === 'the') || isLiteral(example);
  return isDescribed && example.length > 0 ? { rest, example } : undefined;
}

/** Of "'a', 'b' or 'c'", any will do. */
function firstOf(examples: Token[]): Token[] {
  return examples[0]?.quoted && examples.every(({ word }) => /^(|or|,)$/.test(word)) ? examples.slice(0, 1) : examples;
}
