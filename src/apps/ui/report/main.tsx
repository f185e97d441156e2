import { render } from 'preact';
import type { EmbeddedReport } from '../../../report/html.ts';
import { TopBar } from '../top-bar.tsx';
import type { ReportFiles } from './files.ts';
import { ReportView } from './report-view.tsx';

const { report, pictures, videos }: EmbeddedReport = JSON.parse(document.getElementById('data')?.textContent ?? '');
const inlined = new Map([...pictures, ...videos]);

const files: ReportFiles = {
  picture: (name) => (inlined.has(name) ? `data:image/png;base64,${inlined.get(name)}` : undefined),
  video: (name) => (inlined.has(name) ? `data:video/webm;base64,${inlined.get(name)}` : undefined),
  trace: (name) => (/^traces\/[^/\\]+\.zip$/.test(name) ? `traces/${encodeURIComponent(name.slice(7))}` : undefined),
};

render(
  <>
    <TopBar>
      <span class="muted">Test report</span>
    </TopBar>
    <main class="column">
      <ReportView report={report} files={files} />
    </main>
  </>,
  document.getElementById('app') as HTMLElement,
);
