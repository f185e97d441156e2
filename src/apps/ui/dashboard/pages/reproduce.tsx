import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { VERDICTS } from '../../../../features/reproduce/result.ts';
import type { ReproduceEvent } from '../../../dashboard/routes/reproduce.ts';
import type { ReproductionList } from '../../../dashboard/routes/reproductions.ts';
import { dateTime, percent } from '../../format.ts';
import { Icon } from '../../icon.tsx';
import { Warnings } from '../../parts.tsx';
import { ErrorMessage, Loaded, usePost, useResource } from '../api.tsx';
import { LiveReproduction } from '../live-reproduction.tsx';
import { PageHeading } from '../page-heading.tsx';
import { VERDICT_ICONS } from '../reproduction-view.tsx';
import { useLive } from '../use-live.ts';

const EXAMPLE = `Steps to reproduce
1. Go to /cart
2. Click "Pay"

Expected: "Thank you" is shown
Actual: it says "Card declined"`;

export function ReproducePage(): VNode {
  const past = useResource<ReproductionList>('reproductions');
  const job = useLive<ReproduceEvent>('reproduce');
  const { post, error } = usePost();
  const last = job.events.at(-1);
  const finished = last?.type === 'finished' && last.result.id;
  useEffect(() => {
    if (finished) void past.reload();
  }, [finished, past.reload]);
  return (
    <>
      <PageHeading title="Reproduce" lead="Try a bug report in a fresh browser, and get a test for it." />
      <ErrorMessage error={error} />
      <div class="workbench">
        <ReportForm isBusy={job.isBusy} onStart={(report, baseUrl) => post('reproduce', { report, baseUrl })} />
        <LiveReproduction job={job} />
      </div>
      <Loaded resource={past}>{(list) => <PastAttempts {...list} />}</Loaded>
    </>
  );
}

function ReportForm(props: { isBusy: boolean; onStart: (report: string, baseUrl: string) => void }): VNode {
  const [report, setReport] = useState('');
  const [baseUrl, setBaseUrl] = useState('');
  return (
    <form
      class="card reproduction"
      onSubmit={(event) => {
        event.preventDefault();
        props.onStart(report, baseUrl.trim());
      }}
    >
      <label>
        <span class="label">Bug report, or a GitHub issue's URL</span>
        <textarea
          required
          rows={12}
          placeholder={EXAMPLE}
          value={report}
          onInput={({ currentTarget }) => setReport(currentTarget.value)}
        />
      </label>
      <label>
        <span class="label">Base URL</span>
        <input
          type="url"
          placeholder="Optional: in place of the report's address"
          value={baseUrl}
          onInput={({ currentTarget }) => setBaseUrl(currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary" disabled={props.isBusy}>
        <Icon name="play" />
        Try it
      </button>
    </form>
  );
}

function PastAttempts({ reproductions, warnings }: ReproductionList): VNode {
  const { length: all } = reproductions;
  const reproduced = reproductions.filter(({ verdict }) => verdict === 'reproduced').length;
  return (
    <>
      <Warnings warnings={warnings} />
      {all > 0 && (
        <section class="group">
          <header>
            <h2>Past attempts</h2>
            <span class="muted">{`${reproduced} of ${all} reproduced (${percent(reproduced / all)})`}</span>
          </header>
          <ul class="card rows">
            {reproductions.map(({ id, title, verdict, started_at }) => (
              <li key={id} class="row">
                <Icon name={VERDICT_ICONS[verdict]} />
                <span class="case-name">
                  <a class="row-link" href={`#/reproduce/${id}`}>
                    {title}
                  </a>
                  <span class="muted small">{VERDICTS[verdict].words}</span>
                </span>
                <span class="time">{dateTime(started_at)}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
