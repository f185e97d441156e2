// What is carried out for a step or an assertion, once own sentences are expanded.
import { opensAddress, secretsOf } from '../language/plan.ts';
import { fillIn, type Lookup, unfilled, withArguments } from '../language/variables.ts';
import type { Case, Step, Suite } from './types.ts';

export function leavesOf<Item extends { inner?: Item[] }>(item: Item): Item[] {
  return item.inner ?? [item];
}

/** Every step that the case may carry out, with those of its hooks. */
export function stepsOf({ steps, after }: Case): Step[] {
  return [...steps, ...after].flatMap(leavesOf);
}

export function capturedBy(testCase: Case): string[] {
  const parts = new Set([...testCase.steps, ...testCase.after, ...stepsOf(testCase), testCase]);
  return [...parts].flatMap(({ captures }) => captures.map(({ name }) => name));
}

/** The secrets that one step types, sends or was passed. `lookup` knows the session's variables. */
export function secretsOfStep(step: Step, lookup: Lookup): string[] {
  const passed = (step.secretArguments ?? [])
    .map((text) => fillIn(text, lookup))
    .filter((text) => !text.includes('${'));
  return step.code ? passed : [...passed, ...secretsOf(step, withArguments(step.args, lookup))];
}

/** The secrets of the suites' steps that are known before any runs. */
export function stepSecretsOf(suites: Suite[]): string[] {
  return suites.flatMap(({ cases }) => cases.flatMap(stepsOf)).flatMap((step) => secretsOfStep(step, unfilled));
}

/** The setups of the suites and of their users, each once. */
export function setupsOf(suites: Suite[]): Suite[] {
  return [...new Set(suites.flatMap(({ setup, users }) => [setup, ...users.values()].flatMap((one) => one ?? [])))];
}

/** The further users that the case acts or checks as. */
export function usersOf(testCase: Case): string[] {
  const items = [...testCase.steps, ...stepsOf(testCase), ...testCase.assertions.flatMap(leavesOf)];
  return [...new Set(items.flatMap(({ user }) => user ?? []))];
}

export function startsAtAddress({ steps }: Case): boolean {
  const first = steps.flatMap(leavesOf).find(({ mock }) => !mock);
  return opensAddress(first, unfilled);
}
