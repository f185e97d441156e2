// How failures, passes and duplicate issues change a marker. Every change is idempotent.
import type { RunInfo } from '../results/report.ts';
import { caseKey, type FilingInput } from './findings.ts';
import { isOnDefaultBranch } from './history.ts';
import {
  fingerprintsOf,
  LONGEST_MARKER,
  latestFirst,
  MARKER_VERSION,
  type Marker,
  type MarkerEntry,
  type Occurrence,
  packed,
} from './marker.ts';

const RECENT_RUNS = 50;
const RECENT_COMMITS = 20;
const MOST_BRANCHES = 30;
const STALE_MS = 14 * 24 * 3600 * 1000;

export function firstMarker(occurrences: Occurrence[], run: RunInfo): Marker {
  const empty: Marker = {
    version: MARKER_VERSION,
    scope: run.scope ?? null,
    fingerprints: [],
    runs: [],
    comments: { count: 0, last_at: null },
    fixed: null,
    duplicate_of: null,
  };
  return reproduced(empty, occurrences, run, false);
}

export function hasRecorded(marker: Marker, { runId, fingerprint }: Occurrence): boolean {
  return marker.runs.includes(runId) && fingerprintsOf(marker).includes(fingerprint);
}

export function reproduced(marker: Marker, all: Occurrence[], run: RunInfo, withComment: boolean): Marker {
  const occurrences = all.filter((occurrence) => !hasRecorded(marker, occurrence));
  if (occurrences.length === 0) return marker;
  const entries = new Map(marker.fingerprints.map((entry) => [entry.fingerprint, entry]));
  const unseen = { count: 0, first_seen: run.started_at, last_seen: run.started_at, branches: [] };
  for (const { runId: _, cases, ...identity } of occurrences) {
    const entry = entries.get(identity.fingerprint) ?? { ...identity, ...unseen };
    entries.set(identity.fingerprint, {
      ...withBranches(entry, [
        { name: run.branch, commit: run.commit, last_seen: run.started_at, ...(cases && { cases }) },
      ]),
      count: entry.count + 1,
    });
  }
  const runIds = new Set(occurrences.map(({ runId }) => runId));
  const { count, last_at } = marker.comments;
  return fitted({
    ...marker,
    fingerprints: [...entries.values()],
    runs: [...new Set([...marker.runs, ...runIds])].slice(-Math.max(RECENT_RUNS, runIds.size)),
    commits: [...new Set([marker.commits ?? [], run.commit ?? []].flat())].slice(-RECENT_COMMITS),
    comments: withComment
      ? { ...marker.comments, count: count + 1, last_at: later(last_at, run.started_at) }
      : marker.comments,
    fixed: null,
    duplicate_of: null,
  });
}

/**
 * Removes the branches on which a failure now passes, and sets `fixed` when none is left. Returns the same object if
 * nothing changes. `live` lists the branches that still exist, if that is known.
 */
export function cleared(marker: Marker, { run, passed }: FilingInput, live: string[] | undefined): Marker {
  const age = (seen: string): number => Date.parse(run.started_at) - Date.parse(seen);
  const hasExpired = (seen: string): boolean => isOnDefaultBranch(run) && age(seen) > STALE_MS;
  const isDeleted = (name: string | null): boolean =>
    isOnDefaultBranch(run) && name !== null && live?.includes(name) === false;
  const entries = marker.fingerprints.map((entry): MarkerEntry => {
    if (!passed.has(caseKey(entry))) return entry;
    // A hook may fail only after certain cases, so a run without those says nothing.
    const hasPassedIn = (cases: string[] = []): boolean =>
      cases.every((id) => passed.has(caseKey({ ...entry, case: id })));
    // A slow run may be filed after a later one that failed.
    const branches = entry.branches.filter(
      ({ name, last_seen, cases }) =>
        age(last_seen) < 0 ||
        !((name === run.branch && hasPassedIn(cases)) || hasExpired(last_seen) || isDeleted(name)),
    );
    const { dropped_branch_seen: dropped, ...rest } = entry;
    if (dropped && hasExpired(dropped)) return { ...rest, branches };
    return branches.length === entry.branches.length ? entry : { ...entry, branches };
  });
  const isFixed = entries.every(({ branches, dropped_branch_seen }) => branches.length === 0 && !dropped_branch_seen);
  // An issue may have handed its last failing fingerprint to an older issue. It has nothing to clear, but must still
  // close.
  const isOverdue = isFixed && !marker.fixed && entries.some((entry) => passed.has(caseKey(entry)));
  if (!isOverdue && entries.every((entry, index) => entry === marker.fingerprints[index])) return marker;
  return {
    ...marker,
    fingerprints: entries,
    fixed: isFixed ? { commit: run.commit, at: run.started_at, branch: run.branch } : null,
  };
}

/** Adds the branches on which another issue saw the same failures. Returns the same object if that adds nothing. */
export function mergedWith(marker: Marker, other: Marker): Marker {
  const entries = marker.fingerprints.map((entry) => {
    const same = other.fingerprints.find(({ fingerprint }) => fingerprint === entry.fingerprint);
    if (!same) return entry;
    const unknown = same.branches.filter(
      (branch) => !entry.branches.some((known) => known.name === branch.name && latestFirst(known, branch) <= 0),
    );
    const dropped = same.dropped_branch_seen && later(entry.dropped_branch_seen, same.dropped_branch_seen);
    const next = unknown.length > 0 ? withBranches(entry, unknown) : entry;
    return dropped && dropped !== entry.dropped_branch_seen ? { ...next, dropped_branch_seen: dropped } : next;
  });
  const isSame = entries.every((entry, index) => entry === marker.fingerprints[index]);
  return isSame ? marker : fitted({ ...marker, fingerprints: entries, fixed: null });
}

export function without(marker: Marker, fingerprints: string[]): Marker {
  const kept = marker.fingerprints.filter((entry) => !fingerprints.includes(entry.fingerprint));
  return kept.length > 0 ? { ...marker, fingerprints: kept } : marker;
}

function withBranches(entry: MarkerEntry, seen: MarkerEntry['branches']): MarkerEntry {
  const all = [...seen, ...entry.branches].sort(latestFirst);
  const branches = all.filter((branch) => all.find(({ name }) => name === branch.name) === branch);
  return { ...entry, branches, last_seen: later(branches[0]?.last_seen, entry.last_seen) };
}

function fitted(marker: Marker, mostBranches: number = MOST_BRANCHES): Marker {
  const trimmed = { ...marker, fingerprints: marker.fingerprints.map((entry) => keepBranches(entry, mostBranches)) };
  const fits = JSON.stringify(packed(trimmed)).length <= LONGEST_MARKER;
  return fits || mostBranches === 1 ? trimmed : fitted(trimmed, Math.ceil(mostBranches / 2));
}

function keepBranches(entry: MarkerEntry, most: number): MarkerEntry {
  const latestDropped = entry.branches[most];
  if (!latestDropped) return entry;
  return {
    ...entry,
    branches: entry.branches.slice(0, most),
    dropped_branch_seen: later(entry.dropped_branch_seen, latestDropped.last_seen),
  };
}

function later(known: string | null | undefined, seen: string): string {
  return known && Date.parse(known) > Date.parse(seen) ? known : seen;
}
