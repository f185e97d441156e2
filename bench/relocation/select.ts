// Chooses among the scorer's optional rules and thresholds.
import type { Tuning } from '../../src/matching/relocate.ts';
import type { Site } from './data.ts';
import { measurer, sum, type Tally } from './measure.ts';

/** The strictest first. A support of 0 turns that rule off. */
const TUNINGS: Tuning[] = [true, false].flatMap((keepsRegion) =>
  [0.6, 0.5, 0.4, 0.3, 0].flatMap((support) => [1, 0.6].map((weakMargin) => ({ weakMargin, support, keepsRegion }))),
);

/** Half of the 2% that is aimed at, since a tuning makes more errors on new sites than on those that chose it. */
const MOST_ERRORS = 0.01;

interface Trial {
  tuning: Tuning;
  /** One for each site. */
  tallies: Tally[];
}

/**
 * Of the trials that keep to the limit on errors, or come nearest to it, several find about as many elements as the best
 * one does: within one standard error. The data cannot tell those apart, so the most cautious of them is taken.
 */
function best(trials: Trial[], leftOut?: number): Trial {
  const totals = trials.map((trial) => {
    const { cases, right, wrong, acceptedWhenDeleted } = sum(trial.tallies.filter((_, site) => site !== leftOut));
    const over = (errors: number): number => Math.max(0, errors - Math.floor(cases * MOST_ERRORS));
    const standardError = Math.sqrt(right * (1 - right / Math.max(cases, 1)));
    return { trial, right, standardError, excess: over(wrong) + over(acceptedWhenDeleted) };
  });
  const leastExcess = Math.min(...totals.map(({ excess }) => excess));
  const safe = totals.filter(({ excess }) => excess === leastExcess);
  const enough = Math.max(...safe.map(({ right, standardError }) => right - standardError));
  return safe.filter(({ right }) => right >= enough).reduce((a, b) => (b.right < a.right ? b : a)).trial;
}

/** `tallies` measures each site with the tuning that the other sites choose. `tuning` is the choice of all sites. */
export function leaveEachOut(sites: Site[]): Trial {
  const measures = sites.map(measurer);
  const trials = TUNINGS.map((tuning) => ({ tuning, tallies: measures.map((measure) => measure(tuning)) }));
  return { tuning: best(trials).tuning, tallies: sites.map((_, site) => best(trials, site).tallies[site] as Tally) };
}
