import type { CaseResult, Failure, RunInfo, StepResult } from '../run/report.ts';
import { clip } from '../text.ts';
import { serverError, serverErrorInBrief, suspectRequest } from './describe-server.ts';
import {
  type Block,
  bullets,
  code,
  fact,
  heading,
  type Inline,
  type IssueDocument,
  link,
  numbered,
  paragraph,
  preformatted,
  strong,
} from './document.ts';
import type { Finding } from './findings.ts';
import { latestFirst, type Marker } from './marker.ts';

const MOST_BROWSER_ERRORS = 5;
const MOST_BRANCHES_NAMED = 5;

/** The issue for the new failures of one case. */
export function describeFailures(findings: [Finding, ...Finding[]], run: RunInfo): IssueDocument {
  const [first] = findings;
  const { suite, result, failure } = first;
  const others = findings.length > 1 ? ` (and ${findings.length - 1} more)` : '';
  const confirmation = failure.confirmed ? 'A retry did not pass either.' : 'No retry has confirmed it.';
  return {
    title: `${clip(suite.name, 40)} › ${clip(result.title, 90)}: “${clip(failure.source.text, 80)}” failed${others}`,
    blocks: [
      paragraph(strong(result.title), ` failed in the suite ${suite.name}. ${confirmation}`),
      bullets([
        fact('Severity', result.severity),
        ...runFacts(run),
        fact('Test', code(`${suite.file}:${failure.source.line}`)),
        ...(result.evidence?.screenshot
          ? [fact('Screenshot', code(result.evidence.screenshot), " beside the run's report")]
          : []),
        ...findings.map((finding) => fact('Fingerprint', code(finding.failure.fingerprint))),
      ]),
      heading('What failed'),
      ...findings.flatMap((finding) => whatFailed(finding.failure)),
      ...serverError(failure),
      heading('What worked'),
      whatWorked(first),
      heading('Steps to reproduce'),
      ...stepsToReproduce(findings),
      ...suspectRequest(failure),
      ...browserErrors(result),
    ],
  };
}

export function describeRepeat(findings: Finding[], run: RunInfo, reopened: boolean): Block[] {
  return [
    paragraph('↻ Reproduced again', reopened ? ' after this issue was closed, so it is reopened.' : ''),
    bullets([fact('When', readableTime(run.started_at)), ...runFacts(run)]),
    ...findings.flatMap(({ failure }) => whatFailed(failure)),
    ...serverErrorInBrief(findings[0]?.failure),
  ];
}

export function describeDuplicate(originalUrl: string): Block[] {
  return [paragraph('Closed as a duplicate of ', link(originalUrl), ', which is older and tracks the same failure.')];
}

/** The one line of an issue that is kept current. */
export function describeSightings(marker: Marker): Block {
  const count = Math.max(...marker.fingerprints.map((entry) => entry.count));
  const [latest] = marker.fingerprints.toSorted(latestFirst);
  const branches = marker.fingerprints.flatMap((entry) => entry.branches).sort(latestFirst);
  const names = [...new Set(branches.flatMap(({ name }) => name ?? []))];
  return paragraph(
    count === 1 ? 'Seen once' : `Seen ${count} times`,
    latest ? `, ${count === 1 ? 'on' : 'last on'} ${readableTime(latest.last_seen)}.` : '.',
    ...names.slice(0, MOST_BRANCHES_NAMED).flatMap((name, index) => [index === 0 ? ' Branches: ' : ', ', code(name)]),
    names.length > MOST_BRANCHES_NAMED ? ' and more' : '',
  );
}

function whatFailed({ source, expected, observed, hint, page_url }: Failure): Block[] {
  const sides: [string, string][] = [
    ['Expected', expected],
    ['Observed', observed],
  ];
  const inline = sides.every(([, text]) => text !== '' && text.length <= 200 && !text.includes('\n'));
  const facts = [
    ...(inline ? sides.map(([name, text]) => fact(name, code(text))) : []),
    ...(page_url ? [fact('Page', code(page_url))] : []),
    ...(hint ? [fact('Hint', hint)] : []),
  ];
  return [
    paragraph(strong(source.kind === 'step' ? 'Step:' : 'Assertion:'), ' ', source.text),
    ...(inline ? [] : sides.flatMap(([name, text]) => [paragraph(strong(`${name}:`)), preformatted(text)])),
    ...(facts.length > 0 ? [bullets(facts)] : []),
  ];
}

function whatWorked(finding: Finding): Block {
  const { steps, assertions } = finding.result;
  const passed = steps.filter((step) => step.status === 'passed');
  const last = passed.at(-1);
  const items: Inline[][] = [
    ...dependenciesOf(finding).map((earlier) => [`The case “${earlier.title}” passed.`]),
    ...(last ? [[`${stepsThatPassed(passed.length, steps.length)}: ${last.text}`]] : []),
    ...assertions.filter(({ status }) => status === 'passed').map(({ text }) => [`This assertion held: ${text}`]),
  ];
  return items.length > 0 ? bullets(items) : paragraph('Nothing passed before the failure.');
}

function stepsThatPassed(passed: number, all: number): string {
  if (passed === 1) return all === 1 ? 'The only step passed' : 'The first step passed';
  return `${passed === all ? 'Every step' : `The first ${passed} steps`} passed, ending with`;
}

function stepsToReproduce(findings: [Finding, ...Finding[]]): Block[] {
  const [first] = findings;
  const earlier = dependenciesOf(first);
  const assertions = findings.map(({ failure }) => failure.source).filter(({ kind }) => kind === 'assertion');
  return [
    ...(first.suite.base_url ? [paragraph('Start at ', code(first.suite.base_url), ' in a fresh browser.')] : []),
    ...earlier.flatMap(({ title, steps }, index) => [
      paragraph(`${index === 0 ? 'First' : 'Then'} “${title}”:`),
      numbered(stepsTaken(steps)),
    ]),
    ...(earlier.length > 0 ? [paragraph(`Then “${first.result.title}”:`)] : []),
    numbered([...stepsTaken(first.result.steps), ...assertions.map(({ text }) => failing(`Check: ${text}`))]),
  ];
}

function stepsTaken(steps: StepResult[]): Inline[][] {
  return steps
    .filter(({ status }) => status !== 'skipped')
    .map(({ status, text }) => (status === 'passed' ? [text] : failing(text)));
}

function failing(text: string): Inline[] {
  return [text, ' ', strong('(fails here)')];
}

function dependenciesOf({ suite, result }: Finding): CaseResult[] {
  return result.depends_on.flatMap((id) => suite.cases.find((other) => other.id === id) ?? []);
}

function browserErrors({ evidence }: CaseResult): Block[] {
  const errors = [...new Set(evidence ? [...evidence.page_errors, ...evidence.console_errors] : [])];
  const shown = errors.slice(0, MOST_BROWSER_ERRORS).map((error) => clip(error, 600));
  return shown.length > 0 ? [heading('Errors in the browser'), preformatted(shown.join('\n'))] : [];
}

function runFacts({ url, commit, branch }: RunInfo): Inline[][] {
  return [
    ...(url ? [fact('Run', link(url))] : []),
    ...(commit ? [fact('Commit', code(commit))] : []),
    ...(branch ? [fact('Branch', code(branch))] : []),
  ];
}

function readableTime(time: string): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
