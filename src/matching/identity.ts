// Scores the evidence that an element is the remembered one. Pure, and bundled into the page as well.
import type { Description } from './description.ts';
import { destinationOf, isHandWritten } from './identifiers.ts';
import { collapse, wordsOf } from './match.ts';

export interface IdentityScore {
  score: number;
  /** The signals of identity that agree, in words. Never empty. */
  evidence: string[];
}

interface Signal {
  key: keyof Description;
  weight: number;
  /** The value to compare, or nothing if it proves nothing. */
  read: (value: string) => string | undefined;
  say: (value: string) => string;
}

const handWritten = (value: string): string | undefined => (isHandWritten(value) ? value : undefined);
// A name without words, such as "+", is compared as it stands.
const wording = (value: string): string => wordsOf(value).join('') || collapse(value);

const SIGNALS: Signal[] = [
  { key: 'testId', weight: 2, read: handWritten, say: (value) => `the same test id '${value}'` },
  { key: 'id', weight: 1, read: handWritten, say: (value) => `the same id '${value}'` },
  { key: 'field', weight: 1, read: handWritten, say: (value) => `the same field name '${value}'` },
  { key: 'href', weight: 1, read: destinationOf, say: (value) => `the same link ${value}` },
  { key: 'name', weight: 1, read: wording, say: (value) => `the same name '${collapse(value)}'` },
  { key: 'alt', weight: 1, read: wording, say: (value) => `the same alt text '${collapse(value)}'` },
];

/** Properties that look-alikes share too. They rank candidates that have other evidence, and are never enough alone. */
const CONTEXT = ['role', 'tag', 'type', 'name', 'title', 'placeholder', 'classes', 'path', 'row', 'near'] as const;

const LANDMARK = /^(header|footer|nav|main|aside|dialog)$/;

/** The part of the page that it is in. A redesign changes the tags around a link, but leaves it in the footer. */
function regionOf({ path }: Description): string | undefined {
  return path?.split('/').find((tag) => LANDMARK.test(tag));
}

/** The share of their words that two texts have in common. Each counts once, so ten `div`s do not drown a `footer`. */
function overlap(one: string | undefined, other: string | undefined): number {
  if (!one || !other) return 0;
  const words = (text: string): Set<string> => new Set(wordsOf(text.replace(/[/_-]/g, ' ')));
  const [left, right] = [words(one), words(other)];
  const common = [...left].filter((word) => right.has(word)).length;
  return common === 0 ? 0 : common / (left.size + right.size - common);
}

/** Compares candidates with the remembered element. One that agrees in no signal of identity gets no score. */
export function identityScorer(
  remembered: Description,
  shared: readonly (keyof Description)[],
  contextWeight: number,
): (candidate: Description) => IdentityScore | undefined {
  const known = SIGNALS.flatMap((signal) => {
    const value = remembered[signal.key];
    const wanted = value && !shared.includes(signal.key) ? signal.read(value) : undefined;
    return wanted ? [{ ...signal, wanted }] : [];
  });
  return (candidate) => {
    const evidence: string[] = [];
    let score = 0;
    for (const { key, weight, read, say, wanted } of known) {
      const value = candidate[key];
      if (!value || read(value) !== wanted) continue;
      evidence.push(say(value));
      score += weight;
    }
    if (evidence.length === 0) return undefined;
    for (const key of CONTEXT) score += contextWeight * overlap(remembered[key], candidate[key]);
    score += contextWeight * overlap(regionOf(remembered), regionOf(candidate));
    return { score, evidence };
  };
}
