import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/run/report.ts
var REPORT_VERSION = 1;
function casesOf(report) {
  return report.suites.flatMap((suite) => suite.cases.map((result) => ({ suite, result })));
}

// src/issues/findings.ts
function findingsOf(report) {
  return casesOf(report).flatMap(
    ({ suite, result }) => result.failures.filter((failure) => !failure.not_filed).map((failure) => ({ suite, result, failure }))
  );
}
function fingerprintOf(finding) {
  return finding.failure.fingerprint;
}

export {
  REPORT_VERSION,
  casesOf,
  findingsOf,
  fingerprintOf
};
