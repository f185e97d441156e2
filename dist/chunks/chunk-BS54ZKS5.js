import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/results/report.ts
var REPORT_VERSION = 1;
var INTERRUPTED = 130;
var BROWSER_NAMES = ["chromium", "firefox", "webkit"];
function casesOf(report) {
  return report.suites.flatMap((suite) => suite.cases.map((result) => ({ suite, result })));
}
function browserOf({ browser }) {
  return browser ?? "chromium";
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

export {
  REPORT_VERSION,
  BROWSER_NAMES,
  casesOf,
  browserOf,
  totalsOf,
  exitCodeOf
};
