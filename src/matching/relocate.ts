// Finds a remembered element on a page that has changed. Pure.
import type { Description } from './description.ts';
import { destinationOf } from './identifiers.ts';
import { identityScorer, regionsOf } from './identity.ts';
import { includesText } from './match.ts';

export interface Relocation {
  index: number;
  /** From 0.5 to 1, growing with the lead over the next candidate. A ranking, not a probability. */
  confidence: number;
  /** Short phrases for a person, such as "the same link /pricing". */
  evidence: string[];
}

/** What is asked of a winner whose only evidence is a name, a link or an alt text. */
export interface Tuning {
  /** The lead that it needs over a candidate that leads elsewhere. */
  weakMargin: number;
  /** The share of the remembered context that it must have, if something speaks against it. */
  support: number;
  /** It must not have left the header, footer, menu, sidebar or dialog that it was in. */
  keepsRegion: boolean;
}

export interface RelocateOptions {
  /** The signals that other elements also had on the remembered page, which therefore prove nothing. */
  shared?: (keyof Description)[];
  /** For the benchmark, which tries other values. */
  tuning?: Tuning;
}

/** What `bench:relocation` chooses on all of its sites. */
const TUNING: Tuning = { weakMargin: 0.6, support: 0.6, keepsRegion: true };
/** The lead that the winner needs over any candidate that is not equivalent to it, in units of one agreeing id. */
const MARGIN = 0.3;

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

/** A footer often repeats the header's links, and a test of the one says nothing about the other. */
function isEquivalent(remembered: Description, best: Description, other: Description): boolean {
  const isPlaceSettled = [remembered, other].some((element) => regionsOf(element)[0] === regionsOf(best)[0]);
  return (isSameLink(best, other) && isPlaceSettled) || wraps(best, other) || wraps(other, best);
}

function hasLeftRegion(remembered: Description, candidate: Description): boolean {
  const regions = regionsOf(remembered).filter((region) => region !== 'main');
  return regions.length > 0 && !regionsOf(candidate).some((region) => regions.includes(region));
}

/** The one candidate that is the remembered element, or nothing if none has evidence of it or two are about as good. */
export function relocate(
  remembered: Description,
  candidates: Description[],
  { shared = [], tuning = TUNING }: RelocateOptions = {},
): Relocation | undefined {
  const compare = identityScorer(remembered, shared);
  const [best, ...others] = candidates
    .flatMap((candidate, index) => {
      const likeness = compare(candidate);
      return likeness ? [{ ...likeness, candidate, index }] : [];
    })
    .sort((one, other) => other.score - one.score);
  if (!best) return undefined;
  const rival = others.find(({ candidate }) => !isEquivalent(remembered, best.candidate, candidate));
  const lead = best.score - (rival?.score ?? 0);
  if (lead <= MARGIN) return undefined;
  const isUnproven =
    (rival && !isSameLink(best.candidate, rival.candidate) && lead <= tuning.weakMargin) ||
    (best.isDoubtful && best.support < tuning.support) ||
    (tuning.keepsRegion && hasLeftRegion(remembered, best.candidate));
  if (best.isWeak && isUnproven) return undefined;
  return { index: best.index, confidence: Math.round(100 - 50 / (1 + lead)) / 100, evidence: best.evidence };
}
