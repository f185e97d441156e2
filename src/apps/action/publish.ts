import type { Report } from '../../results/report.ts';
import { messageOf } from '../../shared/errors.ts';
import { annotationsOf } from './annotations.ts';
import { createCheckRun } from './check-run.ts';
import { updateComment } from './comment.ts';
import type { Connect } from './github.ts';
import { annotate, say, warn } from './log.ts';
import type { Revision } from './revision.ts';

/** Shows a report on its commit and its pull request. An error from GitHub is only a warning. */
export async function publish(report: Report, revision: Revision, connect: Connect, isDryRun: boolean): Promise<void> {
  const { commit, pull_request: number } = revision;
  const mayWrite = !isDryRun && !report.run.interrupted;
  let unshown = annotationsOf(report);
  if (isDryRun) say('Dry run: no check run and no comment');
  if (mayWrite && commit) {
    try {
      unshown = await createCheckRun(connect('checks: write'), report, commit, unshown);
    } catch (error) {
      warn(`No check run was made, so any annotations are on this job: ${messageOf(error)}`);
    }
  }
  if (mayWrite && number) {
    try {
      await updateComment(connect('pull-requests: write'), report, number);
    } catch (error) {
      warn(`The comment on the pull request was not updated: ${messageOf(error)}`);
    }
  }
  // Warnings come first, since the runner keeps only ten of them.
  for (const warning of report.warnings) warn(warning);
  for (const annotation of unshown) annotate(annotation);
}
