import type { CaseResult, StepResult } from '../../../results/report.ts';
import type { RunEvent } from '../../dashboard/routes/suites.ts';

export interface CaseProgress {
  id: string;
  title: string;
  steps: StepResult[];
  isRetrying?: boolean;
  result?: CaseResult;
}

export interface SuiteProgress {
  id: string;
  name: string;
  /** Known once the suite has started. */
  baseUrl?: string | null;
  cases: Map<string, CaseProgress>;
}

/** The state of each case after these events. */
export function progressOf(events: RunEvent[]): SuiteProgress[] {
  const suites = new Map<string, SuiteProgress>();
  for (const event of events) {
    if (event.type === 'run-started') {
      for (const { id, name, cases } of event.suites)
        suites.set(id, { id, name, cases: new Map(cases.map((one) => [one.id, { ...one, steps: [] }])) });
    }
    const suite = 'suite' in event ? suites.get(event.suite.id) : undefined;
    if (!suite) continue;
    if (event.type === 'suite-started') suite.baseUrl = event.suite.base_url;
    if (event.type === 'step-finished') suite.cases.get(event.caseId)?.steps.push(event.step);
    if (event.type === 'case-retrying') {
      const retried = [...suite.cases.values()].find(({ title, result }) => title === event.title && !result);
      if (retried) retried.isRetrying = true;
    }
    if (event.type === 'case-finished') {
      const { result } = event;
      suite.cases.set(result.id, { id: result.id, title: result.title, steps: result.steps, result });
    }
  }
  return [...suites.values()];
}
