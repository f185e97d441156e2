import { describeFailures } from './describe.ts';
import { DUPLICATE_NOTICE, describeDuplicate, describeFix, describeRepeat } from './describe-events.ts';
import type { Block, Screenshot } from './document.ts';
import { type Finding, type News, sightingOf } from './findings.ts';
import type { Marker } from './marker.ts';
import { absorbed, cleared, firstMarker, hasRecorded, reproduced, without } from './marker-changes.ts';
import type { Facts, Operation } from './policy.ts';
import { Conflict, type Issue, type KnownIssue, type Tracker } from './tracker.ts';

export interface Means {
  tracker: Tracker;
  news: News;
  screenshotOf: (finding: Finding) => Promise<Screenshot | undefined>;
  warn: (message: string) => void;
}

/** Makes one operation's writes, in an order in which a crash between two loses nothing. Gives the issue that it opened. */
export async function apply(operation: Operation, facts: Facts, means: Means): Promise<KnownIssue | undefined> {
  const { tracker, news } = means;
  const { run } = news;
  switch (operation.kind) {
    case 'open': {
      const { findings } = operation;
      const document = {
        ...describeFailures(findings, run, operation),
        screenshot: await means.screenshotOf(findings[0]),
      };
      return tracker.create(document, firstMarker(findings.map(sightingOf), run));
    }
    case 'comment':
    case 'count':
    case 'reopen': {
      const { kind, issue, shown } = operation;
      const findings = operation.findings.filter((finding) => !hasRecorded(issue.marker, sightingOf(finding)));
      const status = kind === 'reopen' ? 'open' : undefined;
      const runId = findings[0]?.runId ?? run.id;
      if (kind !== 'count')
        await sayOnce(tracker, shown, runId, describeRepeat(findings, run, runId, kind === 'reopen'));
      if (status && shown !== issue) await tracker.update(shown, { status });
      const marker = (current: Marker): Marker => {
        // Another run has closed it meanwhile, and only a new plan can tell whether to reopen it.
        if (current.fixed?.at !== issue.marker.fixed?.at && current.fixed) throw new Conflict(issue);
        if (current.duplicate_of !== issue.marker.duplicate_of) throw new Conflict(issue);
        return reproduced(current, findings.map(sightingOf), run, kind !== 'count');
      };
      await tracker.update(issue, { marker, status: shown === issue ? status : undefined });
      return undefined;
    }
    case 'close_twin':
    case 'release': {
      const { issue, originals, fingerprints } = operation;
      for (const original of originals.filter(({ marker }) => absorbed(marker, issue.marker) !== marker))
        await tracker.update(original, {
          marker: (current) => absorbed(unlessClosed(original, current), issue.marker),
        });
      const [{ id, url }] = originals as [KnownIssue];
      if (operation.kind === 'release') {
        await tracker.update(issue, { marker: (current) => without(current, fingerprints) });
        return undefined;
      }
      await tracker.update(issue, { marker: (current) => ({ ...current, duplicate_of: id }), status: 'duplicate' });
      await sayAfterwards(means, issue, DUPLICATE_NOTICE, describeDuplicate(url));
      return undefined;
    }
    case 'clear':
    case 'close': {
      const { kind, issue } = operation;
      const marker = (current: Marker): Marker => {
        const next = cleared(current, news, facts.liveBranches);
        if (Boolean(next.fixed) !== (kind === 'close')) throw new Conflict(issue);
        return next;
      };
      await tracker.update(issue, { marker, status: kind === 'close' ? 'closed' : undefined });
      if (kind === 'close') await sayAfterwards(means, issue, run.id, describeFix(run));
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

/** An earlier attempt may have been cut off after its comment went through. */
async function sayOnce(tracker: Tracker, issue: Issue, words: string, blocks: Block[]): Promise<void> {
  if (!(await tracker.recentComments(issue)).some((comment) => comment.includes(words)))
    await tracker.comment(issue, blocks);
}

/** The issue is closed already, so a comment that fails is no reason to try again. */
async function sayAfterwards({ tracker, warn }: Means, issue: Issue, words: string, blocks: Block[]): Promise<void> {
  if (issue.lost) return;
  await sayOnce(tracker, issue, words, blocks).catch((error: Error) =>
    warn(`could not say why ${issue.url} was closed: ${error.message}`),
  );
}
