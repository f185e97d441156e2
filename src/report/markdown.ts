import { type CaseResult, casesOf, type IssueOutcome, type Report, type SuiteResult } from '../run/report.ts';
import { describeFailure, describeHeals, healsOf } from './failure-text.ts';

/** GitHub drops a job summary above 1 MiB. */
const MAX_BYTES = 1024 * 1024;
const MAX_LINE_LENGTH = 2000;
const CUT_NOTE = '_The rest did not fit here. It is all in report.json._';
const STATUS_ICONS = { passed: '✅', failed: '❌', broken: '⚠️', skipped: '⏭️' };

/** The run as GitHub-flavoured Markdown. Failures come first, so they are the last to be cut. */
export function markdownSummary(report: Report): string {
  const failing = casesOf(report).filter(({ result }) => result.failures.length > 0);
  return fit([
    heading(report),
    ...report.warnings.map((warning) => `> ⚠️ ${inline(warning)}\n\n`),
    ...failing.map(({ suite, result }) => failureSection(suite, result)),
    ...healsOf(report).map(
      ({ file, step }) =>
        `🩹 Healed\n\n${fenced([`${file}:${step.line}: ${step.text}`, ...describeHeals(step)].join('\n'))}\n\n`,
    ),
    ...report.suites.flatMap(suiteTable),
  ]);
}

function heading({ totals, run }: Report): string {
  const counts = Object.entries(totals).flatMap(([name, count]) => (count > 0 ? [`${count} ${name}`] : []));
  const note = run.interrupted ? 'The run was interrupted, and nothing was filed.\n\n' : '';
  return `## Tracewire: ${counts.join(', ') || 'no cases'}\n\n${note}`;
}

function failureSection(suite: SuiteResult, result: CaseResult): string {
  const paragraphs = result.failures.flatMap((failure) => [
    fenced(`${suite.file}:${failure.source.line}: ${describeFailure(failure)}`),
    ...failure.issues.map(issueLine),
    ...(failure.not_filed ? [`Not filed: ${failure.not_filed.replaceAll('_', ' ')}.`] : []),
  ]);
  return `### ${STATUS_ICONS[result.status]} ${inline(result.title)}\n\n${paragraphs.join('\n\n')}\n\n`;
}

function issueLine({ tracker, action, url, reason }: IssueOutcome): string {
  return [`Issue (${tracker}): ${action}`, url && linkIfWeb(url), reason && inline(reason)].filter(Boolean).join(' · ');
}

function suiteTable(suite: SuiteResult): string[] {
  const rows = suite.cases.map((result) => {
    const status = `${STATUS_ICONS[result.status]} ${result.flaky ? 'passed on a retry' : result.status}`;
    const reason = result.skip_reason ? `: ${inline(result.skip_reason)}` : '';
    return `| ${inline(result.title)} | ${status}${reason} | ${(result.duration_ms / 1000).toFixed(1)} s |\n`;
  });
  const tested = suite.base_url ? `Tested ${linkIfWeb(suite.base_url)}\n\n` : '';
  return [`### ${inline(suite.name)}\n\n${tested}| Case | Result | Time |\n|---|---|--:|\n`, ...rows, '\n'];
}

function fit(blocks: string[]): string {
  let room = MAX_BYTES - CUT_NOTE.length - 2;
  const firstCut = blocks.findIndex((block) => {
    room -= Buffer.byteLength(block);
    return room < 0;
  });
  return firstCut === -1 ? blocks.join('') : `${blocks.slice(0, firstCut).join('')}\n${CUT_NOTE}\n`;
}

function linkIfWeb(place: string): string {
  return /^https?:\/\/[^\s<>]+$/.test(place) ? `<${place}>` : inline(place);
}

function inline(text: string): string {
  return shorten(text.replace(/\s+/g, ' ')).replace(/[\\`*_[\]<>|&~!#$@:]/g, '\\$&');
}

/** The fence is longer than any run of backticks in the text, so the text cannot close it. */
function fenced(text: string): string {
  const body = text.split('\n').slice(0, 50).map(shorten).join('\n');
  const longestRun = Math.max(2, ...(body.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${body}\n${fence}`;
}

function shorten(line: string): string {
  return line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
}
