import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/results/report.ts
var REPORT_VERSION = 1;
var INTERRUPTED = 130;
function casesOf(report) {
  return report.suites.flatMap((suite) => suite.cases.map((result) => ({ suite, result })));
}
function totalsOf(suites) {
  const totals = { passed: 0, failed: 0, broken: 0, skipped: 0, flaky: 0, healed: 0 };
  for (const { result } of casesOf({ suites })) {
    totals[result.status]++;
    totals.flaky += Number(result.flaky);
    totals.healed += result.steps.filter(({ healed }) => healed).length;
  }
  return totals;
}
function exitCodeOf(report) {
  if (report.run.interrupted) return INTERRUPTED;
  const counting = casesOf(report).flatMap(
    ({ result }) => (
      // A quarantine excuses the case, not a deployment that is down.
      result.quarantine && !result.failures.some(({ not_filed }) => not_filed === "unreachable" || not_filed === "login_wall") ? [] : [result.status]
    )
  );
  if (counting.includes("broken") || report.run.missing_shards?.length || report.run.internal_error) return 2;
  return counting.includes("failed") ? 1 : 0;
}

// src/results/evidence.ts
function evidenceOfCase({ evidence, other_evidence = [] }) {
  return evidence ? [evidence, ...other_evidence] : other_evidence;
}
function evidenceOfFailure(result, { evidence, source }) {
  const isOther = ({ user }) => Number(user !== source.user);
  return (evidence ?? evidenceOfCase(result)).toSorted((a, b) => isOther(a) - isOther(b));
}
function allEvidenceOf(result) {
  const failures = [...result.failures, ...result.flaky_failures ?? []];
  return [...evidenceOfCase(result), ...failures.flatMap(({ evidence }) => evidence ?? [])];
}
function senderOf(result, failure) {
  const { request } = failure;
  if (!request) return void 0;
  return evidenceOfFailure(result, failure).find(
    ({ suspects }) => suspects?.some(
      ({ method, url, status, trace_id, other_trace_ids = [] }) => method === request.method && url === request.url && status === request.status && [trace_id, ...other_trace_ids].includes(request.trace_id)
    )
  );
}
function userName(user) {
  return user ?? "the main user";
}
function otherSender(result, failure) {
  const sender = senderOf(result, failure);
  return sender && sender.user !== failure.source.user ? userName(sender.user) : void 0;
}

export {
  evidenceOfCase,
  evidenceOfFailure,
  allEvidenceOf,
  senderOf,
  userName,
  otherSender,
  REPORT_VERSION,
  casesOf,
  totalsOf,
  exitCodeOf
};
