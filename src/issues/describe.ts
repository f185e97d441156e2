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
} from '../results/document.ts';
import { describeRetry } from '../results/failure-text.ts';
import type { CaseResult, Failure, RunInfo, Severity, StepResult } from '../results/report.ts';
import { clip } from '../shared/text.ts';
import { serverError, suspectRequest } from './describe-server.ts';
import type { Finding, FindingGroup } from './findings.ts';
import type { Issue } from './tracker.ts';

const MOST_BROWSER_ERRORS = 5;
const SEVERITIES: Severity[] = ['critical', 'high', 'medium'];

export interface Links {
  /** Earlier issues for the same failures, which were locked, moved or deleted. */
  replaces: Issue[];
  /** Open issues that differ only in the failure's class. */
  related: Issue[];
}

/** The issue for new failures: those of one case in full, or many as a list. */
export function describeFailures(findings: FindingGroup, run: RunInfo, { replaces, related }: Links): IssueDocument {
  const severity = SEVERITIES.find((level) => findings.some(({ result }) => result.severity === level)) ?? 'medium';
  const facts = [
    fact('Severity', severity),
    ...(run.scope ? [fact('Scope', code(run.scope))] : []),
    ...runFacts(run),
    ...replaces.map(({ url, lost }) => fact('Replaces', link(url), `, which was ${lost}`)),
    ...related.map(({ url }) => fact('Related', link(url), ', where the same check failed in another way')),
  ];
  return {
    title: `${run.scope ? `[${run.scope}] ` : ''}${titleOf(findings)}`,
    severity,
    blocks: isOneCase(findings) ? oneCase(findings, facts) : manyCases(findings, facts),
  };
}

export function titleOf(findings: FindingGroup): string {
  const [{ suite, result, failure }] = findings;
  const first = `${clip(suite.name, 40)} › ${clip(result.title, 90)}`;
  if (!isOneCase(findings)) return `${findings.length} new failures in one run, starting with ${first}`;
  return `${first}: “${clip(failure.source.text, 80)}” failed${findings.length > 1 ? ` (and ${findings.length - 1} more)` : ''}`;
}

function isOneCase(findings: FindingGroup): boolean {
  return findings.every(({ result }) => result === findings[0].result);
}

function manyCases(findings: FindingGroup, facts: Inline[][]): Block[] {
  const { failure } = findings.find((finding) => finding.failure.diagnosis) ?? findings[0];
  return [
    paragraph(
      strong(`${findings.length} new failures`),
      ' came in one run. They may share a cause, so they share this issue.',
    ),
    bullets(facts),
    ...serverError(failure),
    ...suspectRequest(failure),
    heading('What failed'),
    failureList(findings),
  ];
}

export function failureList(findings: Finding[]): Block {
  return bullets(
    findings.map(({ result, failure }) => [
      strong(result.title),
      ' ',
      code(failure.fingerprint),
      ' ',
      code(clip(failure.observed, 200)),
    ]),
  );
}

function oneCase(findings: FindingGroup, facts: Inline[][]): Block[] {
  const [first] = findings;
  const { suite, result, failure } = first;
  const isConfirmed = findings.every((finding) => finding.failure.confirmed);
  const confirmation = isConfirmed ? 'A retry did not pass either.' : unconfirmed(findings);
  return [
    paragraph(strong(result.title), ` failed in the suite ${suite.name}. ${confirmation}`),
    bullets([
      ...facts,
      ...(result.quarantine ? [fact('Quarantined', result.quarantine)] : []),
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
  ];
}

function unconfirmed(findings: FindingGroup): string {
  return `No retry has confirmed ${findings.some(({ failure }) => failure.confirmed) ? 'all of it' : 'it'}.`;
}

export function whatFailed(failure: Failure): Block[] {
  const { source, expected, observed, hint, page_url } = failure;
  const retry = describeRetry(failure);
  const sides: [string, string][] = [
    ['Expected', expected],
    ['Observed', observed],
  ];
  const inline = sides.every(([, text]) => text !== '' && text.length <= 200 && !text.includes('\n'));
  const facts = [
    ...(inline ? sides.map(([name, text]) => fact(name, code(text))) : []),
    ...(page_url ? [fact('Page', code(page_url))] : []),
    ...(hint ? [fact('Hint', hint)] : []),
    ...(retry ? [fact('Retry', retry)] : []),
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

function stepsToReproduce(findings: FindingGroup): Block[] {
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

export function runFacts({ url, commit, branch }: RunInfo): Inline[][] {
  return [
    ...(url ? [fact('Run', link(url))] : []),
    ...(commit ? [fact('Commit', code(commit))] : []),
    ...(branch ? [fact('Branch', code(branch))] : []),
  ];
}
