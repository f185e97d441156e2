import type { VNode } from 'preact';
import type { IssueStatus } from '../../../issues/tracker.ts';
import { Badge, type Tone } from '../parts.tsx';

const STATUSES: Record<IssueStatus, [string, Tone]> = {
  open: ['Open', 'failed'],
  closed: ['Fixed', 'passed'],
  not_planned: ["Won't fix", 'skipped'],
  duplicate: ['Duplicate', 'skipped'],
};

export function StatusBadge({ status }: { status: IssueStatus }): VNode {
  const [text, tone] = STATUSES[status];
  return <Badge tone={tone}>{text}</Badge>;
}
