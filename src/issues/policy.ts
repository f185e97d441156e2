import { type Finding, fingerprintOf } from './findings.ts';
import { fingerprintsOf } from './marker.ts';
import { type IssueStatus, isKnown, type KnownIssue, type ListedIssue, type UnreadableIssue } from './tracker.ts';

type Findings = [Finding, ...Finding[]];

export type Operation =
  | { kind: 'open'; findings: Findings }
  | { kind: 'comment' | 'reopen' | 'already_filed'; findings: Findings; issue: KnownIssue }
  | { kind: 'leave'; findings: Findings; issue: KnownIssue; reason: string }
  | { kind: 'hold'; findings: Findings; issue: UnreadableIssue }
  | { kind: 'close_twin'; issue: KnownIssue; original: KnownIssue }
  /** The issue stays open for its other failures, and gives these up to older issues. */
  | { kind: 'release'; issue: KnownIssue; fingerprints: string[] };

export interface Filing {
  runId: string;
  scope: string | null;
}

/** More would not leave the marker room in an issue's body. */
const MOST_FAILURES_PER_ISSUE = 25;

/** Which issue speaks for a fingerprint that several hold. Among equals it is the oldest. */
const PRECEDENCE: IssueStatus[] = ['open', 'not_planned', 'closed', 'duplicate'];

/** Decides what to do about a run's failures. `listed` is oldest first. */
export function plan(findings: Finding[], listed: ListedIssue[], { runId, scope }: Filing): Operation[] {
  const issues = listed.filter(isKnown).filter((issue) => issue.marker.scope === scope && !isClosedTwin(issue));
  const unreadable = listed.filter((issue): issue is UnreadableIssue => !isKnown(issue));
  const owners = ownersOf(issues);

  const homeOf = (finding: Finding): ListedIssue | undefined => {
    const fingerprint = fingerprintOf(finding);
    const owner = owners.get(fingerprint);
    if (owner?.status === 'open') return owner;
    const named = unreadable.find(
      ({ fingerprints }) => fingerprints !== 'unknown' && fingerprints.includes(fingerprint),
    );
    return named ?? owner ?? unreadable.find(({ fingerprints }) => fingerprints === 'unknown');
  };

  const operations = [...groupBy(findings, homeOf)].flatMap(([home, group]) =>
    home ? [forExisting(home, group, runId)] : forNew(group),
  );
  return [...operations, ...forTwins(issues, owners, new Set(findings.map(fingerprintOf)))];
}

/** The marker says so even where the tracker has no such reason for closing. */
function isClosedTwin({ status, marker }: KnownIssue): boolean {
  return status !== 'open' && marker.duplicate_of !== null;
}

function ownersOf(issues: KnownIssue[]): Map<string, KnownIssue> {
  const owners = new Map<string, KnownIssue>();
  for (const issue of issues.toSorted((a, b) => PRECEDENCE.indexOf(a.status) - PRECEDENCE.indexOf(b.status))) {
    for (const fingerprint of fingerprintsOf(issue.marker)) {
      if (!owners.has(fingerprint)) owners.set(fingerprint, issue);
    }
  }
  return owners;
}

function forExisting(issue: ListedIssue, findings: Findings, runId: string): Operation {
  if (!isKnown(issue)) return { kind: 'hold', findings, issue };
  if (issue.marker.runs.includes(runId)) return { kind: 'already_filed', findings, issue };
  switch (issue.status) {
    case 'open':
      return { kind: 'comment', findings, issue };
    case 'closed':
      return { kind: 'reopen', findings, issue };
    case 'not_planned':
      return { kind: 'leave', findings, issue, reason: 'closed as not planned' };
    case 'duplicate':
      return { kind: 'leave', findings, issue, reason: 'closed as a duplicate' };
  }
}

function forNew(findings: Finding[]): Operation[] {
  return [...groupBy(findings, ({ result }) => result).values()]
    .flatMap((ofCase) => [...groupBy(ofCase, (_, index) => Math.floor(index / MOST_FAILURES_PER_ISSUE)).values()])
    .map((shared) => ({ kind: 'open', findings: shared }));
}

function forTwins(issues: KnownIssue[], owners: Map<string, KnownIssue>, failing: Set<string>): Operation[] {
  return issues
    .filter((issue) => issue.status === 'open')
    .flatMap((issue): Operation[] => {
      const held = fingerprintsOf(issue.marker);
      const heldByOlder = held.filter((fingerprint) => owners.get(fingerprint) !== issue);
      const contested = heldByOlder.find((fingerprint) => failing.has(fingerprint));
      const original = contested && owners.get(contested);
      if (!original) return [];
      return heldByOlder.length === held.length
        ? [{ kind: 'close_twin', issue, original }]
        : [{ kind: 'release', issue, fingerprints: heldByOlder }];
    });
}

/** Node 20 has no Map.groupBy. */
function groupBy<Key>(findings: Finding[], keyOf: (finding: Finding, index: number) => Key): Map<Key, Findings> {
  const groups = new Map<Key, Findings>();
  for (const [index, finding] of findings.entries()) {
    const key = keyOf(finding, index);
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return groups;
}
