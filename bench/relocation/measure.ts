// Counts what the product's scorer answers, with the target on the page and with it deleted.
import type { Description } from '../../src/matching/description.ts';
import { identityScorer } from '../../src/matching/identity.ts';
import { relocate, type Tuning } from '../../src/matching/relocate.ts';
import type { Site } from './data.ts';

export interface Tally {
  cases: number;
  right: number;
  wrong: number;
  acceptedWhenDeleted: number;
}

export function sum(tallies: Tally[]): Tally {
  const total = (key: keyof Tally): number => tallies.reduce((count, tally) => count + tally[key], 0);
  return {
    cases: total('cases'),
    right: total('right'),
    wrong: total('wrong'),
    acceptedWhenDeleted: total('acceptedWhenDeleted'),
  };
}

/** Gives a function that measures the site with a tuning, or else with the product's own. */
export function measurer({ candidates, cases }: Site): (tuning?: Tuning) => Tally {
  const trials = cases.map(({ target, right, deleted }) => {
    // No tuning takes a candidate without evidence, so those are dropped once and for all.
    const score = identityScorer(target, []);
    const indexes = [...candidates.keys()].filter((index) => score(candidates[index] as Description));
    const rest = indexes.filter((index) => !deleted.includes(index));
    return (tuning?: Tuning): Tally => {
      const pickAmong = (some: number[]): number | undefined => {
        const descriptions = some.map((index) => candidates[index] as Description);
        return some[relocate(target, descriptions, { tuning })?.index ?? -1];
      };
      const found = pickAmong(indexes);
      const isRight = found !== undefined && right.includes(found);
      return {
        cases: 1,
        right: Number(isRight),
        wrong: Number(found !== undefined && !isRight),
        acceptedWhenDeleted: Number(pickAmong(rest) !== undefined),
      };
    };
  });
  return (tuning) => sum(trials.map((trial) => trial(tuning)));
}
