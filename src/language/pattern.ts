import type { Token } from './tokens.ts';

/**
 * A pattern is words, `(either|or)`, `[optional|words]` and `{slots}`, which take one token or more.
 * Groups may nest.
 */
type Part = { word: string } | { slot: string } | { choices: Part[][] };

/** What each slot took. A slot in a branch that was not taken is missing. */
export type Slots = Record<string, Token[] | undefined>;

const compiled = new Map<string, Part[]>();

/** Every way in which the tokens fit the pattern, those with shorter first slots first. */
export function matches(pattern: string, tokens: Token[]): Slots[] {
  let parts = compiled.get(pattern);
  if (!parts) {
    parts = [{ choices: compile(pattern.match(/[()[\]|]|[^\s()[\]|]+/g) ?? []) }];
    compiled.set(pattern, parts);
  }
  const found: Slots[] = [];
  const advance = ([part, ...rest]: Part[], at: number, slots: Slots): void => {
    if (!part) {
      if (at === tokens.length) found.push(slots);
    } else if ('word' in part) {
      if (tokens[at]?.word === part.word) advance(rest, at + 1, slots);
    } else if ('choices' in part) {
      for (const choice of part.choices) {
        const [first] = choice;
        if (!first || !('word' in first) || first.word === tokens[at]?.word) advance([...choice, ...rest], at, slots);
      }
    } else {
      for (let end = rest.length > 0 ? at + 1 : Math.max(at + 1, tokens.length); end <= tokens.length; end++) {
        advance(rest, end, { ...slots, [part.slot]: tokens.slice(at, end) });
      }
    }
  };
  advance(parts, 0, {});
  return found;
}

export function fits(pattern: string, tokens: Token[]): boolean {
  return matches(pattern, tokens).length > 0;
}

function compile(symbols: string[]): Part[][] {
  let sequence: Part[] = [];
  const choices = [sequence];
  for (let symbol = symbols.shift(); symbol && symbol !== ')' && symbol !== ']'; symbol = symbols.shift()) {
    if (symbol === '|') {
      sequence = [];
      choices.push(sequence);
    } else if (symbol === '(') sequence.push({ choices: compile(symbols) });
    else if (symbol === '[') sequence.push({ choices: [...compile(symbols), []] });
    else sequence.push(symbol.startsWith('{') ? { slot: symbol.slice(1, -1) } : { word: symbol });
  }
  return choices;
}
