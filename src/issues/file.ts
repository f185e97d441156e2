import { messageOf } from '../errors.ts';
import type { Report, RunInfo } from '../run/report.ts';
import { type Finding, findingsOf, fingerprintOf } from './findings.ts';
import type { Outcome, Reconciled } from './reconcile.ts';
import type { TrackerSettings } from './settings.ts';

/** Files a report's failures in every tracker. Trouble with one becomes a warning, and does not stop the others. */
export async function fileFailures(report: Report, trackers: TrackerSettings[], signal: AbortSignal): Promise<Report> {
  const filed = structuredClone(report);
  const findings = findingsOf(filed);
  if (findings.length === 0) return filed;

  const results = await Promise.all(
    trackers.map(async (settings) => ({
      tracker: settings.name,
      ...(await fileIn(settings, findings, filed.run, signal).catch((error: unknown) =>
        noneFiled(findings, signal.aborted ? 'filing was interrupted' : messageOf(error)),
      )),
    })),
  );
  for (const { tracker, outcomes, warnings } of results) {
    for (const { failure } of findings) {
      const outcome = outcomes.get(failure.fingerprint);
      if (outcome)
        failure.issues = [...failure.issues.filter((old) => old.tracker !== tracker), { tracker, ...outcome }];
    }
    filed.warnings.push(...[...errorsAmong([...outcomes.values()]), ...warnings].map((text) => `${tracker}: ${text}`));
  }
  return filed;
}

/** Everything is loaded on demand, so that a green run pays for none of it. */
async function fileIn(
  settings: TrackerSettings,
  findings: Finding[],
  run: RunInfo,
  signal: AbortSignal,
): Promise<Reconciled> {
  signal.throwIfAborted();
  const { reconcile } = await import('./reconcile.ts');
  switch (settings.name) {
    case 'local': {
      const { withBoard } = await import('./trackers/board.ts');
      return withBoard(settings.state, signal, (board) => reconcile(board, findings, run, signal));
    }
    case 'github': {
      const { githubTracker } = await import('./trackers/github.ts');
      return reconcile(githubTracker(settings, signal), findings, run, signal);
    }
  }
}

function noneFiled(findings: Finding[], reason: string): Reconciled {
  const outcomes = new Map(findings.map((finding) => [fingerprintOf(finding), { action: 'error', reason } as const]));
  return { outcomes, warnings: [] };
}

function errorsAmong(outcomes: Outcome[]): string[] {
  const reasons = outcomes.filter(({ action }) => action === 'error').map(({ reason }) => reason);
  return [...new Set(reasons)].map((reason) => {
    const count = reasons.filter((other) => other === reason).length;
    return `could not file ${count === 1 ? '1 failure' : `${count} failures`}: ${reason}`;
  });
}
