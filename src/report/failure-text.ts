import { casesOf, type Failure, type Report, type RequestRecord, type StepResult } from '../run/report.ts';

/** A failure as plain text, for junit.xml, annotations and the job summary. */
export function describeFailure(failure: Failure): string {
  const facts = {
    Expected: failure.expected,
    Observed: failure.observed,
    Hint: failure.hint,
    Page: failure.page_url,
    Request: failure.request && describeRequest(failure.request),
    Fingerprint: failure.fingerprint,
  };
  const lines = Object.entries(facts).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  return [failure.source.text, ...lines].join('\n');
}

export function describeRequest({ method, url, status, error }: RequestRecord): string {
  return `${method} ${url} → ${status ?? error ?? 'no answer'}`;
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
