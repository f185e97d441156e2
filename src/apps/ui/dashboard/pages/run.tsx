import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Report } from '../../../../results/report.ts';
import type { ReportFiles } from '../../report/files.ts';
import { ReportView } from '../../report/report-view.tsx';
import { Loaded, useResource } from '../api.tsx';

export function RunPage({ id }: { id: string }): VNode {
  const report = useResource<Report>(`runs/${id}`);
  const files = useMemo<ReportFiles>(
    () => ({
      picture: (name) => `/api/runs/${id}/pictures/${encodeURIComponent(name)}`,
      video: (name) => `/api/runs/${id}/videos/${encodeURIComponent(name)}`,
      boardIssue: (issue) => `#/issues/${issue}`,
    }),
    [id],
  );
  return (
    <>
      <a class="back" href="#/runs">
        ← All runs
      </a>
      <Loaded resource={report}>{(data) => <ReportView report={data} files={files} />}</Loaded>
    </>
  );
}
