import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { userName } from '../../../results/evidence.ts';
import type { Evidence, RequestRecord } from '../../../results/report.ts';
import { Badge, Fold } from '../parts.tsx';
import { Files } from './files.ts';

export function RequestLine({ request }: { request: RequestRecord }): VNode {
  const { method, url, status, error, earlier, mocked } = request;
  return (
    <span>
      <code>{`${method} ${url}`}</code>{' '}
      <Badge tone={status && status < 400 ? 'skipped' : 'failed'}>{status ?? error ?? 'no answer'}</Badge>
      {mocked && (
        <>
          {' '}
          <Badge tone="flaky">mocked</Badge>
        </>
      )}
      {earlier && <span class="muted"> sent before the last step</span>}
    </span>
  );
}

/** What each user's browser saw. With several users, or with a `moment`, each has a heading. */
export function BrowserEvidence({ seen, moment }: { seen: Evidence[]; moment?: string }): VNode {
  return (
    <>
      {seen.map((evidence) => {
        const { user, page_errors, console_errors, requests, trace } = evidence;
        const isEmpty = !trace && [page_errors, console_errors, requests].every((list) => !list?.length);
        const whose = seen.length > 1 || user ? ` of ${userName(user)}` : '';
        return (
          !isEmpty && (
            <div key={user} class="folds">
              {(whose || moment) && <h3 class="label">{`The browser${whose} ${moment ?? ''}`}</h3>}
              <SessionFolds evidence={evidence} />
            </div>
          )
        );
      })}
    </>
  );
}

function SessionFolds({ evidence }: { evidence: Evidence }): VNode {
  const { page_errors, console_errors, requests = [], trace } = evidence;
  const files = useContext(Files);
  const traceUrl = trace && files.trace?.(trace);
  return (
    <>
      <Errors title="Page errors" errors={page_errors} />
      <Errors title="Console errors" errors={console_errors} />
      {requests.length > 0 && (
        <Fold title={`Requests (${requests.length})`}>
          <ul class="requests">
            {requests.map((request) => (
              <li key={request}>
                <RequestLine request={request} />
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {trace && (
        <Fold title="Playwright trace" open>
          <p>
            {traceUrl ? <a href={traceUrl}>{trace}</a> : <code>{trace}</code>}{' '}
            <span class="muted">
              in the run's output folder. It holds secrets in clear. Open it with <code>npx playwright show-trace</code>
              .
            </span>
          </p>
        </Fold>
      )}
    </>
  );
}

function Errors({ title, errors }: { title: string; errors: string[] }): VNode | null {
  if (errors.length === 0) return null;
  return (
    <Fold title={`${title} (${errors.length})`} open>
      <pre>{errors.join('\n')}</pre>
    </Fold>
  );
}
