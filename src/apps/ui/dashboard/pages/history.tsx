import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { headlineOf } from '../../../../results/headline.ts';
import { type BrowserName, browserOf } from '../../../../results/report.ts';
import { clip, plural } from '../../../../shared/text.ts';
import type { ListedRun, RunList } from '../../../dashboard/routes/history.ts';
import { dateTime, duration, percent } from '../../format.ts';
import { Icon } from '../../icon.tsx';
import { Badge, Empty, Warnings } from '../../parts.tsx';
import { Loaded, useResource } from '../api.tsx';
import { Chart } from '../chart.tsx';
import { PageHeading } from '../page-heading.tsx';

const CHARTED_RUNS = 40;
const LISTED_FLAKY_CASES = 5;

export function HistoryPage(): VNode {
  const list = useResource<RunList>('runs');
  const [chosen, setChosen] = useState('');
  const selections = [...new Set(list.data?.runs.map(suitesOf))].sort();
  return (
    <>
      <PageHeading title="History" lead="Every run, from here or from the command line.">
        {selections.length > 1 && (
          <select aria-label="Runs of" value={chosen} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
            <option value="">All suites</option>
            {selections.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </PageHeading>
      <Loaded resource={list}>
        {({ runs, warnings, kept }) => {
          const shown = runs.filter((run) => !chosen || suitesOf(run) === chosen);
          return (
            <>
              <Warnings warnings={warnings} />
              {runs.length === 0 ? (
                <Empty icon="chart" title="No runs yet">
                  <a href="#/suites">Start a suite</a>, or use <code>tracewire run</code>. Pass rate, duration and flaky
                  cases then appear here.
                </Empty>
              ) : (
                <>
                  <Trends runs={shown} />
                  <FlakyCases runs={shown} />
                  <RunTable runs={shown} />
                </>
              )}
              <p class="muted small">
                The latest {kept.runs} runs are kept, up to {kept.megabytes} MB.
              </p>
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function suitesOf({ suites }: ListedRun): string {
  return clip(suites.join(', '), 80) || 'No suites';
}

/** The share of passes among the cases that ran. */
function passRate({ totals: { passed, failed, broken } }: ListedRun): number {
  return passed / Math.max(1, passed + failed + broken);
}

/** A run that was stopped, or that tested nothing, has no rate to chart. */
function Trends({ runs }: { runs: ListedRun[] }): VNode | null {
  const charted = runs
    .filter((run) => headlineOf(run.totals, run).status !== 'skipped')
    .slice(0, CHARTED_RUNS)
    .reverse();
  if (charted.length === 0) return null;
  return (
    <div class="charts">
      <Chart
        title="Pass rate of the cases that ran"
        runs={charted}
        measure={passRate}
        format={percent}
        toneOf={(run) => headlineOf(run.totals, run).status}
      />
      <Chart title="Duration" runs={charted} measure={(run) => run.duration_ms} format={duration} />
      <Chart
        title="Flaky cases"
        runs={charted}
        measure={(run) => run.totals.flaky}
        format={String}
        leastTop={3}
        toneOf={(run) => (run.totals.flaky > 0 ? 'flaky' : 'skipped')}
      />
    </div>
  );
}

function FlakyCases({ runs }: { runs: ListedRun[] }): VNode | null {
  const cases = new Map<
    string,
    { title: string; file: string; browser: BrowserName; latest: ListedRun; count: number }
  >();
  for (const run of runs) {
    for (const flaky of run.flaky) {
      const browser = browserOf(flaky);
      const key = [flaky.file, flaky.case, browser].join('\n');
      const known = cases.get(key) ?? { title: flaky.title, file: flaky.file, browser, latest: run, count: 0 };
      cases.set(key, { ...known, count: known.count + 1 });
    }
  }
  if (cases.size === 0) return null;
  const namesBrowser = runs.some(({ browsers }) => browsers);
  const worst = [...cases].sort(([, a], [, b]) => b.count - a.count).slice(0, LISTED_FLAKY_CASES);
  return (
    <section class="group">
      <header>
        <h2>Most often flaky</h2>
      </header>
      <ul class="card rows">
        {worst.map(([key, { title, file, browser, latest, count }]) => (
          <li key={key} class="row">
            <Icon name="flaky" />
            <span class="case-name">
              <a class="row-link" href={`#/runs/${latest.id}`}>
                {title}
              </a>
              {namesBrowser && <Badge>{browser}</Badge>}
              <span class="muted small">{file}</span>
            </span>
            <span class="time">in {plural(count, 'run')}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function RunTable({ runs }: { runs: ListedRun[] }): VNode {
  return (
    <section class="group">
      <header>
        <h2>Runs</h2>
        <span class="count">{runs.length}</span>
      </header>
      <div class="card rows">
        <table>
          <thead>
            <tr>
              <th>Result</th>
              <th class="wide-only">Suites</th>
              <th class="wide-only number">Pass rate</th>
              <th class="wide-only number">Duration</th>
              <th class="number">Started</th>
            </tr>
          </thead>
          <tbody>
            {runs.map((run) => (
              <RunRow key={run.id} run={run} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function BrowserResult({ name, totals }: { name: BrowserName; totals: ListedRun['totals'] }): VNode {
  const status = (['failed', 'broken', 'passed'] as const).find((one) => totals[one] > 0) ?? 'skipped';
  return (
    <Badge tone={status}>
      {name}: {totals[status]} {status}
    </Badge>
  );
}

function RunRow({ run }: { run: ListedRun }): VNode {
  const { status, text } = headlineOf(run.totals, run);
  const { flaky, healed, skipped } = run.totals;
  return (
    <tr>
      <td>
        <div class="with-icon">
          <Icon name={status} />
          <span class="case-name">
            <a class="row-link" href={`#/runs/${run.id}`}>
              {text}
            </a>
            {run.browsers?.map(({ name, totals }) => (
              <BrowserResult key={name} name={name} totals={totals} />
            ))}
            {flaky > 0 && <Badge tone="flaky">{flaky} flaky</Badge>}
            {healed > 0 && <Badge tone="healed">{healed} healed</Badge>}
            {skipped > 0 && <Badge>{skipped} skipped</Badge>}
          </span>
        </div>
      </td>
      <td class="wide-only">
        {suitesOf(run)} {run.branch && <Badge>{run.branch}</Badge>}
      </td>
      <td class="wide-only number time">{status === 'skipped' ? '–' : percent(passRate(run))}</td>
      <td class="wide-only number time">{duration(run.duration_ms)}</td>
      <td class="number time">{dateTime(run.started_at)}</td>
    </tr>
  );
}
