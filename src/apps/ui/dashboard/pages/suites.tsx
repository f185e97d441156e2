import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../../../shared/text.ts';
import type { ListedSuite, RunEvent } from '../../../dashboard/routes/suites.ts';
import { Icon } from '../../icon.tsx';
import { Empty } from '../../parts.tsx';
import { ErrorMessage, Loaded, usePost, useResource } from '../api.tsx';
import { LiveRun } from '../live-run.tsx';
import { PageHeading } from '../page-heading.tsx';
import { useLive } from '../use-live.ts';

export function SuitesPage(): VNode {
  const suites = useResource<ListedSuite[]>('suites');
  const job = useLive<RunEvent>('suites/run');
  const { post, error } = usePost();
  const [baseUrl, setBaseUrl] = useState('');
  const start = (chosen: ListedSuite[]): void =>
    void post('suites/run', { files: chosen.map(({ file }) => file), baseUrl: baseUrl.trim() }).then(suites.reload);
  const runnable = suites.data?.filter(({ problems }) => problems.length === 0) ?? [];
  return (
    <>
      <PageHeading title="Suites" lead="Start a suite, and watch its steps as they happen." />
      <ErrorMessage error={error} />
      <Loaded resource={suites}>
        {(listed) =>
          listed.length === 0 ? (
            <Empty icon="search" title="No suites here yet">
              No <code>*.tripwire.yaml</code> file was found. <code>tracewire init</code> writes a first one.
            </Empty>
          ) : (
            <div class="workbench">
              <div class="card">
                <div class="start-options">
                  <label>
                    <span class="label">Base URL</span>
                    <input
                      type="url"
                      placeholder="Optional"
                      value={baseUrl}
                      onInput={({ currentTarget }) => setBaseUrl(currentTarget.value)}
                    />
                  </label>
                  {runnable.length > 1 && (
                    <button type="button" class="button" disabled={job.isBusy} onClick={() => start(runnable)}>
                      Run all
                    </button>
                  )}
                </div>
                <ul class="rows">
                  {listed.map((suite) => (
                    <SuiteRow key={suite.file} suite={suite} isBusy={job.isBusy} onStart={() => start([suite])} />
                  ))}
                </ul>
              </div>
              <LiveRun job={job} onStop={() => post('suites/run/stop')} />
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function SuiteRow({ suite, isBusy, onStart }: { suite: ListedSuite; isBusy: boolean; onStart: () => void }): VNode {
  const { name, file, cases, problems } = suite;
  return (
    <li class="row">
      <div class="row-text">
        <strong>{name}</strong>
        {problems.length === 0 && (
          <>
            <span class="muted small"> · {plural(cases, 'case')}</span>
            <p class="muted small">
              {file.split(/(?<=\/)/).map((part) => (
                <span key={part} class="path-part">
                  {part}
                </span>
              ))}
            </p>
          </>
        )}
        <ErrorMessage error={problems.map((one) => `${one.file}:${one.line}: ${one.message}`).join('\n')} />
      </div>
      {problems.length === 0 && (
        <button type="button" class="button primary" aria-label={`Run ${name}`} disabled={isBusy} onClick={onStart}>
          <Icon name="play" />
          Run
        </button>
      )}
    </li>
  );
}
