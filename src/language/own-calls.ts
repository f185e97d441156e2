// Finds a team's own sentences in a step, which may join them to each other and to the grammar's with "and".
import { withoutListMarks } from './marks.ts';
import { type Binding, bindingsOf, distanceFrom, keyOf, mayOccurIn, type OwnPattern, wordsIn } from './own-pattern.ts';
import { parseSentence } from './parse.ts';
import type { Token } from './tokens.ts';
import { unfilled } from './variables.ts';
import { leadingVerb } from './verbs.ts';

export interface Fit<Sentence> {
  sentence: Sentence;
  binding: Binding;
}

/** A stretch of a step. With no fit it is the grammar's, and with several it is ambiguous. */
export interface Piece<Sentence> {
  text: string;
  fits: Fit<Sentence>[];
}

interface Call<Sentence> {
  /** The index of its last segment. */
  last: number;
  fits: Fit<Sentence>[];
}

const JOINER = /^([,;.]|and|then)$/;
const LEAD_IN = /^(given|when|then|and|but|i|we|please|now|expect|verify|ensure|check|assert|that)$/;
/** A longer step is prose. */
const MOST_WORDS = 200;
/** A sentence is taken for a mistyped one if at most this share of the pattern's letters differs. */
const NEAR = 0.25;

/** The step's pieces in order, or none if it holds no own sentence. */
export function piecesOf<Sentence extends { pattern: OwnPattern }>(step: string, all: Sentence[]): Piece<Sentence>[] {
  if (all.length === 0) return [];
  const words = wordsIn(withoutListMarks(step));
  const keys = new Set(words.map(keyOf));
  const sentences = all.filter(({ pattern }) => mayOccurIn(pattern, keys));
  if (sentences.length === 0 || words.length > MOST_WORDS) return [];

  const segments = segmentsOf(words);
  const span = (first: number, last: number): Token[] => words.slice(segments[first]?.start, segments[last]?.end);
  // From the right, since an unquoted argument ends only at a joining word that a step of its own follows.
  const stops = new Set<Token>();
  const calls: (Call<Sentence> | undefined)[] = [];
  for (let first = segments.length - 1; first >= 0; first--) {
    for (let last = segments.length - 1; last >= first && !calls[first]; last--) {
      const fits = fitsOf(sentences, span(first, last), stops);
      if (fits.length > 0) calls[first] = { last, fits };
    }
    const joiner = words[(segments[first]?.start ?? 0) - 1];
    if (joiner && (calls[first] || startsStep(span(first, first)))) stops.add(joiner);
  }

  const pieces: Piece<Sentence>[] = [];
  for (let first = 0; first < segments.length; ) {
    let last = calls[first]?.last ?? first;
    while (!calls[first] && last + 1 < segments.length && !calls[last + 1]) last++;
    pieces.push({ text: rawText(span(first, last)), fits: calls[first]?.fits ?? [] });
    first = last + 1;
  }
  return pieces.some(({ fits }) => fits.length > 0) ? pieces : [];
}

/** The own sentence that the step most likely is a misspelling of. */
export function nearestOf<Sentence extends { pattern: OwnPattern }>(
  step: string,
  all: Sentence[],
): Sentence | undefined {
  const words = all.length > 0 ? wordsIn(withoutListMarks(step)).slice(0, MOST_WORDS) : [];
  const starts = [words, withoutLeadIn(words).at(-1) ?? words];
  const [best] = all
    .map((sentence) => ({ sentence, apart: Math.min(...starts.map((one) => distanceFrom(sentence.pattern, one))) }))
    .sort((a, b) => a.apart - b.apart);
  return best && best.apart <= NEAR ? best.sentence : undefined;
}

/** The runs of words between joining words. */
function segmentsOf(words: Token[]): { start: number; end: number }[] {
  const segments: { start: number; end: number }[] = [];
  for (const [at, { word }] of words.entries()) {
    if (JOINER.test(word)) continue;
    const open = segments.at(-1);
    if (open?.end === at) open.end++;
    else segments.push({ start: segments.length === 0 ? 0 : at, end: at + 1 });
  }
  return segments;
}

function fitsOf<Sentence extends { pattern: OwnPattern }>(
  sentences: Sentence[],
  words: Token[],
  stops: Set<Token>,
): Fit<Sentence>[] {
  const readings = [words, ...withoutLeadIn(words)];
  // A pattern that starts with a parameter would take "Expect" into its argument, so it is tried on the barest words first.
  const orderFor = ({ parts }: OwnPattern): Token[][] =>
    parts[0] && 'word' in parts[0] ? readings : readings.toReversed();
  return sentences.flatMap((sentence) => {
    for (const reading of orderFor(sentence.pattern)) {
      const bindings = bindingsOf(sentence.pattern, reading, stops);
      if (bindings.length > 0) return bindings.map((binding) => ({ sentence, binding }));
    }
    return [];
  });
}

/** The words with one more opening word dropped each time, as from "Then I log in" to "log in". */
function withoutLeadIn(words: Token[]): Token[][] {
  const rest = words.slice(1);
  if (rest.length === 0 || !LEAD_IN.test(words[0]?.word ?? '')) return [];
  // "Check Gift wrap" ticks a box, and only "Check that" says what must be so.
  return words[0]?.word === 'check' && rest[0]?.word !== 'that' ? [] : [rest, ...withoutLeadIn(rest)];
}

/** "click Send" and "approve it" start a step, and the "Sons" of "Smith and Sons" does not. */
function startsStep(words: Token[]): boolean {
  const bare = withoutLeadIn(words).at(-1) ?? words;
  const isOrder = bare.length > 1 && leadingVerb(bare)?.form === 'base' && /^\p{Ll}/u.test(bare[0]?.raw ?? '');
  return isOrder || parseSentence(rawText(words), unfilled) !== undefined;
}

function rawText(words: Token[]): string {
  return words.map(({ gap, raw }, at) => (at === 0 ? raw : gap + raw)).join('');
}
