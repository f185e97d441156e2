import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  casesOf
} from "./chunk-DKF4ROXO.js";

// src/results/failure-text.ts
var NOT_FILED = {
  unreachable: "the deployment is unreachable",
  login_wall: "the deployment is behind a login wall",
  not_understood: "the sentence was not understood",
  suite_mistake: "the mistake is in the suite",
  browser_crashed: "the browser crashed"
};
function describeFailure(failure) {
  const facts = {
    Expected: failure.expected,
    Observed: failure.observed,
    Hint: failure.hint,
    Page: failure.page_url,
    ...serverFacts(failure),
    Fingerprint: failure.fingerprint
  };
  const lines = Object.entries(facts).flatMap(([label, value]) => value ? [`${label}: ${value}`] : []);
  return [failure.source.text, ...lines].join("\n");
}
var WITHOUT_ERROR = {
  error_found: void 0,
  no_error: "the server logged this request, but no error",
  nothing_logged: "nothing was logged under the request's trace id",
  query_failed: "the query failed, so the server may have logged an error"
};
function serverFacts({ request, logs, diagnosis }) {
  const byModel = diagnosis?.model ? ` (written by the model ${diagnosis.model})` : "";
  return {
    Request: request && describeRequest(request),
    Response: request?.response,
    "Trace id": request?.trace_id,
    Logs: logs && WITHOUT_ERROR[logs],
    Server: diagnosis?.server_error,
    Cause: diagnosis && diagnosis.suspected_cause + byModel,
    Fix: diagnosis && diagnosis.suggested_fix + byModel
  };
}
function describeRequest({ method, url, status, error }) {
  return `${method} ${url} \u2192 ${status ?? error ?? "no answer"}`;
}
function describeHeals({ heals = [], reworded, updated }) {
  const lines = heals.map((heal) => `${heal.old} is now ${heal.new}: ${heal.evidence.join(", ")}`);
  return reworded ? [...lines, `${updated ? "The suite now says" : "With --update it becomes"}: ${reworded}`] : lines;
}
function healsOf(report) {
  return casesOf(report).flatMap(
    ({ suite, result }) => result.steps.filter(({ healed }) => healed).map((step) => ({ file: suite.file, step }))
  );
}

export {
  NOT_FILED,
  describeFailure,
  WITHOUT_ERROR,
  serverFacts,
  describeRequest,
  describeHeals,
  healsOf
};
