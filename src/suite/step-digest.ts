import type { DigestAt, StepPlace } from '../results/history/summary.ts';
import { shortDigest } from '../shared/digest.ts';
import { setupsOf, stepsOf } from './leaves.ts';
import type { Step, Suite } from './types.ts';

export function findStep(suites: Suite[], place: StepPlace): { suite: Suite; step: Step } | undefined {
  const suite = [...suites, ...setupsOf(suites)].find(({ file }) => file === place.file);
  const testCase = suite?.cases.find(({ id }) => id === place.case);
  const step = testCase && stepsOf(testCase).find(({ id }) => id === place.step);
  return suite && step && { suite, step };
}

/** Tells whether a sentence was edited since the run. A secret one is left out, since a short secret can be recovered from its hash. */
export function digestOf({ text, secret }: Step): string {
  return secret ? 'secret' : shortDigest(text);
}

export function digestsIn(suites: Suite[]): DigestAt {
  return (place) => {
    const written = findStep(suites, place);
    return written && digestOf(written.step);
  };
}
