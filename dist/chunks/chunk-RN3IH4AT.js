import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  casesOf
} from "./chunk-I2MHGZAH.js";

// src/issues/findings.ts
function newsOf(report) {
  const cases = casesOf(report);
  return {
    run: report.run,
    findings: cases.flatMap(
      ({ suite, result }) => result.failures.filter((failure) => !failure.not_filed).map((failure) => ({ suite, result, failure, runId: failure.run_id ?? result.run_id ?? report.run.id }))
    ),
    passed: new Set(
      cases.filter(({ result }) => result.status === "passed" && !result.flaky).map(({ suite, result }) => caseKey({ suite: suite.id, case: result.id }))
    )
  };
}
function caseKey(ids) {
  return `${ids.suite}:${ids.case}`;
}
function fingerprintOf(finding) {
  return finding.failure.fingerprint;
}
function sightingOf({ suite, result, failure, runId }) {
  return { fingerprint: failure.fingerprint, suite: suite.id, case: result.id, runId };
}

export {
  newsOf,
  caseKey,
  fingerprintOf,
  sightingOf
};
