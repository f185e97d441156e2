import type { Block, IssueDocument } from '../results/document.ts';
import type { History } from './history.ts';
import type { Marker, Unreadable } from './marker.ts';

/** Tracewire finds its own issues by this label, in every remote tracker. */
export const LABEL = 'tracewire';

/** `closed` means closed as fixed. */
export const ISSUE_STATUSES = ['open', 'closed', 'not_planned', 'duplicate'] as const;
export type IssueStatus = (typeof ISSUE_STATUSES)[number];

/** Any issue, whether Tracewire or a person opened it. */
export interface Issue {
  id: string;
  url: string;
  status: IssueStatus;
  /** Why the issue can no longer be commented on. One that was moved or deleted has the status `closed`. */
  lost?: 'locked' | 'moved' | 'deleted';
}

export interface KnownIssue extends Issue {
  marker: Marker;
}

/**
 * One of Tracewire's issues whose marker or file cannot be read. It is left unchanged, and
 * no duplicate of it is opened.
 */
export interface UnreadableIssue extends Unreadable {
  url: string;
}

export type ListedIssue = KnownIssue | UnreadableIssue;

export interface IssueChange {
  /** Applied to the marker as it is at the moment of writing. If it throws, nothing is written. Absent for a person's issue. */
  marker?: (current: Marker) => Marker;
  /**
   * If this needs a separate request, send it before the marker, since the marker records that
   * the change is complete.
   */
  status?: 'open' | 'closed' | 'duplicate';
}

export interface TrackerContext {
  signal: AbortSignal;
  /** For a problem that does not stop a failure from being filed, such as an assignee who does not exist. */
  warn: (message: string) => void;
}

/**
 * Reads and writes issues. All decisions are made in policy.ts. A method throws rather than
 * return a partial answer.
 */
export interface Tracker {
  /** A new issue may take time to appear in `list`. This is how many times to look for it, and the pause in between. */
  lag: { tries: number; pauseMs: number };
  /** Set if the tracker also hosts the repository. */
  history?: History;
  /** Set if the tracker can keep other runs out. All writes then go through the tracker that `work` is given. */
  withLock?<Result>(work: (locked: Tracker) => Promise<Result>): Promise<Result>;
  /** Every issue with the label and a marker, open or closed, oldest first. It may be out of date. */
  list(): Promise<ListedIssue[]>;
  /** The issue as it is now, or `detached` if its label or marker was removed. */
  refresh(issue: KnownIssue): Promise<ListedIssue | 'detached'>;
  /** The issue in this project that a person closed this one as a duplicate of, where that can be found. */
  originalOf(issue: Issue): Promise<Issue | undefined>;
  create(document: IssueDocument, marker: Marker): Promise<KnownIssue>;
  /** At least the latest 50 comments, in any form in which their words can be searched. */
  recentComments(issue: Issue): Promise<string[]>;
  comment(issue: Issue, blocks: Block[]): Promise<void>;
  /** Keeps whatever people wrote in the issue. */
  update(issue: Issue, change: IssueChange): Promise<void>;
}

/** A write got no clear answer, so it may have happened. */
export class UncertainWrite extends Error {}

/** Someone changed the issue between the plan and the write. Nothing was written, and a new plan may do better. */
export class Conflict extends Error {
  constructor({ url }: Issue) {
    super(`${url} was changed while it was being filed`);
  }
}

export function isKnown(issue: ListedIssue | 'detached'): issue is KnownIssue {
  return issue !== 'detached' && 'marker' in issue;
}
