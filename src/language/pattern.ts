import type { Token } from './tokens.ts';

/**
 * A pattern is words, `(either|or)`, `[optional|words]` and `{slots}`, which take one token or more.
 * Groups may nest.
 */
type Part = { word: string } | { slot: string } | { choices: Part[][] };

/** A point in a pattern, linked to what follows it. */
type Node = (
  | { type: 'word'; next: Node }
  | { type: 'slot'; name: string; next: Node }
  | { type: 'choice'; choices: Node[] }
  | { type: 'end' }
) & {
  /** The words that can come first from here on. Undefined if any can. */
  starts: Set<string> | undefined;
  mayEnd: boolean;
};

/** What each slot took. A slot in a branch that was not taken is missing. */
export type Slots = Record<string, Token[] | undefined>;

const END: Node = { type: 'end', starts: new Set(), mayEnd: true };
const compiled = new Map<string, Node>();

/** Every way in which the tokens fit the pattern, those with shorter first slots first. */
export function matches(pattern: string, tokens: Token[]): Slots[] {
  const root = nodeOf(pattern);
  const found: Slots[] = [];
  if (tokens[0] && root.starts?.has(tokens[0].word) === false) return found;
  const taken: [name: string, start: number, end: number][] = [];
  // Whether the rest fits does not depend on what the earlier slots took, so a slot fails at each token only once.
  const deadEnds = new Map<Node, Set<number>>();
  const advance = (node: Node, at: number): void => {
    const token = tokens[at];
    if (token ? node.starts?.has(token.word) === false : !node.mayEnd) return;
    if (node.type === 'end')
      found.push(Object.fromEntries(taken.map(([name, start, end]) => [name, tokens.slice(start, end)])));
    else if (node.type === 'word') advance(node.next, at + 1);
    else if (node.type === 'choice') for (const choice of node.choices) advance(choice, at);
    else if (!deadEnds.get(node)?.has(at)) {
      const before = found.length;
      for (let end = node.next === END ? tokens.length : at + 1; end <= tokens.length; end++) {
        taken.push([node.name, at, end]);
        advance(node.next, end);
        taken.pop();
      }
      if (found.length === before) deadEnds.set(node, (deadEnds.get(node) ?? new Set<number>()).add(at));
    }
  };
  advance(root, 0);
  return found;
}

export function fits(pattern: string, tokens: Token[]): boolean {
  return matches(pattern, tokens).length > 0;
}

/** The tokens after the longest opening that fits the pattern. At least one is left. */
export function after(pattern: string, tokens: Token[]): Token[] | undefined {
  return matches(`(${pattern}) {rest}`, tokens)
    .map(({ rest = [] }) => rest)
    .sort((a, b) => a.length - b.length)[0];
}

/** The tokens before the longest ending that fits the pattern. At least one is left. */
export function before(pattern: string, tokens: Token[]): Token[] | undefined {
  return matches(`{head} (${pattern})`, tokens)[0]?.head;
}

function nodeOf(pattern: string): Node {
  let node = compiled.get(pattern);
  if (!node) {
    node = link({ choices: partsOf(pattern.match(/[()[\]|]|[^\s()[\]|]+/g) ?? []) }, END);
    compiled.set(pattern, node);
  }
  return node;
}

function link(part: Part, next: Node): Node {
  if ('word' in part) return { type: 'word', next, starts: new Set([part.word]), mayEnd: false };
  if ('slot' in part) return { type: 'slot', name: part.slot, next, starts: undefined, mayEnd: false };
  const choices = part.choices.map((parts) => parts.reduceRight((rest: Node, one) => link(one, rest), next));
  const isOpen = choices.some(({ starts }) => !starts);
  const starts = isOpen ? undefined : new Set(choices.flatMap((choice) => [...(choice.starts ?? [])]));
  return { type: 'choice', choices, starts, mayEnd: choices.some(({ mayEnd }) => mayEnd) };
}

function partsOf(symbols: string[]): Part[][] {
  let sequence: Part[] = [];
  const choices = [sequence];
  for (let symbol = symbols.shift(); symbol && symbol !== ')' && symbol !== ']'; symbol = symbols.shift()) {
    if (symbol === '|') {
      sequence = [];
      choices.push(sequence);
    } else if (symbol === '(') sequence.push({ choices: partsOf(symbols) });
    else if (symbol === '[') sequence.push({ choices: [...partsOf(symbols), []] });
    else sequence.push(symbol.startsWith('{') ? { slot: symbol.slice(1, -1) } : { word: symbol });
  }
  return choices;
}
