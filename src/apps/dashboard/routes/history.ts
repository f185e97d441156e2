import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { KEPT, type RunFolder, runFolders } from '../../../results/history/folders.ts';
import { readHistory, readRecordedReport } from '../../../results/history/read.ts';
import type { RunSummary } from '../../../results/history/summary.ts';
import { readScreenshot } from '../../../results/screenshots.ts';
import type { Project } from '../project.ts';
import { sendVideo } from '../video.ts';

export interface ListedRun extends Omit<RunSummary, 'suites' | 'heals'> {
  suites: string[];
}

export interface RunList {
  /** Latest first. */
  runs: ListedRun[];
  warnings: string[];
  kept: typeof KEPT;
}

export function historyRoutes({ settings: { state } }: Project): Hono {
  async function folderOf(id: string): Promise<RunFolder> {
    const folder = (await runFolders(state)).find((known) => known.id === id);
    if (folder) return folder;
    throw new HTTPException(404, { message: 'This run is not in the history. It may have been pruned.' });
  }

  return new Hono()
    .get('/', async (context) => {
      const { runs, warnings } = await readHistory(state);
      return context.json({ runs: runs.map(({ summary }) => listed(summary)), warnings, kept: KEPT } satisfies RunList);
    })
    .get('/:id', async (context) => context.json(await readRecordedReport(await folderOf(context.req.param('id')))))
    .get('/:id/videos/:name', async (context) =>
      sendVideo(context, (await folderOf(context.req.param('id'))).path, context.req.param('name')),
    )
    .get('/:id/pictures/:name', async (context) => {
      const { id, name } = context.req.param();
      const picture = await readScreenshot((await folderOf(id)).path, name);
      return picture ? context.body(new Uint8Array(picture), 200, { 'content-type': 'image/png' }) : context.notFound();
    });
}

function listed({ suites, heals: _, ...rest }: RunSummary): ListedRun {
  return { ...rest, suites: suites.map(({ name }) => name) };
}
