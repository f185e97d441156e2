import type { FailureClass, Severity } from './report.ts';
export function fingerprintOf(suite: string, testCase: string, source: string, failureClass: FailureClass): string {
  return `tw:${suite}:${testCase}:${source}:${failureClass}`;
}

export function severityOf(tags: string[]): Severity {
  const has = (tag: string): boolean => tags.some((other) => other.toLowerCase() === tag);
  return has('p0') ? 'critical' : has('smoke') ? 'high' : 'medium';
}
