// The pattern of a team's own sentence, such as "Create an invoice for {customer}", and the words that fit it.
import { type Token, tokenize } from './tokens.ts';
import { unfilled } from './variables.ts';

/** A word, or a parameter with the signs that touch it, as in `#{number}`. */
type Part = { word: string } | { parameter: string; before: string; after: string };

export interface OwnPattern {
  parts: Part[];
  parameters: string[];
}

/** Each parameter's text. Variables in it are not yet filled in. */
export type Binding = Map<string, string>;

const PARAMETER = /^([^{}]*)\{([\p{L}_][\p{L}\d_.-]*)\}([^{}]*)$/u;

/** A sentence's words, without its full stop. */
export function wordsIn(sentence: string): Token[] {
  const tokens = tokenize(sentence, unfilled);
  return tokens.at(-1)?.word === '.' ? tokens.slice(0, -1) : tokens;
}

/** The pattern, or what is wrong with it. */
export function ownPatternOf(text: string): OwnPattern | string {
  const parts: Part[] = [];
  for (const token of wordsIn(text)) {
    const [, before = '', parameter, after = ''] = PARAMETER.exec(innerOf(token)) ?? [];
    if (before.endsWith('$')) return `write the parameter as {${parameter}} here, and as \${${parameter}} in its steps`;
    if (!parameter && /[{}]/.test(token.raw)) return 'a parameter is one name in braces, such as {order_id}';
    parts.push(parameter ? { parameter, before, after } : { word: keyOf(token) });
  }
  const parameters = parts.flatMap((part) => ('parameter' in part ? part.parameter : []));
  if (parameters.length === parts.length) return 'it needs at least one word that is no parameter';
  const repeated = parameters.find((name, at) => parameters.indexOf(name) !== at);
  return repeated ? `it has the parameter {${repeated}} twice` : { parts, parameters };
}

/** Two patterns with the same shape fit the same sentences. */
export function shapeOf({ parts }: OwnPattern): string {
  return parts.map((part) => ('word' in part ? part.word : `${part.before}{}${part.after}`)).join(' ');
}

/** A quick test that rules out most patterns. `keys` come from `keyOf`. */
export function mayOccurIn({ parts }: OwnPattern, keys: Set<string>): boolean {
  return parts.every((part) => !('word' in part) || keys.has(part.word));
}

/**
 * The ways in which the words fit, but no more than two, which is enough to call them ambiguous. An argument is one
 * quotation, or words with no quotation and no `stops` among them.
 */
export function bindingsOf({ parts }: OwnPattern, words: Token[], stops: Set<Token>): Binding[] {
  const known = new Map<number, Binding[]>();
  const from = (partAt: number, wordAt: number): Binding[] => {
    const [part, first] = [parts[partAt], words[wordAt]];
    if (!part || !first) return part || first ? [] : [new Map()];
    if ('word' in part) return part.word === keyOf(first) ? from(partAt + 1, wordAt + 1) : [];
    const key = partAt * words.length + wordAt;
    const found = known.get(key) ?? [];
    if (known.has(key)) return found;
    known.set(key, found);
    for (let end = wordAt + 1; end <= words.length && found.length < 2; end++) {
      const last = words[end - 1] as Token;
      if (stops.has(last) || (last !== first && (last.quoted || first.quoted))) break;
      const rest = from(partAt + 1, end);
      const value =
        rest.length > 0 ? between(part.before, writtenText(words.slice(wordAt, end)), part.after) : undefined;
      if (value !== undefined) found.push(...rest.map((others) => new Map([[part.parameter, value], ...others])));
    }
    found.splice(2);
    return found;
  };
  return from(0, 0);
}

function between(before: string, text: string, after: string): string | undefined {
  const folded = text.toLowerCase();
  const hasValue = text.length > before.length + after.length || before + after === '';
  return hasValue && folded.startsWith(before.toLowerCase()) && folded.endsWith(after.toLowerCase())
    ? text.slice(before.length, text.length - after.length)
    : undefined;
}

function writtenText(words: Token[]): string {
  return words.map((token, at) => (at === 0 ? '' : token.gap) + innerOf(token)).join('');
}

function innerOf({ raw, quoted }: Token): string {
  return quoted ? raw.slice(1, -1) : raw;
}

/** "Log in as an {role}" must also take a manager. */
export function keyOf(token: Token): string {
  const key = innerOf(token).toLowerCase().replaceAll('’', "'");
  return key === 'an' ? 'a' : key;
}

/** The share of the pattern's own letters that must be changed, added or dropped for the words to fit it. */
export function distanceFrom({ parts }: OwnPattern, words: Token[]): number {
  const typed = [...words.map(keyOf).join('')];
  // Undefined stands for a parameter, which takes any letters.
  const wanted = parts.flatMap((part) => ('word' in part ? [...part.word] : [undefined]));
  // costs[n] is the cheapest way to make the pattern so far fit the first n letters.
  let costs = Array.from({ length: typed.length + 1 }, (_, count) => count);
  for (const letter of wanted) {
    const next = [(costs[0] as number) + 1];
    for (const [at, given] of typed.entries()) {
      const [both, withoutWanted, withoutGiven] = [costs[at], costs[at + 1], next[at]] as [number, number, number];
      const [changed, added] = letter === undefined ? [0, 0] : [Number(letter !== given), 1];
      next.push(Math.min(both + changed, withoutWanted + 1, withoutGiven + added));
    }
    costs = next;
  }
  return (costs.at(-1) as number) / wanted.filter(Boolean).length;
}
