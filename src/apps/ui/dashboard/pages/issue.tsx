import type { VNode } from 'preact';
import type { IssueStatus } from '../../../../issues/tracker.ts';
import type { WholeIssue } from '../../../dashboard/routes/board.ts';
import { dateTime } from '../../format.ts';
import { Facts } from '../../parts.tsx';
import { ErrorMessage, Loaded, usePost, useResource } from '../api.tsx';
import { StatusBadge } from '../issue-status.tsx';
import { Markdown } from '../markdown.tsx';

export function IssuePage({ id }: { id: string }): VNode {
  const issue = useResource<WholeIssue>(`issues/${id}`);
  const { post, error } = usePost();
  const change = (status: IssueStatus): void => void post(`issues/${id}`, { status }).then(issue.reload);
  return (
    <>
      <a class="back" href="#/issues">
        ← All issues
      </a>
      <Loaded resource={issue}>
        {({ title, status, failures, markdown }) => (
          <>
            <h1 class="issue-title">
              {title} <span class="muted">#{id}</span>
            </h1>
            <div class="issue-actions">
              <span role="status">
                <StatusBadge status={status} />
              </span>
              {/* One button for both, so that it keeps the focus. */}
              <button
                type="button"
                class="button primary"
                onClick={() => change(status === 'open' ? 'closed' : 'open')}
              >
                {status === 'open' ? 'Close as fixed' : 'Reopen'}
              </button>
              {status === 'open' && (
                <button type="button" class="button" onClick={() => change('not_planned')}>
                  Close as won't fix
                </button>
              )}
            </div>
            <ErrorMessage error={error} />
            <div class="issue">
              <article class="card prose">
                <Markdown text={markdown} />
              </article>
              <ul class="card rows">
                {failures.map(({ fingerprint, count, first_seen, last_seen, branches }) => (
                  <li key={fingerprint} class="row">
                    <Facts
                      facts={{
                        Occurrences: String(count),
                        'First seen': dateTime(first_seen),
                        'Last seen': dateTime(last_seen),
                        'Failing on': branches.flatMap(({ name }) => name ?? []).join(', '),
                        Fingerprint: <code>{fingerprint}</code>,
                      }}
                    />
                  </li>
                ))}
              </ul>
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
