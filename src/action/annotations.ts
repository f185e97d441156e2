import * as core from '@actions/core';
import { messageOf, SuiteError, UsageError } from '../errors.ts';
import { describeFailure, describeHeals, healsOf } from '../report/failure-text.ts';
import { casesOf, type Failure, type Report } from '../run/report.ts';

export function annotateReport(report: Report): void {
  for (const { suite, result } of casesOf(report)) {
    const at = (failure: Failure, verdict: string): core.AnnotationProperties => ({
      title: `${result.title} (${verdict})`,
      file: suite.file,
      startLine: failure.source.line,
    });
    for (const failure of result.failures) {
      if (result.quarantine) core.warning(explain(failure), at(failure, 'quarantined'));
      else core.error(explain(failure), at(failure, result.status));
    }
    const { frame, server_error } = result.failures.find(({ diagnosis }) => diagnosis)?.diagnosis ?? {};
    if (frame?.in_checkout && server_error)
      core.error(server_error, { title: `Behind “${result.title}”`, file: frame.file, startLine: frame.line });
    for (const failure of result.flaky_failures ?? []) core.warning(explain(failure), at(failure, 'flaky'));
  }
  for (const { file, step } of healsOf(report))
    core.notice(describeHeals(step).join('\n'), { title: 'Healed step', file, startLine: step.line });
  for (const warning of report.warnings) core.warning(warning);
}

/** For an error that kept the tests from running. */
export function annotateError(error: unknown): void {
  if (error instanceof SuiteError) {
    for (const { file, line, message } of error.problems) {
      // The log shows an annotation's message but not its place.
      core.error(`${file}:${line}: ${message}`, { title: 'Mistake in a suite', file, startLine: line });
    }
  } else if (error instanceof Error && !(error instanceof UsageError)) {
    core.error(error.stack ?? error.message);
  } else {
    core.error(messageOf(error));
  }
}

function explain(failure: Failure): string {
  const issues = failure.issues.flatMap(({ url }) => (url ? [`Issue: ${url}`] : []));
  return [describeFailure(failure), ...issues].join('\n');
}
