import { oneLine, visible } from '../../results/document.ts';
import { describeFailure, describeHeals, healsOf } from '../../results/failure-text.ts';
import { casesOf, type Failure, type Report } from '../../results/report.ts';
import { clip } from '../../shared/text.ts';

/** An annotation in the form that the Checks API takes. */
export interface Annotation {
  annotation_level: 'failure' | 'warning' | 'notice';
  path: string;
  start_line: number;
  end_line: number;
  title: string;
  message: string;
}

const LONGEST_TITLE = 255;
/** The length at which the runner cuts a message. It is within the API's 64 KB in any alphabet. */
const LONGEST_MESSAGE = 4096;
const LONGEST_LINE = 600;

/** Each annotation appears once, at its most severe level, even when many cases fail on one line of the server. */
export function annotationsOf(report: Report): Annotation[] {
  const all = new Map<string, Annotation>();
  function add(level: Annotation['annotation_level'], path: string, line: number, title: string, text: string): void {
    const lines = visible(text)
      .split('\n')
      .map((one) => clip(one, LONGEST_LINE));
    const message = clip(lines.join('\n').trim() || title, LONGEST_MESSAGE);
    const key = JSON.stringify([path, line, message]);
    const place = { path, start_line: line, end_line: line };
    if (!all.has(key) || (level === 'failure' && all.get(key)?.annotation_level !== level))
      all.set(key, { annotation_level: level, ...place, title: clip(oneLine(title), LONGEST_TITLE), message });
  }

  for (const { suite, result } of casesOf(report)) {
    const level = result.quarantine ? 'warning' : 'failure';
    const verdict = result.quarantine ? 'quarantined' : result.status;
    for (const failure of result.failures) {
      add(level, suite.file, failure.source.line, `${result.title} (${verdict})`, explain(failure));
      const { frame, server_error } = failure.diagnosis ?? {};
      if (frame?.in_checkout && server_error)
        add(level, frame.file, frame.line, `Behind “${result.title}”`, server_error);
    }
    for (const failure of result.flaky_failures ?? [])
      add('warning', suite.file, failure.source.line, `${result.title} (flaky)`, explain(failure));
  }
  for (const { file, step } of healsOf(report))
    add('notice', file, step.line, 'Healed step', describeHeals(step).join('\n'));
  return [...all.values()];
}

function explain(failure: Failure): string {
  const issues = failure.issues.flatMap(({ url }) => (url ? [`Issue: ${url}`] : []));
  return [describeFailure(failure), ...issues].join('\n');
}
