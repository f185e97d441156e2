import type { Case } from './types.ts';

/** The wanted cases and all that they depend on, directly or not. `cases` and the result are in running order. */
export function withDependencies(cases: Case[], wanted: string[]): Case[] {
  const missing = new Set(wanted);
  const found: Case[] = [];
  // A case comes after its dependencies, so one pass from the end finds them all.
  for (let index = cases.length - 1; index >= 0 && missing.size > 0; index--) {
    const testCase = cases[index] as Case;
    if (!missing.delete(testCase.id)) continue;
    found.push(testCase);
    for (const id of testCase.dependsOn) missing.add(id);
  }
  return found.reverse();
}
