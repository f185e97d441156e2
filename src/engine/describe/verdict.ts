// Pure, since the recorder also runs it inside a page.
import { bestMatches, choose } from '../../matching/choose.ts';
import type { Candidate, Query } from '../../matching/types.ts';
import type { Draft } from './template.ts';
import type { Verdict } from './wordings.ts';

/** What a draft's searches found, for the element that passes the test. */
export function verdictOn<Found extends Candidate>(
  draft: Draft | undefined,
  resultOf: (query: Query) => { candidates: Found[]; total: number } | undefined,
  isElement: (found: Found) => boolean,
): Verdict {
  const searches = draft?.searches ?? [];
  const queries = searches.map(({ query }) => query);
  const results = queries.flatMap((query) => resultOf(query) ?? []);
  const candidates = results.flatMap((result, query) => result.candidates.map((found) => ({ ...found, query })));
  const isMeant = (found: Found): boolean => isElement(found) && searches[found.query]?.isMeant === true;

  const choice = choose(candidates, queries);
  const winner = choice.outcome === 'found' && isMeant(choice.winner) ? choice.winner : undefined;
  const own = candidates.find(isMeant);
  // A click on plain text stops unless the page reacts, and so does any action on what an overlay covers.
  const rivals = candidates.filter(
    (found) =>
      !isElement(found) &&
      !(found.inert && queries[found.query]?.purpose !== 'thing') &&
      !(found.behindOverlay && !own?.behindOverlay),
  );
  return {
    wins: winner !== undefined,
    isOnly: winner !== undefined && rivals.length === 0,
    fits: own !== undefined || results.some((result) => result.total > result.candidates.length),
    count: Math.max(0, ...results.map(({ total }) => total)),
    hasOtherKinds: candidates.some(({ role }) => role !== (own ?? candidates[0])?.role),
    position: bestMatches(candidates, queries).findIndex(isMeant) + 1,
  };
}
