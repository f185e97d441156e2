import fs from 'node:fs/promises';
import path from 'node:path';
import { picturesWithinBudget } from '../../report/picture-budget.ts';
import type { Report } from '../../run/report.ts';
import type { Settings } from '../../settings.ts';
import type { Suite } from '../../suite/types.ts';
import { draftFor, folderFor, historyFolder, prune } from './folders.ts';
import { summaryOf } from './summary.ts';

/** The folder gets its name last, so that it is seen whole or not at all, and needs no lock. */
export async function recordRun(report: Report, suites: Suite[], { state, out }: Settings): Promise<void> {
  const files = new Map([
    ['summary.json', Buffer.from(JSON.stringify(summaryOf(report, suites)))],
    // Not report.json, which `tracewire file <folder>` would take for a shard.
    ['run.json', Buffer.from(JSON.stringify(report))],
    ...(await picturesWithinBudget(report, out)),
  ]);
  const draft = draftFor(state, report.run.id);
  await fs.mkdir(path.join(draft, 'screenshots'), { recursive: true });
  // Its neighbour, memory/, is committed.
  await fs.writeFile(path.join(historyFolder(state), '.gitignore'), '*\n');
  for (const [name, content] of files) await fs.writeFile(path.join(draft, name), content);
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  await fs.rename(draft, folderFor(state, report.run.id, bytes));
  await prune(state);
}
