// Gives an id to each step and assertion that has none. An id is never redacted, so none may spell out a secret.
import { addressWithoutSecrets } from '../language/request-secrets.ts';
import { withoutTypedValues } from '../language/typed.ts';
import { unfilled } from '../language/variables.ts';
import type { Hook } from '../results/report.ts';
import { idMaker } from './ids.ts';
import { secretsOfStep, stepsOf } from './leaves.ts';
import { methodOf } from './schema.ts';
import type { Assertion, Case, Step } from './types.ts';

/** The secrets that the cases' sentences spell out, or pass to own sentences. */
export function spelledSecrets(cases: Case[]): string[] {
  const secrets = cases.flatMap((testCase) => {
    // A row's value stands in no sentence, and must not change the ids of other cases.
    const ofRow = new Set(testCase.args?.values());
    const steps = stepsOf(testCase).filter(({ secret, request, mock }) => secret && !request && !mock);
    return steps.flatMap((step) => secretsOfStep(step, unfilled)).filter((secret) => !ofRow.has(secret));
  });
  return [...new Set(secrets)];
}

/** A fingerprint does not tell a step's id from an assertion's, so ids are unique across both. */
export function giveIds({ steps, assertions, after }: Case, secrets: string[]): void {
  const ofHook = (hook: Hook | undefined): Step[] => steps.filter((step) => step.hook === hook);
  number([...ofHook(undefined), ...assertions], '', secrets);
  number(ofHook('before_each'), 'before_each/', secrets);
  number(after, 'after_each/', secrets);
}

function number(items: (Step | Assertion)[], prefix: string, secrets: string[]): void {
  const makeId = idMaker(items.map(({ id }) => id));
  for (const item of items) {
    item.id = prefix + (item.id || makeId(wordsOf(item, secrets)));
    // One sentence may be called twice in a step, so an inner id that was written is numbered too.
    const makeInnerId = idMaker([]);
    for (const inner of item.inner ?? []) inner.id = `${item.id}/${makeInnerId(inner.id || wordsOf(inner, secrets))}`;
  }
}

function wordsOf(item: Step | Assertion, secrets: string[]): string {
  const request = 'request' in item && item.secret ? item.request : undefined;
  return withoutTypedValues(request ? `${methodOf(request)} ${addressWithoutSecrets(request)}` : item.text, secrets);
}
