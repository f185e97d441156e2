import type { Report } from './report.ts';

/** The result of a whole pipeline, as the CLI and the Action report it. */
export interface Outcome {
  report: Report;
  reportPath: string;
  exitCode: number;
}
