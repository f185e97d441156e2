import { type BrowserName, browserOf, type CaseResult, type StepResult } from '../../../results/report.ts';
import type { RunEvent } from '../../dashboard/routes/suites.ts';

export interface CaseProgress {
  id: string;
  title: string;
  browser: BrowserName;
  steps: StepResult[];
  isRetrying?: boolean;
  result?: CaseResult;
}

export interface SuiteProgress {
  id: string;
  name: string;
  /** Known once the suite has started. */
  baseUrl?: string | null;
  /** One for each case and browser. */
  cases: Map<string, CaseProgress>;
}

function keyOf(caseId: string, where: { browser?: BrowserName }): string {
  return `${caseId} ${browserOf(where)}`;
}

/** The state of each case after these events. */
export function progressOf(events: RunEvent[]): SuiteProgress[] {
  const suites = new Map<string, SuiteProgress>();
  for (const event of events) {
    if (event.type === 'run-started') {
      for (const { id, name, cases } of event.suites) {
        const planned = cases.flatMap((one) => event.browsers.map((browser) => ({ ...one, browser, steps: [] })));
        suites.set(id, { id, name, cases: new Map(planned.map((one) => [keyOf(one.id, one), one])) });
      }
    }
    const suite = 'suite' in event ? suites.get(event.suite.id) : undefined;
    if (!suite) continue;
    if (event.type === 'suite-started') suite.baseUrl = event.suite.base_url;
    if (event.type === 'step-finished') suite.cases.get(keyOf(event.caseId, event))?.steps.push(event.step);
    if (event.type === 'case-retrying') {
      const retried = [...suite.cases.values()].find(
        ({ title, browser, result }) => title === event.title && browser === browserOf(event) && !result,
      );
      if (retried) retried.isRetrying = true;
    }
    if (event.type === 'case-finished') {
      const { result } = event;
      const { id, title, steps } = result;
      suite.cases.set(keyOf(id, result), { id, title, browser: browserOf(result), steps, result });
    }
  }
  return [...suites.values()];
}
