import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { trackerDisplayName } from '../../../issues/trackers/table.ts';
import { NOT_FILED } from '../../../results/failure-text.ts';
import type { Failure, IssueOutcome } from '../../../results/report.ts';
import { Badge, Link } from '../parts.tsx';
import { Files } from './files.ts';

const ACTIONS: Record<IssueOutcome['action'], string> = {
  opened: 'Opened',
  commented: 'Reproduced again:',
  reopened: 'Reopened',
  skipped: 'Left alone:',
  error: 'Could not file:',
};

export function IssueLink({ tracker, url = '' }: Pick<IssueOutcome, 'tracker' | 'url'>): VNode {
  const { boardIssue } = useContext(Files);
  const id = /([A-Z][A-Z\d_]*-\d+|\d+)(?:\.md)?$/.exec(url)?.[1];
  const name = `${trackerDisplayName(tracker)}${id ? ` ${id.replace(/^\d/, '#$&')}` : ''}`;
  if (tracker !== 'local' || !id) return <Link url={url}>{name}</Link>;
  if (boardIssue) return <a href={boardIssue(id)}>{name}</a>;
  return (
    <span>
      {name} <code class="muted">{url}</code>
    </span>
  );
}

/** What became of a failure in each tracker. */
export function Filing({ failure: { not_filed, issues } }: { failure: Failure }): VNode {
  return (
    <>
      {not_filed && <p>Not filed, since {NOT_FILED[not_filed]}.</p>}
      {issues.map(({ tracker, action, url, reason, known_on_default_branch }) => (
        <p key={tracker}>
          {ACTIONS[action]} <IssueLink tracker={tracker} url={url} /> {reason && <span class="muted">{reason} </span>}
          {known_on_default_branch && <Badge>known on the default branch</Badge>}
        </p>
      ))}
    </>
  );
}
