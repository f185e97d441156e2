import type { CaseResult, StepResult, SuiteResult } from './report.ts';

export type SuiteHeading = Omit<SuiteResult, 'cases'>;

/** What happens during a run, as it happens. Secrets are already redacted. */
export type ProgressEvent =
  | { type: 'suite-started'; suite: SuiteHeading }
  | { type: 'step-finished'; suite: SuiteHeading; caseId: string; step: StepResult }
  | { type: 'case-retrying'; suite: SuiteHeading; title: string }
  | { type: 'case-finished'; suite: SuiteHeading; result: CaseResult }
  | { type: 'case-replayed'; suite: SuiteHeading; result: CaseResult };

export type OnProgress = (event: ProgressEvent) => void;
