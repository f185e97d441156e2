import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as z from 'zod';
import { runPipeline } from '../../../pipeline.ts';
import { resolveSettings, type Settings } from '../../../pipeline-settings.ts';
import type { ProgressEvent } from '../../../results/events.ts';
import { type Headline, headlineOf } from '../../../results/headline.ts';
import type { BrowserName } from '../../../results/report.ts';
import type { Problem } from '../../../shared/errors.ts';
import { Redactor } from '../../../shared/redact.ts';
import { setupsOf, stepSecretsOf } from '../../../suite/leaves.ts';
import { loadSuites } from '../../../suite/load.ts';
import type { Suite } from '../../../suite/types.ts';
import { bodyOf } from '../body.ts';
import { Live } from '../live.ts';
import { type Project, readSuiteFiles, type SuiteFile } from '../project.ts';

export interface ListedSuite {
  file: string;
  name: string;
  cases: number;
  problems: Problem[];
}

export interface PlannedSuite {
  id: string;
  name: string;
  cases: { id: string; title: string }[];
}

export type RunEvent =
  | { type: 'run-started'; suites: PlannedSuite[]; browsers: BrowserName[] }
  | ProgressEvent
  | { type: 'run-finished'; id: string; verdict: Headline; warnings: string[] };

const startSchema = z.object({ files: z.array(z.string()).min(1), baseUrl: z.string().optional() });

export function suiteRoutes(project: Project): Hono {
  const live = new Live<RunEvent>(project.signal);
  return new Hono()
    .get('/', async (context) => context.json((await readSuiteFiles(project)).map(listed)))
    .route('/run', live.routes())
    .post('/run', async (context) => {
      const { files, baseUrl } = await bodyOf(context.req, startSchema);
      const chosen = (await readSuiteFiles(project)).filter(({ file }) => files.includes(file));
      if (chosen.length < files.length)
        throw new HTTPException(404, { message: 'That suite is not among those served.' });
      const settings = settingsFor(project, chosen, baseUrl);
      const suites = await loadSuites(files, settings);
      live.start(async (emit, signal) => {
        emit({ type: 'run-started', suites: planOf(suites, settings), browsers: settings.browsers });
        const { report } = await runPipeline(suites, settings, { onProgress: emit, signal });
        const { run, totals, warnings } = report;
        emit({ type: 'run-finished', id: run.id, verdict: headlineOf(totals, run), warnings });
      });
      return context.json({}, 202);
    });
}

function listed({ file, suite, problems }: SuiteFile): ListedSuite {
  return { file, name: suite?.name ?? file, cases: suite?.cases.length ?? 0, problems };
}

/** `--header` was given for one origin, and does not follow a base URL that was typed into the page. */
function settingsFor({ options, env, settings }: Project, chosen: SuiteFile[], baseUrl: string | undefined): Settings {
  if (!baseUrl) return settings;
  const typed = resolveSettings({ ...options, baseUrl }, env);
  const originOf = (url = ''): string | undefined => (URL.canParse(url) ? new URL(url).origin : undefined);
  const isSameOrigin = chosen.every(({ suite }) => originOf(suite?.baseUrl) === originOf(baseUrl));
  return isSameOrigin ? typed : { ...typed, headers: {} };
}

/** The list of cases that will run. It is sent before the run has a redactor, so it gets one of its own. */
function planOf(suites: Suite[], settings: Settings): PlannedSuite[] {
  const all = [...new Set([...setupsOf(suites), ...suites])];
  const redactor = new Redactor();
  for (const secret of [...settings.secrets, ...all.flatMap(({ secrets }) => secrets)]) redactor.add(secret);
  // A title may show a value from a row of examples that a secret step types.
  for (const secret of stepSecretsOf(all)) redactor.add(secret);
  return redactor.data(
    all.map(({ id, name, cases }) => ({ id, name, cases: cases.map(({ id, title }) => ({ id, title })) })),
  );
}
