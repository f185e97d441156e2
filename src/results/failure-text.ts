import { clip, quote } from '../shared/text.ts';
import {
  type ActedElement,
  casesOf,
  type Failure,
  type LogStatus,
  type NotFiledReason,
  type Report,
  type RequestRecord,
  type StepResult,
} from './report.ts';

export const NOT_FILED: Record<NotFiledReason, string> = {
  unreachable: 'the deployment is unreachable',
  login_wall: 'the deployment is behind a login wall',
  not_understood: 'the sentence was not understood',
  suite_mistake: 'the mistake is in the suite',
  browser_crashed: 'the browser crashed',
};

/** A failure as plain text, for junit.xml, annotations and the job summary. */
export function describeFailure(failure: Failure): string {
  const facts = {
    Expected: failure.expected,
    Observed: failure.observed,
    Hint: failure.hint,
    Page: failure.page_url,
    ...serverFacts(failure),
    Fingerprint: failure.fingerprint,
  };
  const lines = Object.entries(facts).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  return [failure.source.text, ...lines].join('\n');
}

export const WITHOUT_ERROR: Record<LogStatus, string | undefined> = {
  error_found: undefined,
  no_error: 'the server logged this request, but no error',
  nothing_logged: "nothing was logged under the request's trace id",
  query_failed: 'the query failed, so the server may have logged an error',
};

/** The suspect request and the server's side of it, each fact under its label. */
export function serverFacts({ request, logs, diagnosis }: Failure): Record<string, string | null | undefined> {
  const byModel = diagnosis?.model ? ` (written by the model ${diagnosis.model})` : '';
  return {
    Request: request && describeRequest(request),
    Response: request?.response,
    'Trace id': request?.trace_id,
    Logs: logs && WITHOUT_ERROR[logs],
    Server: diagnosis?.server_error,
    Cause: diagnosis && diagnosis.suspected_cause + byModel,
    Fix: diagnosis && diagnosis.suggested_fix + byModel,
  };
}

export function describeRequest({ method, url, status, error }: RequestRecord): string {
  return `${method} ${url} → ${status ?? error ?? 'no answer'}`;
}

/** What a step acted on, such as `combobox 'Size', option 'Large'`. */
export function describeElements(elements: ActedElement[] = []): string {
  return elements.map(({ role, name }) => (name ? `${role} ${quote(clip(name, 80))}` : role)).join(', ');
}

/** A healed step as lines of plain text. */
export function describeHeals({ heals = [], reworded, updated }: StepResult): string[] {
  const lines = heals.map((heal) => `${heal.old} is now ${heal.new}: ${heal.evidence.join(', ')}`);
  return reworded ? [...lines, `${updated ? 'The suite now says' : 'With --update it becomes'}: ${reworded}`] : lines;
}

export function healsOf(report: Report): { file: string; step: StepResult }[] {
  return casesOf(report).flatMap(({ suite, result }) =>
    result.steps.filter(({ healed }) => healed).map((step) => ({ file: suite.file, step })),
  );
}
