import type { Report } from './report.ts';

/** How a whole job ended. */
export interface Outcome {
  report: Report;
  reportPath: string;
  exitCode: number;
}
