import type { ModelClient } from '../model/client.ts';
import { describeRequest } from '../results/failure-text.ts';
import {
  type CaseResult,
  casesOf,
  type Diagnosis,
  type Failure,
  type Report,
  type RequestRecord,
} from '../results/report.ts';
import { messageOf } from '../shared/errors.ts';
import { logMask } from '../shared/log-mask.ts';
import type { Redactor } from '../shared/redact.ts';
import { clip } from '../shared/text.ts';
import { diagnosisFrom } from './from-error.ts';
import type { LogEntry } from './logs/entry.ts';
import { fetchLogs } from './logs/fetch.ts';
import type { LogSettings } from './logs/settings.ts';
import { opinionOn } from './model-opinion.ts';
import { serverErrorIn } from './stacks/server-error.ts';

export interface Means {
  logs: LogSettings;
  model: ModelClient | undefined;
  redactor: Redactor;
  signal: AbortSignal;
}

type Logs = Map<string, LogEntry[]>;

/** The suspect request, and what the server logged for it. */
interface Lead {
  request: RequestRecord;
  entries: LogEntry[];
  hasError: boolean;
  /** It was the suspect before the logs were read. */
  isFirst: boolean;
}

/** Adds the server's side to each failure. It changes no status and no fingerprint, and its trouble is a warning. */
export async function diagnose(original: Report, means: Means): Promise<Report> {
  const report = structuredClone(original);
  const failing = casesOf(report)
    .map(({ result }) => result)
    .filter(({ failures, evidence }) => failures.some(({ not_filed }) => !not_filed) && evidence?.suspects?.length);
  const ids = [...new Set(failing.flatMap(suspectsOf).flatMap(idsOf))];
  if (ids.length === 0) return report;

  const isExplained = (result: CaseResult, logs: Logs): boolean => {
    const lead = leadFor(result, logs);
    const couldBeBetter = hasFailedRequest(result)
      ? !lead?.isFirst
      : lead?.request.earlier && suspectsOf(result).some(({ earlier }) => !earlier);
    return Boolean(lead?.hasError && !couldBeBetter);
  };
  const { found, trouble } = await fetchLogs(
    means.logs,
    {
      ids,
      from: new Date(report.run.started_at),
      to: new Date(),
      isEnough: (logs) => failing.every((result) => isExplained(result, logs)),
    },
    means.signal,
  );
  const warnings = new Set(trouble ? [trouble] : []);
  for (const result of failing) {
    const lead = leadFor(result, found);
    const failures = result.failures.filter(({ not_filed }) => !not_filed);
    const diagnosis = lead && (await diagnosisOf(failures, lead, means, warnings));
    const without = trouble ? 'query_failed' : lead ? 'no_error' : 'nothing_logged';
    for (const failure of failures) {
      Object.assign(failure, { logs: lead?.hasError ? 'error_found' : without, diagnosis });
      // A request that failed stays the suspect, even if the error is in another's trace.
      if (lead && (lead.isFirst || !hasFailedRequest(result) || (lead.request.status ?? 500) >= 400))
        failure.request = lead.request;
    }
  }
  report.warnings.push(...warnings);
  return means.redactor.data(report);
}

function suspectsOf({ evidence }: CaseResult): RequestRecord[] {
  return evidence?.suspects ?? [];
}

function idsOf({ trace_id, other_trace_ids = [] }: RequestRecord): string[] {
  return trace_id ? [trace_id, ...other_trace_ids] : [];
}

function hasFailedRequest({ failures }: CaseResult): boolean {
  return failures.some((failure) => failure.class === 'server_error' || failure.class === 'request_failed');
}

/** The likeliest suspect whose trace holds an error, else the likeliest of all if it was logged. */
function leadFor(result: CaseResult, logs: Logs): Lead | undefined {
  const suspects = suspectsOf(result);
  // An id that lasts for a whole visit says nothing about the last step.
  const earlierIds = new Set(suspects.filter(({ earlier }) => earlier).flatMap(idsOf));
  const leads = suspects
    .filter(({ earlier }) => !earlier || !hasFailedRequest(result))
    .flatMap((request) =>
      idsOf(request).flatMap((id): Lead[] => {
        const entries = logs.get(id) ?? [];
        if (entries.length === 0 || (!request.earlier && earlierIds.has(id) && (request.status ?? 500) < 500))
          return [];
        const others = idsOf(request).filter((other) => other !== id);
        const underThisId = { ...request, trace_id: id, other_trace_ids: others.length > 0 ? others : undefined };
        const isFirst = request === suspects[0] && !request.earlier;
        return [{ request: underThisId, entries, isFirst, hasError: Boolean(serverErrorIn(entries)) }];
      }),
    );
  return leads.find(({ hasError }) => hasError) ?? leads.find(({ isFirst }) => isFirst);
}

async function diagnosisOf(
  failures: Failure[],
  { request, entries }: Lead,
  { model, redactor, signal }: Means,
  warnings: Set<string>,
): Promise<Diagnosis | undefined> {
  const maskUnknown = logMask();
  const mask = (text: string): string => maskUnknown(redactor.text(text));
  const masked = entries.map((entry) => ({ ...entry, text: mask(entry.text) }));
  const error = serverErrorIn(masked);
  let diagnosis = error && (await diagnosisFrom(error, request));
  if (model && !signal.aborted) {
    const symptom = [
      ...failures.map(({ source, expected, observed }) => `${source.text}: expected ${expected}; observed ${observed}`),
      `Request: ${describeRequest(request)} ${request.response ?? ''}`,
    ];
    // The error comes first, in case the rest is cut.
    const log = [...new Set([diagnosis?.stack ?? [], ...masked.map(({ text }) => text)].flat())].join('\n');
    try {
      const opinion = await opinionOn(model, clip(mask(symptom.join('\n')), 3000), log);
      diagnosis = { category: 'unknown', server_error: null, ...diagnosis, ...opinion };
    } catch (trouble) {
      warnings.add(`diagnosis: ${messageOf(trouble)}`);
    }
  }
  return diagnosis && { ...diagnosis, evidence: diagnosis.evidence.slice(0, 5).map((line) => clip(line, 500)) };
}
