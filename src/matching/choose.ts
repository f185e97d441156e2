import { Fit } from './match.ts';
import type { Candidate, Query } from './types.ts';

export type Choice<C extends Candidate> =
  /** `sure` is false when a better match could still turn up, so the page should come to rest first. */
  { outcome: 'found'; winner: C; sure: boolean } | { outcome: 'ambiguous'; rivals: C[] } | { outcome: 'missing' };

/** Picks the clear winner among the candidates. The queries are in order of preference. */
export function choose<C extends Candidate>(candidates: C[], queries: Query[]): Choice<C> {
  const best = bestMatches(candidates, queries);
  const [first] = best;
  if (!first) return { outcome: 'missing' };
  const { ordinal, selector } = queries[first.query]?.reading ?? {};
  const rivals = ordinal ? nth(best, ordinal) : withoutLesser(best, candidates, queries, selector !== undefined);
  const [winner] = rivals;
  if (!winner) return { outcome: 'missing' };
  if (rivals.length > 1) return { outcome: 'ambiguous', rivals };
  const sure = winner.fit <= Fit.loose && winner.isKind && !winner.inert && !winner.transparent && !ordinal;
  return { outcome: 'found', winner, sure };
}

/** The candidates that fit best, all from one query and in the page's order. */
export function bestMatches<C extends Candidate>(candidates: C[], queries: Query[]): C[] {
  const isCounted = (c: C): boolean => queries[c.query]?.reading.ordinal !== undefined;
  const isDescribed = (c: C): boolean => {
    const { described, name = '' } = queries[c.query]?.reading ?? {};
    return described === true && /^\p{Ll}/u.test(name);
  };
  const costs: ((c: C) => number | boolean)[] = [
    // A control that has only some of the words is no better than text that has them all.
    (c) => (c.inert ? c.fit + 2.5 : Math.max(c.fit <= Fit.loose ? 0 : c.fit, nearbyTextPenalty(c, queries[c.query]))),
    (c) => c.behindOverlay,
    (c) => !c.isKind,
    // A label is clicked to reach its field only when nothing else has the name.
    (c) => queries[c.query]?.purpose === 'click' && /textbox|select/.test(c.role) && !queries[c.query]?.reading.kind,
    // If none is of the named kind, an exact fit does not beat a loose one, such as a name with a badge.
    // Nor does it for a description: "the search box" is "Search…" as much as "Search".
    (c) => (isCounted(c) || !c.isKind || (isDescribed(c) && c.fit <= Fit.loose) ? 0 : c.fit),
    (c) => c.query,
    (c) => c.transparent && !isCounted(c),
  ];
  // A selector's matches are all equal, whatever their roles.
  const isByMarkup = candidates.every((c) => queries[c.query]?.reading.selector);
  return (isByMarkup ? [(c: C) => c.behindOverlay, (c: C) => c.query] : costs).reduce(
    (kept, cost) => {
      const least = Math.min(...kept.map((c) => Number(cost(c))));
      return kept.filter((c) => Number(cost(c)) === least);
    },
    candidates.filter((c) => c.isKind || !queries[c.query]?.reading.onlyKind),
  );
}

/** "Click 'Pay rent'" means a link or a clickable row of that name before the checkbox beside it, and a double-click even plain text. */
function nearbyTextPenalty({ isNamedByNearbyText, role }: Candidate, query: Query | undefined): number {
  if (!isNamedByNearbyText || /checkbox|radio|field|list|option/.test(query?.reading.kind ?? '')) return 0;
  return query?.purpose === 'thing' ? 4 : query?.purpose === 'click' ? (role === 'checkbox' ? 2.25 : 1) : 0;
}

/** Breaks a tie by what a person would go by, and makes one where the site's frame only just beats the content. */
function withoutLesser<C extends Candidate>(best: C[], all: C[], queries: Query[], isByMarkup: boolean): C[] {
  const nearest = preferring(best, (c) => !c.isFarther);
  if (isByMarkup) return nearest;
  const { purpose, reading } = queries[(best[0] as C).query] as Query;
  // One label may stand before a list and a text box, such as a currency and an amount.
  const suited = preferring(
    nearest,
    (c) => !(c.isNamedByNearbyText && c.role === (purpose === 'field' ? 'select' : purpose === 'list' && 'textbox')),
  );
  const tied = withoutEquivalents(preferring(suited, (c) => c.hasSameCase === true));
  if (purpose === 'visit' || reading.scope || reading.position) return tied;
  const rivals = tied.every((c) => c.inSiteFrame)
    ? [
        ...tied,
        ...closeInContent(
          tied[0] as C,
          all.filter((c) => !best.includes(c)),
          queries,
        ),
      ]
    : tied;
  const isClearlyMeant = rivals.some((c) => !c.inSiteFrame && c.fit <= Math.max(Fit.loose, (tied[0] as C).fit));
  return withoutEquivalents(isClearlyMeant ? rivals.filter((c) => c.inSiteFrame !== 'second') : rivals);
}

/** The controls of the content that fit nearly as well as one in the site's frame: "Orders (3)" beside "Orders". */
function closeInContent<C extends Candidate>(winner: C, others: C[], queries: Query[]): C[] {
  const { name, described } = (queries[winner.query] as Query).reading;
  const isField = (c: C): boolean => /textbox|select|combobox/.test(c.role);
  const weakest = winner.fit > Fit.loose ? winner.fit : described && isField(winner) ? Fit.part : Fit.loose;
  const close = others.filter(
    (c) =>
      !(c.inSiteFrame || c.inert || c.behindOverlay || c.disabled || c.transparent) &&
      (!c.isNamedByNearbyText || isField(winner)) &&
      c.fit <= weakest &&
      (c.isKind || !winner.isKind) &&
      isField(c) === isField(winner) &&
      queries[c.query]?.reading.name === name,
  );
  return bestMatches(close, queries);
}

function preferring<C>(candidates: C[], test: (candidate: C) => boolean): C[] {
  return candidates.some(test) ? candidates.filter(test) : candidates;
}

function withoutEquivalents<C extends Candidate>(rivals: C[]): C[] {
  const [first] = rivals;
  if (first?.destination && rivals.every(({ destination }) => destination === first.destination)) return [first];
  // After typing into a form, "Sign in" is that form's button, not the link that led to the form.
  const buttons = rivals.filter(({ role }) => role !== 'link' && role !== 'tab');
  return buttons.length === 1 && buttons[0]?.submitsTypedForm ? buttons : rivals;
}

/** The item at an ordinal, as a list of one or none. */
export function nth<T>(items: T[], ordinal: number): T[] {
  const item = items.at(ordinal > 0 ? ordinal - 1 : ordinal);
  return item === undefined ? [] : [item];
}
