import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  iso_exports
} from "./chunk-3RKXVF5K.js";
import {
  array,
  int,
  literal,
  looseObject,
  number,
  object,
  string
} from "./chunk-2Z5USDJQ.js";

// src/issues/document.ts
function heading(text) {
  return { type: "heading", text };
}
function paragraph(...content) {
  return { type: "paragraph", content };
}
function bullets(items) {
  return { type: "list", ordered: false, items };
}
function numbered(items) {
  return { type: "list", ordered: true, items };
}
function preformatted(text) {
  return { type: "preformatted", text };
}
function strong(text) {
  return { type: "strong", text };
}
function code(text) {
  return { type: "code", text };
}
function link(url) {
  return /^https?:\/\//i.test(url) && URL.canParse(url) ? { type: "link", text: url, url } : code(url);
}
function clip(text, most) {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(new RegExp("\\p{Surrogate}$", "u"), "")}\u2026`;
}
function visible(text) {
  return text.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/(?![\n\t])[\p{Control}\p{Bidi_Control}\p{Surrogate}]/gu, "");
}
function oneLine(text) {
  return visible(text).replace(/\s+/g, " ");
}

// src/issues/marker.ts
var MARKER_VERSION = 1;
var RECENT_RUNS = 50;
var MOST_BRANCHES = 30;
var MOST_CHARACTERS = 2e4;
var time = iso_exports.datetime({ offset: true });
var branchSchema = looseObject({ name: string().nullable(), commit: string().nullable(), last_seen: time });
var entrySchema = looseObject({
  fingerprint: string(),
  suite: string(),
  case: string(),
  count: int().nonnegative(),
  first_seen: time,
  last_seen: time,
  /** Where it still fails, latest first. */
  branches: array(branchSchema),
  /** The last failure on any branch that was dropped for room, so that the list is not mistaken for complete. */
  dropped_branch_seen: time.optional()
});
var markerSchema = looseObject({
  version: literal(MARKER_VERSION),
  scope: string().nullable(),
  fingerprints: array(entrySchema).min(1),
  /** The latest runs that were filed here, oldest first. */
  runs: array(string()),
  comments: looseObject({ count: int().nonnegative(), last_at: time.nullable() }),
  /** The passing run that closed the issue. */
  fixed: looseObject({ commit: string().nullable(), at: time }).nullable(),
  /** The older issue for which Tracewire closed this one. */
  duplicate_of: string().nullable()
});
var envelopeSchema = object({ fingerprints: array(object({ fingerprint: string() })).min(1) });
function readMarker(data) {
  const parsed = markerSchema.safeParse(data);
  if (parsed.success) return { marker: parsed.data };
  const version = object({ version: number().gt(MARKER_VERSION) }).safeParse(data).data?.version;
  return {
    problem: version ? `has a marker of version ${version}, which needs a newer Tracewire` : "has a damaged marker; repair or remove it",
    fingerprints: envelopeSchema.safeParse(data).data?.fingerprints.map((entry) => entry.fingerprint) ?? "unknown"
  };
}
function fingerprintsOf(marker) {
  return marker.fingerprints.map((entry) => entry.fingerprint);
}
function firstMarker(scope, failing, run) {
  const unseen = { count: 0, first_seen: run.started_at, last_seen: run.started_at, branches: [] };
  return fitted({
    version: MARKER_VERSION,
    scope,
    fingerprints: failing.map((identity) => seenIn(run, { ...identity, ...unseen })),
    runs: [run.id],
    comments: { count: 0, last_at: null },
    fixed: null,
    duplicate_of: null
  });
}
function reproduced(marker, failing, run) {
  if (marker.runs.includes(run.id)) return marker;
  const { count, last_at } = marker.comments;
  return fitted({
    ...marker,
    fingerprints: marker.fingerprints.map(
      (entry) => failing.includes(entry.fingerprint) ? seenIn(run, entry) : entry
    ),
    runs: [...marker.runs, run.id].slice(-RECENT_RUNS),
    comments: { ...marker.comments, count: count + 1, last_at: later(last_at, run.started_at) },
    fixed: null,
    duplicate_of: null
  });
}
function without(marker, fingerprints) {
  const kept = marker.fingerprints.filter((entry) => !fingerprints.includes(entry.fingerprint));
  return kept.length > 0 ? { ...marker, fingerprints: kept } : marker;
}
function latestFirst(a, b) {
  return Date.parse(b.last_seen) - Date.parse(a.last_seen);
}
function seenIn(run, entry) {
  const before = entry.branches.find((branch) => branch.name === run.branch);
  const now = { ...before, name: run.branch, commit: run.commit, last_seen: run.started_at };
  const current = before && latestFirst(before, now) < 0 ? before : now;
  return {
    ...entry,
    count: entry.count + 1,
    last_seen: later(entry.last_seen, run.started_at),
    branches: [current, ...entry.branches.filter((branch) => branch !== before)].sort(latestFirst)
  };
}
function fitted(marker, mostBranches = MOST_BRANCHES) {
  const trimmed = { ...marker, fingerprints: marker.fingerprints.map((entry) => keepBranches(entry, mostBranches)) };
  const fits = JSON.stringify(trimmed).length <= MOST_CHARACTERS;
  return fits || mostBranches === 1 ? trimmed : fitted(trimmed, mostBranches - 1);
}
function keepBranches(entry, most) {
  const latestDropped = entry.branches[most];
  if (!latestDropped) return entry;
  return {
    ...entry,
    branches: entry.branches.slice(0, most),
    dropped_branch_seen: later(entry.dropped_branch_seen, latestDropped.last_seen)
  };
}
function later(known, seen) {
  return known && Date.parse(known) > Date.parse(seen) ? known : seen;
}

// src/issues/tracker.ts
var ISSUE_STATUSES = ["open", "closed", "not_planned", "duplicate"];
var UncertainWrite = class extends Error {
};
function isKnown(issue) {
  return "marker" in issue;
}

export {
  heading,
  paragraph,
  bullets,
  numbered,
  preformatted,
  strong,
  code,
  link,
  clip,
  visible,
  oneLine,
  readMarker,
  fingerprintsOf,
  firstMarker,
  reproduced,
  without,
  latestFirst,
  ISSUE_STATUSES,
  UncertainWrite,
  isKnown
};
