import type { BrowserName, CaseResult, StepResult, SuiteResult } from './report.ts';

export type SuiteHeading = Omit<SuiteResult, 'cases'>;

/** What happens during a run, as it happens. Secrets are already redacted. A suite starts once, for all its browsers. */
export type ProgressEvent =
  | { type: 'suite-started'; suite: SuiteHeading }
  | { type: 'step-finished'; suite: SuiteHeading; caseId: string; browser?: BrowserName; step: StepResult }
  | { type: 'case-retrying'; suite: SuiteHeading; title: string; browser?: BrowserName }
  | { type: 'case-finished'; suite: SuiteHeading; result: CaseResult }
  | { type: 'case-replayed'; suite: SuiteHeading; result: CaseResult };

export type OnProgress = (event: ProgressEvent) => void;
