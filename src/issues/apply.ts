import type { Block, Screenshot } from '../results/document.ts';
import { describeFailures } from './describe.ts';
import { DUPLICATE_NOTICE, describeDuplicate, describeFix, describeRepeat } from './describe-events.ts';
import { type FilingInput, type Finding, findingFingerprint, occurrenceOf } from './findings.ts';
import { fingerprintsOf, type Marker } from './marker.ts';
import { cleared, firstMarker, hasRecorded, mergedWith, reproduced, without } from './marker-changes.ts';
import type { Facts, Operation } from './policy.ts';
import {
  Conflict,
  type Issue,
  type IssueChange,
  isKnown,
  type KnownIssue,
  type Tracker,
  UncertainWrite,
} from './tracker.ts';

export interface ApplyContext {
  tracker: Tracker;
  input: FilingInput;
  screenshotOf: (finding: Finding) => Promise<Screenshot | undefined>;
  warn: (message: string) => void;
}

/** Makes one operation's writes, in an order in which a crash between two loses nothing. Gives the issue that it opened. */
export async function apply(
  operation: Operation,
  facts: Facts,
  context: ApplyContext,
): Promise<KnownIssue | undefined> {
  const { tracker, input } = context;
  const { run } = input;
  switch (operation.kind) {
    case 'open': {
      const { findings } = operation;
      const document = {
        ...describeFailures(findings, run, operation),
        screenshot: await context.screenshotOf(findings[0]),
      };
      return tracker.create(
        document,
        operation.inherits.reduce(mergedWith, firstMarker(findings.map(occurrenceOf), run)),
      );
    }
    case 'comment':
    case 'count':
    case 'reopen': {
      const { kind, inherits, issue, shown } = operation;
      const unrecorded = operation.findings.filter((finding) => !hasRecorded(issue.marker, occurrenceOf(finding)));
      const findings = unrecorded.length > 0 ? unrecorded : operation.findings;
      const status = kind === 'reopen' ? 'open' : undefined;
      const runId = findings[0]?.runId ?? run.id;
      try {
        if (kind !== 'count')
          await commentOnce(tracker, shown, runId, describeRepeat(findings, run, runId, kind === 'reopen'));
      } catch (error) {
        // A regression must show even where a closed issue takes no comments. The next plan comments again.
        if (status && !(error instanceof UncertainWrite)) await tracker.update(shown, { status });
        throw error;
      }
      if (status && shown !== issue) await tracker.update(shown, { status });
      const marker = (current: Marker): Marker => {
        // Another run has closed it meanwhile, and only a new plan can tell whether to reopen it.
        if (current.fixed?.at !== issue.marker.fixed?.at && current.fixed) throw new Conflict(issue);
        if (current.duplicate_of !== issue.marker.duplicate_of) throw new Conflict(issue);
        // A marker lists a run once for all its failures, so those that another issue speaks for are counted too.
        const held = new Set([...fingerprintsOf(current), ...findings.map(findingFingerprint)]);
        const occurrences = input.findings.map(occurrenceOf).filter(({ fingerprint }) => held.has(fingerprint));
        return inherits.reduce(mergedWith, reproduced(current, occurrences, run, kind !== 'count'));
      };
      await tracker.update(issue, { marker, status: shown === issue ? status : undefined });
      return undefined;
    }
    case 'close_duplicate':
    case 'release': {
      const { issue, originals, fingerprints } = operation;
      for (const original of originals.filter(({ marker }) => mergedWith(marker, issue.marker) !== marker))
        await tracker.update(original, {
          marker: (current) => mergedWith(unlessClosed(original, current), issue.marker),
        });
      const [{ id, url }] = originals as [KnownIssue];
      if (operation.kind === 'release') {
        await tracker.update(issue, { marker: (current) => without(unlessAddedTo(issue, current), fingerprints) });
        return undefined;
      }
      await updateAndConfirm(tracker, issue, {
        marker: (current) => ({ ...unlessAddedTo(issue, current), duplicate_of: id }),
        status: 'duplicate',
      });
      await commentAfterClosing(context, issue, DUPLICATE_NOTICE, describeDuplicate(url));
      return undefined;
    }
    case 'clear':
    case 'close': {
      const { kind, issue } = operation;
      const marker = (current: Marker): Marker => {
        const next = cleared(current, input, facts.liveBranches);
        if (Boolean(next.fixed) !== (kind === 'close')) throw new Conflict(issue);
        return next;
      };
      await updateAndConfirm(tracker, issue, { marker, status: kind === 'close' ? 'closed' : undefined });
      if (kind === 'close') await commentAfterClosing(context, issue, run.id, describeFix(run));
      return undefined;
    }
    default:
      return undefined;
  }
}

function unlessClosed(issue: KnownIssue, current: Marker): Marker {
  if (current.duplicate_of !== issue.marker.duplicate_of || current.fixed?.at !== issue.marker.fixed?.at)
    throw new Conflict(issue);
  return current;
}

/** What a duplicate has learnt since the plan would be lost with it. */
function unlessAddedTo(duplicate: KnownIssue, current: Marker): Marker {
  if (
    current.fingerprints.length > duplicate.marker.fingerprints.length ||
    mergedWith(duplicate.marker, current) !== duplicate.marker
  )
    throw new Conflict(duplicate);
  return current;
}

/** No later plan returns to a closed issue, so this is the only chance to learn that an unanswered close went through. */
async function updateAndConfirm(tracker: Tracker, issue: KnownIssue, change: IssueChange): Promise<void> {
  try {
    await tracker.update(issue, change);
  } catch (error) {
    if (!(error instanceof UncertainWrite) || !change.status) throw error;
    const fresh = await tracker.refresh(issue);
    if (!isKnown(fresh) || fresh.status !== change.status) throw error;
  }
}

/** An earlier attempt may have been cut off after its comment went through. */
async function commentOnce(tracker: Tracker, issue: Issue, words: string, blocks: Block[]): Promise<void> {
  if (!(await tracker.recentComments(issue)).some((comment) => comment.includes(words)))
    await tracker.comment(issue, blocks);
}

/** The issue is closed already, so a comment that fails is no reason to try again. */
async function commentAfterClosing(
  { tracker, warn }: ApplyContext,
  issue: Issue,
  words: string,
  blocks: Block[],
): Promise<void> {
  if (issue.lost) return;
  await commentOnce(tracker, issue, words, blocks).catch((error: Error) =>
    warn(`could not say why ${issue.url} was closed: ${error.message}`),
  );
}
