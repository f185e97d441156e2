import { setTimeout as sleep } from 'node:timers/promises';
import type { ClosedIssue } from '../results/report.ts';
import { messageOf } from '../shared/errors.ts';
import { type ApplyContext, apply } from './apply.ts';
import { type Finding, findingFingerprint, occurrencesOf } from './findings.ts';
import { freshPlan } from './fresh-plan.ts';
import type { History } from './history.ts';
import { fingerprintsOf } from './marker.ts';
import { hasRecorded } from './marker-changes.ts';
import {
  type FailureOperation,
  type FindingOutcome,
  isKnownOnDefault,
  outcomeOf,
  type ReadOnlyMode,
  readOnlyOutcomeOf,
} from './outcomes.ts';
import { type Facts, issuesOf, isWrite, type Operation } from './policy.ts';
import { Conflict, isKnown, type KnownIssue, type ListedIssue, UncertainWrite } from './tracker.ts';

export interface Job extends ApplyContext {
  history: History;
  readOnly: ReadOnlyMode | undefined;
  signal: AbortSignal;
}

export interface Reconciled {
  /** By fingerprint. */
  outcomes: Map<string, FindingOutcome>;
  closed: Omit<ClosedIssue, 'tracker'>[];
  /** Every failure was filed, and every issue that should have changed did. */
  isFinished: boolean;
}

const MOST_CREATES = 2;
/** When several processes write to one issue at once, at least one of them succeeds in each round. */
const MOST_ATTEMPTS = 8;

/**
 * Files a run in one tracker. Trackers have no transactions, so after writing it reads the issues and plans again,
 * until nothing is left to do. That repairs a write whose answer was lost, a duplicate that another run opened at the
 * same time, and a marker that another run overwrote. Throws only if the first listing fails.
 */
export async function reconcile(job: Job): Promise<Reconciled> {
  const filing = new Filing(job);
  let listed = await job.tracker.list();
  try {
    while (await filing.round(listed)) listed = await filing.listAgain(listed);
  } catch (error) {
    if (!job.signal.aborted) job.warn(`could not look for duplicates of a new issue: ${messageOf(error)}`);
  }
  return filing.result();
}

class Filing {
  readonly #job: Job;
  readonly #outcomes = new Map<string, FindingOutcome>();
  /** The outcome that each attempted write would have, in case it succeeded without an answer. */
  readonly #intended = new Map<string, FindingOutcome>();
  readonly #onDefault = new Map<string, boolean>();
  readonly #closed = new Map<string, Reconciled['closed'][number]>();
  readonly #attempts = new Map<string, number>();
  /** Why an operation's latest attempt failed. */
  readonly #reasons = new Map<string, string>();
  readonly #problems = new Map<string, string>();
  /** Issues that this run made, which a lagging list may not show yet. */
  readonly #created: KnownIssue[] = [];
  readonly #takenForOpen = new Set<string>();
  #awaited: Finding[] = [];

  constructor(job: Job) {
    this.#job = job;
  }

  /** Makes one plan and applies it. Returns whether anything was, or may have been, written. */
  async round(listed: ListedIssue[]): Promise<boolean> {
    const { tracker, history, input, readOnly } = this.#job;
    const { operations, facts, unread } = await freshPlan(tracker, history, input, listed, this.#takenForOpen);
    const stillPlanned = new Set(operations.map(keyOf));
    for (const key of this.#problems.keys()) if (!stillPlanned.has(key)) this.#problems.delete(key);
    const held = new Set(operations.filter(({ kind }) => kind === 'hold').flatMap(issuesOf));
    for (const issue of unread) if (!held.has(issue)) this.#problems.set(issue.url, `${issue.url} ${issue.problem}`);
    let hasWritten = false;
    for (const operation of operations) {
      if ('findings' in operation) this.#notePlan(operation);
      if (readOnly === 'dry-run' && operation.kind === 'close') this.#noteClosed(operation.issue);
      if (readOnly || !isWrite(operation)) continue;
      hasWritten = (await this.#attempt(operation, facts)) || hasWritten;
    }
    return hasWritten && !this.#job.signal.aborted;
  }

  /** Waits until the list shows this run's new issues. By then it also shows any older duplicate of them. */
  async listAgain(before: ListedIssue[]): Promise<ListedIssue[]> {
    const { tracker, signal } = this.#job;
    const { tries, pauseMs } = tracker.lag;
    const pause = async (ms: number): Promise<void> => (ms > 0 ? sleep(ms, undefined, { signal }) : undefined);
    const awaited = occurrencesOf(this.#awaited);
    this.#awaited = [];
    if (awaited.length === 0) {
      // A random pause, so that two processes that overwrote each other do not collide again.
      await pause((pauseMs * (1 + 2 * Math.random())) / 6);
      return before;
    }
    for (let attempt = 1; ; attempt++) {
      const listed = await tracker.list();
      const known = listed.filter(isKnown);
      if (
        attempt >= tries ||
        awaited.every((occurrence) => known.some(({ marker }) => hasRecorded(marker, occurrence)))
      )
        return this.#created.reduce(including, listed);
      await pause(pauseMs);
    }
  }

  result(): Reconciled {
    for (const problem of this.#problems.values()) this.#job.warn(problem);
    const outcomes = [...this.#outcomes].map(
      ([fingerprint, outcome]) =>
        [
          fingerprint,
          { ...outcome, ...(this.#onDefault.get(fingerprint) && { known_on_default_branch: true }) },
        ] as const,
    );
    return {
      outcomes: new Map(outcomes),
      closed: [...this.#closed.values()],
      isFinished: this.#problems.size === 0 && outcomes.every(([, { action }]) => action !== 'error'),
    };
  }

  #notePlan(operation: FailureOperation): void {
    const { readOnly, input } = this.#job;
    for (const finding of operation.findings) {
      const fingerprint = findingFingerprint(finding);
      if (!this.#onDefault.has(fingerprint))
        this.#onDefault.set(fingerprint, isKnownOnDefault(operation, finding, input));
      const intended = this.#intended.get(fingerprint);
      const soFar = this.#outcomes.get(fingerprint);
      if (readOnly) this.#outcomes.set(fingerprint, readOnlyOutcomeOf(operation, readOnly));
      else if (isWrite(operation) || (soFar && soFar.action !== 'error' && !supersedes(operation))) continue;
      else if (operation.kind === 'already_filed' && intended)
        this.#outcomes.set(fingerprint, { ...intended, url: operation.shown.url });
      else this.#outcomes.set(fingerprint, outcomeOf(operation));
    }
  }

  #noteClosed({ url, marker }: KnownIssue): void {
    this.#closed.set(url, { url, fingerprints: fingerprintsOf(marker), ...(this.#job.readOnly && { dry_run: true }) });
  }

  /** False if the operation has had all its attempts. */
  async #attempt(operation: Operation, facts: Facts): Promise<boolean> {
    const { signal } = this.#job;
    const key = keyOf(operation);
    const attempts = (this.#attempts.get(key) ?? 0) + 1;
    if (attempts > (operation.kind === 'open' ? MOST_CREATES : MOST_ATTEMPTS)) {
      this.#noteFailure(operation, this.#reasons.get(key) ?? 'what was written kept being undone');
      return false;
    }
    this.#attempts.set(key, attempts);
    this.#reasons.delete(key);
    if ('findings' in operation) this.#noteIntent(operation);
    try {
      signal.throwIfAborted();
      const created = await apply(operation, facts, this.#job);
      if (created) this.#created.push(created);
      if (created) this.#attempts.set(key, Infinity);
      if (operation.kind === 'open') this.#awaited.push(...operation.findings);
      if (operation.kind === 'close') this.#noteClosed(operation.issue);
      if ('findings' in operation) this.#noteSuccess(operation, created);
      this.#problems.delete(key);
    } catch (error) {
      const isUncertain = error instanceof UncertainWrite;
      if (isUncertain && operation.kind === 'open') this.#awaited.push(...operation.findings);
      if (!(error instanceof Conflict) && (!isUncertain || attempts >= MOST_CREATES)) this.#attempts.set(key, Infinity);
      const reason = signal.aborted ? 'filing was interrupted' : messageOf(error);
      this.#reasons.set(key, reason);
      this.#noteFailure(operation, reason);
    }
    return true;
  }

  #noteIntent(operation: FailureOperation): void {
    const outcome = outcomeOf(operation);
    if (operation.kind === 'comment' || operation.kind === 'count') this.#takenForOpen.add(operation.shown.url);
    for (const fingerprint of operation.findings.map(findingFingerprint)) {
      const soFar = this.#outcomes.get(fingerprint);
      // If this write only repairs an overwritten marker, the report keeps the earlier outcome.
      const wasReported = soFar && soFar.action !== 'error' && soFar.action !== 'skipped' && soFar.url === outcome.url;
      this.#intended.set(fingerprint, wasReported && operation.kind !== 'reopen' ? soFar : outcome);
    }
  }

  #noteSuccess(operation: FailureOperation, created: KnownIssue | undefined): void {
    const outcome = outcomeOf(operation, created?.url);
    for (const fingerprint of operation.findings.map(findingFingerprint))
      this.#outcomes.set(fingerprint, { ...(this.#intended.get(fingerprint) ?? outcome), url: outcome.url });
  }

  #noteFailure(operation: Operation, reason: string): void {
    if (!('findings' in operation)) {
      this.#problems.set(keyOf(operation), `could not update ${operation.issue.url}: ${reason}`);
      return;
    }
    const outcome: FindingOutcome = {
      action: 'error',
      ...('issue' in operation && { url: operation.issue.url }),
      reason,
    };
    for (const finding of operation.findings) this.#outcomes.set(findingFingerprint(finding), outcome);
  }
}

/**
 * Whether a later plan overrides an earlier outcome, as when the issue that this run opened
 * was closed as a duplicate.
 */
function supersedes(operation: FailureOperation): boolean {
  return operation.kind === 'leave' || (operation.kind === 'already_filed' && operation.shown.status === 'open');
}

/**
 * Inserts the issue in order of age. Otherwise two processes could each take their own for
 * the newer one, and close both.
 */
function including(listed: ListedIssue[], created: KnownIssue): ListedIssue[] {
  if (listed.some(({ url }) => url === created.url)) return listed;
  const younger = listed.findIndex(
    (issue) => isKnown(issue) && issue.id.localeCompare(created.id, 'en', { numeric: true }) > 0,
  );
  return listed.toSpliced(younger < 0 ? listed.length : younger, 0, created);
}

function keyOf(operation: Operation): string {
  return `${operation.kind} ${operation.kind === 'open' ? findingFingerprint(operation.findings[0]) : operation.issue.url}`;
}
