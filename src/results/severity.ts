import type { Severity } from './report.ts';

export function severityOf(tags: string[]): Severity {
  const has = (tag: string): boolean => tags.some((other) => other.toLowerCase() === tag);
  return has('p0') ? 'critical' : has('smoke') ? 'high' : 'medium';
}
