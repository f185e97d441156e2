import type { Failure, RequestRecord } from '../run/report.ts';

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
