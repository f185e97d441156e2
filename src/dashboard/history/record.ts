import { picturesWithinBudget } from '../../report/picture-budget.ts';
import type { Report } from '../../run/report.ts';
import type { Settings } from '../../settings.ts';
import type { Suite } from '../../suite/types.ts';
import { addFolder } from './folders.ts';
import { summaryOf } from './summary.ts';

export async function recordRun(report: Report, suites: Suite[], { state, out }: Settings): Promise<void> {
  const files = new Map([
    ['summary.json', Buffer.from(JSON.stringify(summaryOf(report, suites)))],
    // Not report.json, which `tracewire file <folder>` would take for a shard.
    ['run.json', Buffer.from(JSON.stringify(report))],
    ...(await picturesWithinBudget(report, out)),
  ]);
  await addFolder(state, 'runs', report.run.id, files);
}
