import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  fingerprintOf
} from "./chunk-YTMIY4JV.js";
import {
  describeDuplicate,
  describeFailures,
  describeRepeat
} from "./chunk-54LUAWWN.js";
import {
  UncertainWrite,
  fingerprintsOf,
  firstMarker,
  isKnown,
  reproduced,
  without
} from "./chunk-6NAZVE7I.js";
import "./chunk-3RKXVF5K.js";
import "./chunk-2Z5USDJQ.js";
import {
  messageOf
} from "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/issues/reconcile.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/issues/policy.ts
var MOST_FAILURES_PER_ISSUE = 25;
var PRECEDENCE = ["open", "not_planned", "closed", "duplicate"];
function plan(findings, listed, { runId, scope }) {
  const issues = listed.filter(isKnown).filter((issue) => issue.marker.scope === scope && !isClosedTwin(issue));
  const unreadable = listed.filter((issue) => !isKnown(issue));
  const owners = ownersOf(issues);
  const homeOf = (finding) => {
    const fingerprint = fingerprintOf(finding);
    const owner = owners.get(fingerprint);
    if (owner?.status === "open") return owner;
    const named = unreadable.find(
      ({ fingerprints }) => fingerprints !== "unknown" && fingerprints.includes(fingerprint)
    );
    return named ?? owner ?? unreadable.find(({ fingerprints }) => fingerprints === "unknown");
  };
  const operations = [...groupBy(findings, homeOf)].flatMap(
    ([home, group]) => home ? [forExisting(home, group, runId)] : forNew(group)
  );
  return [...operations, ...forTwins(issues, owners, new Set(findings.map(fingerprintOf)))];
}
function isClosedTwin({ status, marker }) {
  return status !== "open" && marker.duplicate_of !== null;
}
function ownersOf(issues) {
  const owners = /* @__PURE__ */ new Map();
  for (const issue of issues.toSorted((a, b) => PRECEDENCE.indexOf(a.status) - PRECEDENCE.indexOf(b.status))) {
    for (const fingerprint of fingerprintsOf(issue.marker)) {
      if (!owners.has(fingerprint)) owners.set(fingerprint, issue);
    }
  }
  return owners;
}
function forExisting(issue, findings, runId) {
  if (!isKnown(issue)) return { kind: "hold", findings, issue };
  if (issue.marker.runs.includes(runId)) return { kind: "already_filed", findings, issue };
  switch (issue.status) {
    case "open":
      return { kind: "comment", findings, issue };
    case "closed":
      return { kind: "reopen", findings, issue };
    case "not_planned":
      return { kind: "leave", findings, issue, reason: "closed as not planned" };
    case "duplicate":
      return { kind: "leave", findings, issue, reason: "closed as a duplicate" };
  }
}
function forNew(findings) {
  return [...groupBy(findings, ({ result }) => result).values()].flatMap((ofCase) => [...groupBy(ofCase, (_, index) => Math.floor(index / MOST_FAILURES_PER_ISSUE)).values()]).map((shared) => ({ kind: "open", findings: shared }));
}
function forTwins(issues, owners, failing) {
  return issues.filter((issue) => issue.status === "open").flatMap((issue) => {
    const held = fingerprintsOf(issue.marker);
    const heldByOlder = held.filter((fingerprint) => owners.get(fingerprint) !== issue);
    const contested = heldByOlder.find((fingerprint) => failing.has(fingerprint));
    const original = contested && owners.get(contested);
    if (!original) return [];
    return heldByOlder.length === held.length ? [{ kind: "close_twin", issue, original }] : [{ kind: "release", issue, fingerprints: heldByOlder }];
  });
}
function groupBy(findings, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const [index, finding] of findings.entries()) {
    const key = keyOf(finding, index);
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return groups;
}

// src/issues/reconcile.ts
var MOST_CREATE_ATTEMPTS = 2;
async function reconcile(tracker, findings, run, signal) {
  const job = { tracker, run, scope: null, signal, created: [], outcomes: /* @__PURE__ */ new Map(), warnings: [] };
  let unsettled = await carryOut(job, await planFor(job, findings, await tracker.list()));
  try {
    for (let attempts = 1; unsettled.length > 0; attempts++) {
      const operations = await planFor(job, unsettled, await listAfterCreating(job, unsettled));
      const mayCreate = attempts < MOST_CREATE_ATTEMPTS;
      const allowed = operations.filter(
        (next) => next.kind !== "open" || mayCreate && !wasOpened(job, next.findings)
      );
      unsettled = await carryOut(job, allowed);
    }
  } catch (error) {
    job.warnings.push(`could not look for duplicates of a new issue: ${messageOf(error)}`);
  }
  return { outcomes: job.outcomes, warnings: job.warnings };
}
async function planFor(job, findings, listed) {
  const failing = new Set(findings.map(fingerprintOf));
  const current = [];
  for (const issue of listed) {
    const matters = isKnown(issue) && fingerprintsOf(issue.marker).some((fingerprint) => failing.has(fingerprint));
    const fresh = matters ? await job.tracker.refresh(issue) : issue;
    if (fresh !== "detached") current.push(fresh);
  }
  return plan(findings, current, { runId: job.run.id, scope: job.scope });
}
async function listAfterCreating(job, findings) {
  const { looks, pauseMs } = job.tracker.lag;
  for (let look = 1; ; look++) {
    const listed = await job.tracker.list();
    const ofThisRun = listed.filter(isKnown).filter(({ marker }) => marker.runs.includes(job.run.id));
    const shown = new Set(ofThisRun.flatMap(({ marker }) => fingerprintsOf(marker)));
    if (look >= looks || findings.every((finding) => shown.has(fingerprintOf(finding)))) {
      return [...listed, ...job.created.filter(({ url }) => !listed.some((issue) => issue.url === url))];
    }
    await sleep(pauseMs, void 0, { signal: job.signal });
  }
}
async function carryOut(job, operations) {
  const unsettled = [];
  for (const operation of operations) {
    try {
      job.signal.throwIfAborted();
      await apply(job, operation);
      if (operation.kind === "open") unsettled.push(...operation.findings);
    } catch (error) {
      if (operation.kind === "open" && error instanceof UncertainWrite) unsettled.push(...operation.findings);
      const reason = job.signal.aborted ? "filing was interrupted" : messageOf(error);
      if (!("findings" in operation))
        job.warnings.push(`could not tidy the duplicate ${operation.issue.url}: ${reason}`);
      else if ("issue" in operation)
        record(job, operation.findings, { action: "error", url: operation.issue.url, reason });
      else record(job, operation.findings, { action: "error", reason });
    }
  }
  return unsettled;
}
async function apply(job, operation) {
  const { tracker, run } = job;
  switch (operation.kind) {
    case "open": {
      const { findings } = operation;
      const failing = findings.map(({ failure, suite, result }) => ({
        fingerprint: failure.fingerprint,
        suite: suite.id,
        case: result.id
      }));
      const issue = await tracker.create(describeFailures(findings, run), firstMarker(job.scope, failing, run));
      job.created.push(issue);
      return record(job, findings, { action: "opened", url: issue.url });
    }
    case "comment":
    case "reopen": {
      const { findings, issue } = operation;
      const reopen = operation.kind === "reopen";
      await tracker.comment(issue, describeRepeat(findings, run, reopen));
      await tracker.update(issue, {
        marker: (current) => reproduced(current, findings.map(fingerprintOf), run),
        status: reopen ? "open" : void 0
      });
      return record(job, findings, { action: reopen ? "reopened" : "commented", url: issue.url });
    }
    case "already_filed": {
      const { findings, issue } = operation;
      const justCreated = findings.some((finding) => job.outcomes.has(fingerprintOf(finding)));
      const outcome = justCreated ? { action: "opened", url: issue.url } : { action: "skipped", url: issue.url, reason: "this run was already filed" };
      return record(job, findings, outcome);
    }
    case "leave":
      return record(job, operation.findings, { action: "skipped", url: operation.issue.url, reason: operation.reason });
    case "hold": {
      const { url, problem } = operation.issue;
      return record(job, operation.findings, { action: "error", url, reason: `${url} ${problem}` });
    }
    case "close_twin": {
      const { issue, original } = operation;
      await tracker.update(issue, {
        marker: (current) => ({ ...current, duplicate_of: original.id }),
        status: "duplicate"
      });
      return tracker.comment(issue, describeDuplicate(original.url));
    }
    case "release":
      return tracker.update(operation.issue, { marker: (current) => without(current, operation.fingerprints) });
  }
}
function record(job, findings, outcome) {
  for (const finding of findings) job.outcomes.set(fingerprintOf(finding), outcome);
}
function wasOpened(job, findings) {
  return findings.some((finding) => job.outcomes.get(fingerprintOf(finding))?.action === "opened");
}
export {
  reconcile
};
