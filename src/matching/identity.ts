// Scores the evidence that an element is the remembered one. Pure.
import type { Description } from './description.ts';
import { destinationOf, isHandWritten } from './identifiers.ts';
import { collapse, wordsOf } from './match.ts';

export interface IdentityScore {
  score: number;
  /** The signals of identity that agree, in words. Never empty. */
  evidence: string[];
  /** All that agrees is one name, link or alt text. Unlike an id, a page may use those again for something else. */
  isWeak: boolean;
  /** Its name, its link or its sort has changed, or its name is one that any page has. */
  isDoubtful: boolean;
  /** The share of the remembered element's context, other than its name, that it has too. */
  support: number;
}

interface Signal {
  key: keyof Description;
  weight: number;
  isReusable?: boolean;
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
  { key: 'href', weight: 1, isReusable: true, read: destinationOf, say: (value) => `the same link ${value}` },
  { key: 'name', weight: 1, isReusable: true, read: wording, say: (value) => `the same name '${collapse(value)}'` },
  { key: 'alt', weight: 1, isReusable: true, read: wording, say: (value) => `the same alt text '${collapse(value)}'` },
];

/** Properties that look-alikes share too. They rank candidates that have other evidence, and are never enough alone. */
const CONTEXT = ['role', 'tag', 'type', 'title', 'placeholder', 'classes', 'path', 'row', 'near'] as const;
/** What each of them counts, in units of one agreeing id, link or name. */
const CONTEXT_WEIGHT = 0.4;

const COMMON_NAME = /^((learn|read|see|view|show)?(more|all|details)|(click)?here|search|go|menu|home|logo|close|ok)$/;
const LANDMARK = /^(header|footer|nav|main|aside|dialog)$/;

/** The parts of the page that it is in, outermost first. A redesign changes a link's wrappers, but leaves it in the footer. */
export function regionsOf({ path = '' }: Description): string[] {
  return path.split('/').filter((tag) => LANDMARK.test(tag));
}

function isDoubtful(remembered: Description, candidate: Description): boolean {
  const [before, after] = [wording(remembered.name ?? ''), wording(candidate.name ?? '')];
  const [from, to] = [destinationOf(remembered.href ?? ''), destinationOf(candidate.href ?? '')];
  // A button often becomes a link, but a heading that has a button's words is something else.
  const isOtherSort = remembered.tag !== candidate.tag && !(remembered.role && candidate.role);
  return before !== after || Boolean(from && to && from !== to) || isOtherSort || COMMON_NAME.test(before);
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
): (candidate: Description) => IdentityScore | undefined {
  const known = SIGNALS.flatMap((signal) => {
    const value = remembered[signal.key];
    const wanted = value && !shared.includes(signal.key) ? signal.read(value) : undefined;
    return wanted ? [{ ...signal, wanted }] : [];
  });
  const contextOf = (element: Description): (string | undefined)[] => [
    ...CONTEXT.map((key) => element[key]),
    regionsOf(element)[0],
  ];
  const context = contextOf(remembered);
  return (candidate) => {
    const agreeing = known.filter(({ key, read, wanted }) => read(candidate[key] ?? '') === wanted);
    if (agreeing.length === 0) return undefined;
    const inCommon = contextOf(candidate).reduce((sum, value, at) => sum + overlap(context[at], value), 0);
    const likeness = CONTEXT_WEIGHT * (inCommon + overlap(remembered.name, candidate.name));
    return {
      score: agreeing.reduce((sum, { weight }) => sum + weight, likeness),
      evidence: agreeing.map(({ key, say }) => say(candidate[key] ?? '')),
      isWeak: agreeing.length === 1 && agreeing.every(({ isReusable }) => isReusable),
      isDoubtful: isDoubtful(remembered, candidate),
      support: inCommon / context.filter(Boolean).length,
    };
  };
}
