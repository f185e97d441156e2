import type { FailureClass } from './report.ts';

/** Identifies a failure across runs. Filed issues hold it, so its format must not change. */
export function fingerprintOf(suite: string, testCase: string, source: string, failureClass: FailureClass): string {
  return `tw:${suite}:${testCase}:${source}:${failureClass}`;
}
