import type { Block, IssueDocument } from './document.ts';
import type { Marker, Unreadable } from './marker.ts';

/** `closed` means closed as fixed. */
export const ISSUE_STATUSES = ['open', 'closed', 'not_planned', 'duplicate'] as const;
export type IssueStatus = (typeof ISSUE_STATUSES)[number];

export interface KnownIssue {
  id: string;
  url: string;
  status: IssueStatus;
  marker: Marker;
}

/** An issue of Tracewire's that this release must neither change nor overlook. */
export interface UnreadableIssue extends Unreadable {
  url: string;
}

export type ListedIssue = KnownIssue | UnreadableIssue;

export interface IssueChange {
  /** Applied to the marker as it is at the moment of writing. */
  marker: (current: Marker) => Marker;
  status?: 'open' | 'duplicate';
}

/** Storage and no decisions. Every method throws rather than give a partial answer. */
export interface Tracker {
  /** How often to list, and how far apart, before concluding that a new issue will not show up. */
  lag: { looks: number; pauseMs: number };
  /** Every issue with a marker, open or closed, oldest first. It may be out of date. */
  list(): Promise<ListedIssue[]>;
  /** The issue as it is now, or `detached` if it is no longer Tracewire's. */
  refresh(issue: KnownIssue): Promise<ListedIssue | 'detached'>;
  create(document: IssueDocument, marker: Marker): Promise<KnownIssue>;
  comment(issue: KnownIssue, blocks: Block[]): Promise<void>;
  /** Keeps whatever people wrote in the issue. */
  update(issue: KnownIssue, change: IssueChange): Promise<void>;
}

/** A write got no clear answer, so it may have happened. */
export class UncertainWrite extends Error {}

export function isKnown(issue: ListedIssue): issue is KnownIssue {
  return 'marker' in issue;
}
