// Counts what the product's scorer answers, with the target on the page and with it deleted.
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

export function measure({ candidates, cases }: Site, tuning?: Tuning): Tally {
  return sum(
    cases.map(({ target, right, deleted }) => {
      const found = relocate(target, candidates, { tuning });
      const isRight = found !== undefined && right.includes(found.index);
      const gone = new Set(deleted);
      const rest = candidates.filter((_, index) => !gone.has(index));
      return {
        cases: 1,
        right: Number(isRight),
        wrong: Number(found !== undefined && !isRight),
        acceptedWhenDeleted: Number(relocate(target, rest, { tuning }) !== undefined),
      };
    }),
  );
}

const TUNINGS: Tuning[] = [0.4, 0.3, 0.2, 0.1].flatMap((margin) =>
  [0.2, 0.4, 0.6].map((contextWeight) => ({ margin, contextWeight })),
);

/** How many missed heals are as bad as a wrong one. */
const COST_OF_WRONG = 5;

function worth({ right, wrong, acceptedWhenDeleted }: Tally): number {
  return right - COST_OF_WRONG * (wrong + acceptedWhenDeleted);
}

/** Measures each site with the tuning that does best on all the others. Of equals, the widest margin wins. */
export function leaveEachOut(sites: Site[]): Tally[] {
  const trials = TUNINGS.map((tuning) => sites.map((site) => measure(site, tuning)));
  return sites.flatMap((_, out) => {
    const elsewhere = (trial: Tally[]): number => worth(sum(trial.toSpliced(out, 1)));
    return trials.reduce((best, trial) => (elsewhere(trial) > elsewhere(best) ? trial : best))[out] ?? [];
  });
}
