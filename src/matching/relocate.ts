// Finds a remembered element on a page that has changed. Pure, and bundled into the page as well.
import type { Description } from './description.ts';
import { destinationOf } from './identifiers.ts';
import { identityScorer } from './identity.ts';
import { includesText } from './match.ts';

export { isHandWritten } from './identifiers.ts';

export interface Relocation {
  index: number;
  /** From 0.5 to 1, growing with the lead over the next candidate. A ranking, not a probability. */
  confidence: number;
  /** Short phrases for a person, such as "the same link /pricing". */
  evidence: string[];
}

/** In units of one agreeing id, link or name. */
export interface Tuning {
  /** The lead that the winner needs over any candidate that is not equivalent to it. */
  margin: number;
  /** What each property counts that is no evidence itself, such as the tag or the classes. */
  contextWeight: number;
}

export interface RelocateOptions {
  /** The signals that other elements also had on the remembered page, which therefore prove nothing. */
  shared?: (keyof Description)[];
  /** For the benchmark, which tries other values. */
  tuning?: Tuning;
}

const TUNING: Tuning = { margin: 0.3, contextWeight: 0.4 };

function isSameLink(one: Description, other: Description): boolean {
  const destination = destinationOf(one.href ?? '');
  return destination !== undefined && destination === destinationOf(other.href ?? '');
}

/**
 * Paths hold no positions, so the texts must agree too. Two elements that each have a role are two controls, even when
 * nested.
 */
function wraps(outer: Description, inner: Description): boolean {
  if (outer.role && inner.role) return false;
  if (!outer.path || !inner.path?.startsWith(`${outer.path}/`)) return false;
  return includesText(outer.name ?? '', inner.name ?? '');
}

function isEquivalent(one: Description, other: Description): boolean {
  return isSameLink(one, other) || wraps(one, other) || wraps(other, one);
}

/** The one candidate that is the remembered element, or nothing if none has evidence of it or two are about as good. */
export function relocate(
  remembered: Description,
  candidates: Description[],
  { shared = [], tuning = TUNING }: RelocateOptions = {},
): Relocation | undefined {
  const compare = identityScorer(remembered, shared, tuning.contextWeight);
  const [best, ...others] = candidates
    .flatMap((candidate, index) => {
      const likeness = compare(candidate);
      return likeness ? [{ ...likeness, candidate, index }] : [];
    })
    .sort((one, other) => other.score - one.score);
  if (!best) return undefined;
  const rival = others.find(({ candidate }) => !isEquivalent(best.candidate, candidate));
  const lead = best.score - (rival?.score ?? 0);
  if (lead <= tuning.margin) return undefined;
  return { index: best.index, confidence: Math.round(100 - 50 / (1 + lead)) / 100, evidence: best.evidence };
}
