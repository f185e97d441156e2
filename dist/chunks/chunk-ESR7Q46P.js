import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  casesOf
} from "./chunk-TLTZIKHE.js";

// src/results/distinct-failures.ts
var MOST_NAMED_CASES = 5;
function distinctFailures(report, list = "failures") {
  const found = /* @__PURE__ */ new Map();
  for (const { suite, result } of casesOf(report)) {
    for (const failure of result[list] ?? []) {
      const key = failure.source.hook ? failure.fingerprint : found.size;
      const known = found.get(key);
      const next = { suite, result, failure, cases: known?.cases ?? [] };
      next.cases.push(result);
      if (!known || weightOf(next) > weightOf(known)) found.set(key, next);
    }
  }
  return [...found.values()];
}
function weightOf({ result, failure }) {
  const merits = [!failure.not_filed, !result.quarantine, failure.confirmed, failure.diagnosis];
  return merits.reduce((sum, merit) => 2 * sum + Number(Boolean(merit)), 0);
}
function ownerOf({ result, failure }) {
  return failure.source.hook ?? result.title;
}
function statusOf({ result, failure: { source } }) {
  const step = source.hook && result.steps.find(({ id }) => id === source.id);
  return step?.status === "failed" || step?.status === "broken" ? step.status : result.status;
}
function describeCases({ failure, cases }) {
  if (!failure.source.hook) return void 0;
  const named = cases.slice(0, MOST_NAMED_CASES).map(({ title }) => `\u201C${title}\u201D`);
  return named.join(", ") + (cases.length > named.length ? ` and ${cases.length - named.length} more` : "");
}

// src/issues/findings.ts
var MOST_RECORDED_CASES = 10;
function filingInputOf(report) {
  const cases = casesOf(report);
  return {
    run: report.run,
    findings: distinctFailures(report).filter(({ failure }) => !failure.not_filed).map((entry) => ({ ...entry, runId: entry.failure.run_id ?? entry.result.run_id ?? report.run.id })),
    passed: /* @__PURE__ */ new Set([
      ...cases.filter(({ result }) => result.status === "passed" && !result.flaky).map(({ suite, result }) => caseKey({ suite: suite.id, case: result.id })),
      ...report.suites.flatMap(passedHookSteps)
    ])
  };
}
function passedHookSteps({ id: suite, cases }) {
  const failed = new Set(
    cases.flatMap(({ failures, flaky_failures = [] }) => [...failures, ...flaky_failures]).flatMap(({ source, retry_stopped_at }) => [source, retry_stopped_at]).flatMap((place) => place?.hook ? place.id : [])
  );
  return cases.flatMap(
    (result) => result.steps.flatMap(
      ({ id: step, hook, status }) => hook && status === "passed" && !failed.has(step) ? [hook, result.id].map((owner) => caseKey({ suite, case: owner, step })) : []
    )
  );
}
function caseKey(ids) {
  return `${ids.suite}:${ids.case}${ids.step ? `:${ids.step}` : ""}`;
}
function ownerKey(finding) {
  return caseKey(occurrenceOf(finding));
}
function findingFingerprint(finding) {
  return finding.failure.fingerprint;
}
function occurrenceOf({ suite, result, failure, cases, runId }) {
  const { hook, id: step } = failure.source;
  const ofHook = hook && { case: hook, step, cases: cases.slice(0, MOST_RECORDED_CASES).map(({ id }) => id) };
  return { fingerprint: failure.fingerprint, suite: suite.id, case: result.id, runId, ...ofHook };
}

export {
  distinctFailures,
  ownerOf,
  statusOf,
  describeCases,
  filingInputOf,
  caseKey,
  ownerKey,
  findingFingerprint,
  occurrenceOf
};
