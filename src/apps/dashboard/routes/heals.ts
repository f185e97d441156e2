import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import pLimit from 'p-limit';
import * as z from 'zod';
import { readHistory, readRecordedReport } from '../../../results/history/read.ts';
import { leafResultsOf } from '../../../results/leaf-results.ts';
import { browserOf, casesOf, type Report, type StepResult } from '../../../results/report.ts';
import { cached } from '../../../shared/cached.ts';
import { setupsOf } from '../../../suite/leaves.ts';
import { digestOf, findStep } from '../../../suite/step-digest.ts';
import type { Step, Suite } from '../../../suite/types.ts';
import { updateSuites } from '../../../suite/update.ts';
import { bodyOf } from '../body.ts';
import { type Project, readSuiteFiles } from '../project.ts';

export interface ListedHeal {
  file: string;
  case: string;
  title: string;
  run: Pick<Report['run'], 'id' | 'started_at'>;
  /** The file that holds the step, which for an own sentence may not be the suite's. */
  written_in: string;
  /** The step, with its current line in that file. */
  step: StepResult;
}

interface PendingHeal {
  listed: ListedHeal;
  step: Step;
  /** The suites that took part in the run. Its report tells how the step's other uses fared. */
  suites: Suite[];
  report: Report;
}

const placeSchema = z.object({ file: z.string(), case: z.string(), step: z.string() });

export function healRoutes(project: Project): Hono {
  // Edits run one at a time, so that two edits of one file do not overwrite each other.
  const inTurn = pLimit(1);
  return new Hono()
    .get('/', async (context) => context.json(listOf(await pendingHeals(project))))
    .post('/', async (context) => {
      const place = await bodyOf(context.req, placeSchema);
      await inTurn(async () => {
        const heal = (await pendingHeals(project)).find(
          ({ listed }) => listed.file === place.file && listed.case === place.case && listed.step.id === place.step,
        );
        if (!heal) throw new HTTPException(404, { message: 'That heal no longer waits for review.' });
        const { warnings } = await updateSuites(
          heal.report,
          heal.suites,
          project.settings,
          (step) => step === heal.step,
        );
        const [refusal] = warnings;
        if (refusal) throw new HTTPException(422, { message: refusal });
      });
      return context.json({});
    });
}

/** The uses of one written step that healed alike are listed once. */
function listOf(pending: PendingHeal[]): ListedHeal[] {
  const first = new Map<string, ListedHeal>();
  for (const { listed, step } of pending)
    cached(first, JSON.stringify([step.file, step.at, listed.step.reworded]), () => listed);
  return [...first.values()];
}

/** The heals of each case's latest pass, in the suites that are served, whose sentences have not been edited since. */
async function pendingHeals(project: Project): Promise<PendingHeal[]> {
  const served = (await readSuiteFiles(project)).flatMap(({ suite }) => suite ?? []);
  const suites = [...served, ...setupsOf(served)];
  const passedLater = new Set<string>();
  const pending: PendingHeal[] = [];
  for (const { folder, summary } of (await readHistory(project.settings.state)).runs) {
    const heals = summary.heals.filter((heal) => !passedLater.has(`${heal.file}\n${heal.case}`));
    for (const { file, passed } of summary.suites) for (const id of passed) passedLater.add(`${file}\n${id}`);
    const report = heals.length > 0 ? await readRecordedReport(folder).catch(() => undefined) : undefined;
    if (!report) continue;
    // A suite may have been given another id since the run.
    const results = report.suites.map((one) => ({
      ...one,
      id: suites.find(({ file }) => file === one.file)?.id ?? '',
    }));
    const ran = suites.filter(({ file }) => results.some((one) => one.file === file));
    for (const heal of heals) {
      const now = findStep(suites, heal);
      const then = casesOf(report).find(
        ({ suite, result }) =>
          suite.file === heal.file && result.id === heal.case && browserOf(result) === browserOf(heal),
      );
      const healed = then?.result.steps.flatMap(leafResultsOf).find(({ id }) => id === heal.step);
      if (!now || !then || !healed || digestOf(now.step) !== heal.sentence || now.step.text === healed.reworded)
        continue;
      const step = { ...healed, line: now.step.line };
      const run = { id: folder.id, started_at: summary.started_at };
      pending.push({
        listed: { file: heal.file, case: heal.case, title: then.result.title, run, written_in: now.step.file, step },
        step: now.step,
        suites: ran,
        report: { ...report, warnings: [], suites: results },
      });
    }
  }
  return pending;
}
