import type { StepResult } from './report.ts';

/** The results of what was carried out for a step: its inner steps, or else itself. */
export function leafResultsOf(step: StepResult): StepResult[] {
  return step.inner ?? [step];
}
