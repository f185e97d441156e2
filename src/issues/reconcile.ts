import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../errors.ts';
import type { IssueOutcome, RunInfo } from '../run/report.ts';
import { describeDuplicate, describeFailures, describeRepeat } from './describe.ts';
import { type Finding, fingerprintOf } from './findings.ts';
import { fingerprintsOf, firstMarker, reproduced, without } from './marker.ts';
import { type Operation, plan } from './policy.ts';
import { isKnown, type KnownIssue, type ListedIssue, type Tracker, UncertainWrite } from './tracker.ts';

export type Outcome = Omit<IssueOutcome, 'tracker'>;

export interface Reconciled {
  /** By fingerprint. */
  outcomes: Map<string, Outcome>;
  /** Trouble that left no failure unfiled. */
  warnings: string[];
}

interface Job extends Reconciled {
  tracker: Tracker;
  run: RunInfo;
  scope: string | null;
  signal: AbortSignal;
  /** Issues that this run made, which a lagging list may not show yet. */
  created: KnownIssue[];
}

const MOST_CREATE_ATTEMPTS = 2;

/**
 * Carries out the policy on one tracker. No tracker can create an issue exactly once, so every create is followed by
 * another look and another plan: that finds the issue whose answer was lost, and the twin that another run made.
 * Throws only if the first lookup fails.
 */
export async function reconcile(
  tracker: Tracker,
  findings: Finding[],
  run: RunInfo,
  signal: AbortSignal,
): Promise<Reconciled> {
  const job: Job = { tracker, run, scope: null, signal, created: [], outcomes: new Map(), warnings: [] };
  let unsettled = await carryOut(job, await planFor(job, findings, await tracker.list()));
  try {
    for (let attempts = 1; unsettled.length > 0; attempts++) {
      const operations = await planFor(job, unsettled, await listAfterCreating(job, unsettled));
      const mayCreate = attempts < MOST_CREATE_ATTEMPTS;
      const allowed = operations.filter(
        (next) => next.kind !== 'open' || (mayCreate && !wasOpened(job, next.findings)),
      );
      unsettled = await carryOut(job, allowed);
    }
  } catch (error) {
    job.warnings.push(`could not look for duplicates of a new issue: ${messageOf(error)}`);
  }
  return { outcomes: job.outcomes, warnings: job.warnings };
}

/** A list can be seconds old, so the issues that matter to this run are read again before anything is decided. */
async function planFor(job: Job, findings: Finding[], listed: ListedIssue[]): Promise<Operation[]> {
  const failing = new Set(findings.map(fingerprintOf));
  const current: ListedIssue[] = [];
  for (const issue of listed) {
    const matters = isKnown(issue) && fingerprintsOf(issue.marker).some((fingerprint) => failing.has(fingerprint));
    const fresh = matters ? await job.tracker.refresh(issue) : issue;
    if (fresh !== 'detached') current.push(fresh);
  }
  return plan(findings, current, { runId: job.run.id, scope: job.scope });
}

/** Once the list shows this run's new issues it shows any older twin too, and the next run will find them. */
async function listAfterCreating(job: Job, findings: Finding[]): Promise<ListedIssue[]> {
  const { looks, pauseMs } = job.tracker.lag;
  for (let look = 1; ; look++) {
    const listed = await job.tracker.list();
    const ofThisRun = listed.filter(isKnown).filter(({ marker }) => marker.runs.includes(job.run.id));
    const shown = new Set(ofThisRun.flatMap(({ marker }) => fingerprintsOf(marker)));
    if (look >= looks || findings.every((finding) => shown.has(fingerprintOf(finding)))) {
      return [...listed, ...job.created.filter(({ url }) => !listed.some((issue) => issue.url === url))];
    }
    await sleep(pauseMs, undefined, { signal: job.signal });
  }
}

/** Returns the findings for which an issue was, or may have been, created. */
async function carryOut(job: Job, operations: Operation[]): Promise<Finding[]> {
  const unsettled: Finding[] = [];
  for (const operation of operations) {
    try {
      job.signal.throwIfAborted();
      await apply(job, operation);
      if (operation.kind === 'open') unsettled.push(...operation.findings);
    } catch (error) {
      if (operation.kind === 'open' && error instanceof UncertainWrite) unsettled.push(...operation.findings);
      const reason = job.signal.aborted ? 'filing was interrupted' : messageOf(error);
      if (!('findings' in operation))
        job.warnings.push(`could not tidy the duplicate ${operation.issue.url}: ${reason}`);
      else if ('issue' in operation)
        record(job, operation.findings, { action: 'error', url: operation.issue.url, reason });
      else record(job, operation.findings, { action: 'error', reason });
    }
  }
  return unsettled;
}

async function apply(job: Job, operation: Operation): Promise<void> {
  const { tracker, run } = job;
  switch (operation.kind) {
    case 'open': {
      const { findings } = operation;
      const failing = findings.map(({ failure, suite, result }) => ({
        fingerprint: failure.fingerprint,
        suite: suite.id,
        case: result.id,
      }));
      const issue = await tracker.create(describeFailures(findings, run), firstMarker(job.scope, failing, run));
      job.created.push(issue);
      return record(job, findings, { action: 'opened', url: issue.url });
    }
    case 'comment':
    case 'reopen': {
      const { findings, issue } = operation;
      const reopen = operation.kind === 'reopen';
      // The marker comes last: after a crash in between, filing again repeats a comment instead of losing one.
      await tracker.comment(issue, describeRepeat(findings, run, reopen));
      await tracker.update(issue, {
        marker: (current) => reproduced(current, findings.map(fingerprintOf), run),
        status: reopen ? 'open' : undefined,
      });
      return record(job, findings, { action: reopen ? 'reopened' : 'commented', url: issue.url });
    }
    case 'already_filed': {
      const { findings, issue } = operation;
      const justCreated = findings.some((finding) => job.outcomes.has(fingerprintOf(finding)));
      const outcome: Outcome = justCreated
        ? { action: 'opened', url: issue.url }
        : { action: 'skipped', url: issue.url, reason: 'this run was already filed' };
      return record(job, findings, outcome);
    }
    case 'leave':
      return record(job, operation.findings, { action: 'skipped', url: operation.issue.url, reason: operation.reason });
    case 'hold': {
      const { url, problem } = operation.issue;
      return record(job, operation.findings, { action: 'error', url, reason: `${url} ${problem}` });
    }
    case 'close_twin': {
      const { issue, original } = operation;
      await tracker.update(issue, {
        marker: (current) => ({ ...current, duplicate_of: original.id }),
        status: 'duplicate',
      });
      return tracker.comment(issue, describeDuplicate(original.url));
    }
    case 'release':
      return tracker.update(operation.issue, { marker: (current) => without(current, operation.fingerprints) });
  }
}

function record(job: Job, findings: Finding[], outcome: Outcome): void {
  for (const finding of findings) job.outcomes.set(fingerprintOf(finding), outcome);
}

function wasOpened(job: Job, findings: Finding[]): boolean {
  return findings.some((finding) => job.outcomes.get(fingerprintOf(finding))?.action === 'opened');
}
