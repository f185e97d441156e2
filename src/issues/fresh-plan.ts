import { messageOf } from '../shared/errors.ts';
import { caseKey, type FilingInput, findingFingerprint } from './findings.ts';
import { type History, isOnDefaultBranch } from './history.ts';
import { fingerprintsOf } from './marker.ts';
import { type Facts, isAutoClosedDuplicate, isInScope, issuesOf, type Operation, plan } from './policy.ts';
import {
  type Issue,
  isKnown,
  type KnownIssue,
  type ListedIssue,
  type Tracker,
  type UnreadableIssue,
} from './tracker.ts';

const MOST_HOPS = 10;

export interface FreshPlan {
  operations: Operation[];
  facts: Facts;
  /** Issues that the plan needed, but that could not be read. */
  unread: UnreadableIssue[];
}

/**
 * Makes a plan from up-to-date issues. A tracker's list can be seconds old, so each issue that the plan depends on is
 * read again, and the plan is remade until it depends on no stale issue.
 */
export async function freshPlan(
  tracker: Tracker,
  history: History,
  input: FilingInput,
  listed: ListedIssue[],
  takenForOpen: ReadonlySet<string>,
): Promise<FreshPlan> {
  const { run } = input;
  const failing = new Set(input.findings.map(findingFingerprint));
  const isFailing = ({ marker }: KnownIssue): boolean => fingerprintsOf(marker).some((held) => failing.has(held));
  const inScope = listed.filter(isKnown).filter((issue) => isInScope(issue, run));
  const facts: Facts = { originals: new Map(), relations: new Map(), liveBranches: undefined, takenForOpen };
  if (inScope.some((issue) => waitsForOtherBranches(issue, input))) {
    const branches = await history.branches();
    // If the run's own branch is missing, the list is from another repository.
    if (branches?.includes(run.branch ?? '')) facts.liveBranches = branches;
  }

  const reread = async (issue: KnownIssue): Promise<ListedIssue | 'detached'> => {
    const fresh = await tracker.refresh(issue);
    if (!isKnown(fresh) || !isFailing(fresh) || isAutoClosedDuplicate(fresh)) return fresh;
    const original = await originalOf(tracker, fresh, listed.filter(isKnown));
    if (original) facts.originals.set(fresh.id, original);
    return fresh;
  };
  const current = new Map<string, ListedIssue | 'detached'>();
  const unread: UnreadableIssue[] = [];
  // Duplicates that Tracewire closed are not read again: there may be many, and they matter only if a person reopens
  // one.
  let stale = inScope.filter((issue) => isFailing(issue) && !isAutoClosedDuplicate(issue));
  for (;;) {
    for (const issue of stale) {
      const fresh = await reread(issue).catch((error: unknown) => {
        const problem = `could not be read: ${messageOf(error)}`;
        const unreadable = { url: issue.url, problem, fingerprints: fingerprintsOf(issue.marker) };
        unread.push(unreadable);
        return unreadable;
      });
      current.set(issue.url, fresh);
      const fix = isKnown(fresh) && fresh.status === 'closed' && fresh.marker.fixed?.commit;
      if (fix && run.commit && !isOnDefaultBranch(run))
        facts.relations.set(fix, await history.relation(run.commit, fix));
    }
    const issues = listed.map((issue) => current.get(issue.url) ?? issue).filter((issue) => issue !== 'detached');
    const operations = plan(input, issues, facts);
    stale = [...new Set(operations.flatMap(issuesOf))].filter(isKnown).filter(({ url }) => !current.has(url));
    if (stale.length === 0) return { operations, facts, unread };
  }
}

function waitsForOtherBranches({ status, marker }: KnownIssue, { run, passed }: FilingInput): boolean {
  return (
    status === 'open' &&
    isOnDefaultBranch(run) &&
    marker.fingerprints.some(
      (entry) => passed.has(caseKey(entry)) && entry.branches.some(({ name }) => name && name !== run.branch),
    )
  );
}

async function originalOf(tracker: Tracker, duplicate: Issue, known: KnownIssue[]): Promise<Issue | undefined> {
  const read = async (id: string | null | undefined): Promise<KnownIssue | undefined> => {
    const listed = known.find((issue) => issue.id === id);
    const fresh = listed && (await tracker.refresh(listed));
    return fresh && isKnown(fresh) ? fresh : undefined;
  };
  // When Tracewire closed the duplicate, only its marker names the original.
  const viaMarker = async ({ id }: Issue): Promise<Issue | undefined> =>
    id === duplicate.id ? undefined : read((await read(id))?.marker.duplicate_of);
  let issue: Issue | undefined = duplicate;
  for (let hops = 0; issue?.status === 'duplicate' && hops < MOST_HOPS; hops++)
    issue = (await tracker.originalOf(issue)) ?? (await viaMarker(issue));
  return issue === duplicate || issue?.status === 'duplicate' ? undefined : issue;
}
