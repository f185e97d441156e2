import * as z from 'zod';
import type { RunInfo } from '../run/report.ts';

/** Filed issues outlive releases. Within a version fields are only added, and unknown ones are kept. */
export const MARKER_VERSION = 1;

const RECENT_RUNS = 50;
const MOST_BRANCHES = 30;
/** Leaves most of an issue's body to its description and to what people add. */
const MOST_CHARACTERS = 20_000;

const time = z.iso.datetime({ offset: true });

const branchSchema = z.looseObject({ name: z.string().nullable(), commit: z.string().nullable(), last_seen: time });

const entrySchema = z.looseObject({
  fingerprint: z.string(),
  suite: z.string(),
  case: z.string(),
  count: z.int().nonnegative(),
  first_seen: time,
  last_seen: time,
  /** Where it still fails, latest first. */
  branches: z.array(branchSchema),
  /** The last failure on any branch that was dropped for room, so that the list is not mistaken for complete. */
  dropped_branch_seen: time.optional(),
});

const markerSchema = z.looseObject({
  version: z.literal(MARKER_VERSION),
  scope: z.string().nullable(),
  fingerprints: z.array(entrySchema).min(1),
  /** The latest runs that were filed here, oldest first. */
  runs: z.array(z.string()),
  comments: z.looseObject({ count: z.int().nonnegative(), last_at: time.nullable() }),
  /** The passing run that closed the issue. */
  fixed: z.looseObject({ commit: z.string().nullable(), at: time }).nullable(),
  /** The older issue for which Tracewire closed this one. */
  duplicate_of: z.string().nullable(),
});

/** What every version keeps, so that an old release can tell which failures a newer marker is about. */
const envelopeSchema = z.object({ fingerprints: z.array(z.object({ fingerprint: z.string() })).min(1) });

export type Marker = z.infer<typeof markerSchema>;
export type MarkerEntry = z.infer<typeof entrySchema>;
export type Identity = Pick<MarkerEntry, 'fingerprint' | 'suite' | 'case'>;

export interface Unreadable {
  problem: string;
  /** `unknown` means that it may be about any failure. */
  fingerprints: string[] | 'unknown';
}

export function readMarker(data: unknown): { marker: Marker } | Unreadable {
  const parsed = markerSchema.safeParse(data);
  if (parsed.success) return { marker: parsed.data };
  const version = z.object({ version: z.number().gt(MARKER_VERSION) }).safeParse(data).data?.version;
  return {
    problem: version
      ? `has a marker of version ${version}, which needs a newer Tracewire`
      : 'has a damaged marker; repair or remove it',
    fingerprints: envelopeSchema.safeParse(data).data?.fingerprints.map((entry) => entry.fingerprint) ?? 'unknown',
  };
}

export function fingerprintsOf(marker: Marker): string[] {
  return marker.fingerprints.map((entry) => entry.fingerprint);
}

export function firstMarker(scope: string | null, failing: Identity[], run: RunInfo): Marker {
  const unseen = { count: 0, first_seen: run.started_at, last_seen: run.started_at, branches: [] };
  return fitted({
    version: MARKER_VERSION,
    scope,
    fingerprints: failing.map((identity) => seenIn(run, { ...identity, ...unseen })),
    runs: [run.id],
    comments: { count: 0, last_at: null },
    fixed: null,
    duplicate_of: null,
  });
}

/** The marker once `run` has reproduced the `failing` fingerprints and said so in a comment. */
export function reproduced(marker: Marker, failing: string[], run: RunInfo): Marker {
  if (marker.runs.includes(run.id)) return marker;
  const { count, last_at } = marker.comments;
  return fitted({
    ...marker,
    fingerprints: marker.fingerprints.map((entry) =>
      failing.includes(entry.fingerprint) ? seenIn(run, entry) : entry,
    ),
    runs: [...marker.runs, run.id].slice(-RECENT_RUNS),
    comments: { ...marker.comments, count: count + 1, last_at: later(last_at, run.started_at) },
    fixed: null,
    duplicate_of: null,
  });
}

export function without(marker: Marker, fingerprints: string[]): Marker {
  const kept = marker.fingerprints.filter((entry) => !fingerprints.includes(entry.fingerprint));
  return kept.length > 0 ? { ...marker, fingerprints: kept } : marker;
}

export function latestFirst(a: { last_seen: string }, b: { last_seen: string }): number {
  return Date.parse(b.last_seen) - Date.parse(a.last_seen);
}

function seenIn(run: RunInfo, entry: MarkerEntry): MarkerEntry {
  const before = entry.branches.find((branch) => branch.name === run.branch);
  const now = { ...before, name: run.branch, commit: run.commit, last_seen: run.started_at };
  // A slow run can be filed after one that started later.
  const current = before && latestFirst(before, now) < 0 ? before : now;
  return {
    ...entry,
    count: entry.count + 1,
    last_seen: later(entry.last_seen, run.started_at),
    branches: [current, ...entry.branches.filter((branch) => branch !== before)].sort(latestFirst),
  };
}

function fitted(marker: Marker, mostBranches: number = MOST_BRANCHES): Marker {
  const trimmed = { ...marker, fingerprints: marker.fingerprints.map((entry) => keepBranches(entry, mostBranches)) };
  const fits = JSON.stringify(trimmed).length <= MOST_CHARACTERS;
  return fits || mostBranches === 1 ? trimmed : fitted(trimmed, mostBranches - 1);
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
