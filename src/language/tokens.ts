import { fillIn, type Lookup, unfilled, variablesIn } from './variables.ts';

export interface Token {
  /** As it was written. */
  raw: string;
  /** Without its quotes, and with variables filled in. */
  text: string;
  /** As a pattern sees it: in lower case, and empty for quotes and variables, which are never keywords. */
  word: string;
  quoted: boolean;
  /** The variable's name, when the token is nothing but one variable. */
  variable?: string;
  /** Its capital letter, if it has one, is no sign of a name. */
  startsSentence?: boolean;
  /** It is a quotation by its Markdown marks, such as `**Save**`. */
  isMarked?: boolean;
  /** Where a Markdown link leads. */
  address?: string;
  /** The white space before it. */
  gap: string;
}

const CLOSERS: Record<string, string> = {
  "'": "'’",
  '‘': "’'",
  '’': "’'",
  '‚': '‘’',
  '"': '"”',
  '“': '”"',
  '”': '”"',
  '„': '“”',
  '«': '»',
  '「': '」',
  '`': '`',
};

export function tokenize(sentence: string, lookup: Lookup): Token[] {
  const tokens: Token[] = [];
  let rest = sentence.trim();
  let openBrackets = 0;
  while (rest) {
    const gap = /^\s*/.exec(rest)?.[0] ?? '';
    rest = rest.slice(gap.length);
    const end = closingQuote(rest);
    const raw = end ? rest.slice(0, end + 1) : firstWord(rest, openBrackets > 0);
    openBrackets = Math.max(0, openBrackets + Number(raw === '(') - Number(raw === ')'));
    const inner = end ? raw.slice(1, -1) : raw;
    const [variable] = variablesIn(inner);
    tokens.push({
      raw,
      text: fillIn(inner, lookup),
      word: end || variable ? '' : inner.toLowerCase().replaceAll('’', "'"),
      quoted: Boolean(end),
      variable: inner === `\${${variable}}` ? variable : undefined,
      gap,
    });
    rest = rest.slice(raw.length);
  }
  return tokens;
}

/**
 * A comma, colon or full stop is a token of its own only at the end of a word: not in 1,000, 10:30 or a.txt. Brackets
 * are tokens of their own around words, but not in "item(s)", "(555)123" or code such as `('a')`.
 */
function firstWord(text: string, isInBrackets: boolean): string {
  const word = /^(?:[,;:]|\S+?(?=[,;:]?(?:\s|$)|(?<!\.)\.(?:\s|$)))/.exec(text)?.[0] ?? text;
  if (/^\([^()]+\)?$/.test(word) && (word.charAt(1) === '`' || !(word.charAt(1) in CLOSERS))) return '(';
  return isInBrackets && /^[^(]+\)$/.test(word) ? word.slice(0, -1) : word;
}

/**
 * Where the quotation that `text` starts with ends. An apostrophe, as in 'Don't' or 'Users' settings', does not end
 * it.
 */
function closingQuote(text: string): number | undefined {
  const closers = CLOSERS[text.charAt(0)];
  if (!closers) return undefined;
  let end: number | undefined;
  for (let at = 1; at < text.length; at++) {
    const character = text.charAt(at);
    const endsWord = /^(?:$|[\s,;:.!?)]|['’]s\b)/.test(text.slice(at + 1, at + 4));
    if (end && character in CLOSERS && /\s/.test(text.charAt(at - 1))) break;
    if (!closers.includes(character) || !endsWord) continue;
    end = at;
    if (!/s['’]/.test(text.slice(at - 1, at + 1))) break;
  }
  return end;
}

/** The tokens as the text that they stand for. */
export function textOf(tokens: Token[]): string {
  return tokens.map((token, index) => (index === 0 ? '' : token.gap) + token.text).join('');
}

/** The tokens as they were written, for a message. */
export function phraseOf(tokens: Token[]): string {
  return textOf(
    tokens.map((token) => (token.quoted ? { ...token, text: token.isMarked ? token.raw : `'${token.text}'` } : token)),
  );
}

/** Words that the grammar itself supplies. */
export function wordTokens(words: string): Token[] {
  return tokenize(words, unfilled);
}

/** The words before, in and after the last pair of brackets. */
export function lastBracket(tokens: Token[]): Record<'head' | 'inner' | 'tail', Token[]> | undefined {
  const close = tokens.findLastIndex(({ word }) => word === ')');
  const open = tokens.findLastIndex(({ word }, at) => word === '(' && at < close);
  if (open < 0) return undefined;
  return { head: tokens.slice(0, open), inner: tokens.slice(open + 1, close), tail: tokens.slice(close + 1) };
}

/** The tokens after an article, so that "Login form" is read as "the Login form". */
export function withArticle(tokens: Token[]): Token[] {
  return [...wordTokens('the'), ...spaced(tokens)];
}

/** "thing in place", put together from the two. */
export function joinWithIn(thing: Token[], place: Token[]): Token[] {
  return [...thing, ...spaced(wordTokens('in')), ...spaced(place)];
}

/** For tokens that are put after others: a sentence's first word has no space before it. */
export function spaced(tokens: Token[]): Token[] {
  return tokens.map((token, index) => (index === 0 ? { ...token, gap: ' ' } : token));
}

/** The items of a list such as "a, b and c". */
export function splitList(tokens: Token[]): Token[][] {
  const items: Token[][] = [[]];
  for (const token of tokens) {
    if (token.word === ',' || token.word === 'and') items.push([]);
    else items.at(-1)?.push(token);
  }
  return items.filter((item) => item.length > 0);
}

export function isLiteral(tokens: Token[]): boolean {
  return tokens.length === 1 && Boolean(tokens[0]?.quoted || tokens[0]?.variable);
}

/** Splits at new lines, `;` and `then`, but not inside quotes. */
export function splitSentences(text: string): string[] {
  return text.split(/\r?\n/).flatMap((line) => {
    const sentences: string[] = [''];
    for (const token of tokenize(line, unfilled)) {
      if (token.word === ';' || token.word === 'then') sentences.push('');
      else sentences.push(`${sentences.pop()}${token.gap}${token.raw}`);
    }
    return sentences.map((sentence) => sentence.replace(/(,|\sand|, and)\s*$/i, '').trim()).filter(Boolean);
  });
}
