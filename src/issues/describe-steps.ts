// The parts of an issue that say what worked and how to reproduce the failure.

import { describeBrowsers } from '../results/distinct-failures.ts';
import { type Block, bullets, code, type Inline, numbered, paragraph, strong } from '../results/document.ts';
import { browserOf, type CaseResult, type StepResult } from '../results/report.ts';
import { stepsUpTo, withUser } from '../results/steps.ts';
import type { Finding, FindingGroup } from './findings.ts';

export function whatWorked(finding: Finding): Block {
  const { assertions } = finding.result;
  const steps = finding.result.steps.filter(({ hook }) => hook !== 'after_each');
  const passed = steps.filter((step) => step.status === 'passed');
  const last = passed.at(-1);
  const items: Inline[][] = [
    ...dependenciesOf(finding).map((earlier) => [`The case “${earlier.title}” passed.`]),
    ...(last ? [[`${stepsThatPassed(passed.length, steps.length, finding)}: ${withUser(last)}`]] : []),
    ...assertions.filter(({ status }) => status === 'passed').map((one) => [`This assertion held: ${withUser(one)}`]),
  ];
  return items.length > 0 ? bullets(items) : paragraph('Nothing passed before the failure.');
}

function stepsThatPassed(passed: number, all: number, { failure }: Finding): string {
  const when = failure.source.hook === 'after_each' ? ' before the hook' : '';
  if (passed === 1) return all === 1 ? `The only step${when} passed` : 'The first step passed';
  return `${passed === all ? `Every step${when}` : `The first ${passed} steps`} passed, ending with`;
}

export function stepsToReproduce(findings: FindingGroup): Block[] {
  const [first] = findings;
  const { suite, result, failure } = first;
  const earlier = dependenciesOf(first);
  const steps = stepsUpTo(result, failure);
  const checks = findings
    .map((finding) => finding.failure.source)
    .filter(({ kind }) => kind === 'assertion')
    .map(({ text, user, inner }) => {
      const own = inner?.at(-1)?.text;
      return failing(withUser({ user, text: `Check: ${own ?? text}` }) + (own ? partOf(text) : ''));
    });
  const acted = [...earlier.flatMap((one) => one.steps), ...steps].flatMap((step) => step.inner ?? step);
  const users = new Set([...acted, ...findings.map((one) => one.failure.source)].flatMap(({ user }) => user ?? []));
  // A case's own step may have failed before its `after_each` did.
  const isHere = ({ hook }: StepResult): boolean => hook === failure.source.hook;
  const browser = describeBrowsers(first) ? ` (${browserOf(result)})` : '';
  return [
    ...(suite.base_url ? [paragraph('Start at ', code(suite.base_url), ` in a fresh browser${browser}.`)] : []),
    ...(users.size > 0
      ? [paragraph(`Each further user (${[...users].join(', ')}) needs a separate browser session.`)]
      : []),
    ...earlier.flatMap((one, index) => [
      paragraph(`${index === 0 ? 'First' : 'Then'} “${one.title}”:`),
      numbered(stepsTaken(one.steps, () => true)),
    ]),
    ...(earlier.length > 0 ? [paragraph(`Then “${result.title}”:`)] : []),
    numbered([...stepsTaken(steps, isHere), ...checks]),
  ];
}

/** An own sentence means nothing to a reader without the suite, so its steps stand in its place. */
function stepsTaken(steps: StepResult[], isHere: (step: StepResult) => boolean): Inline[][] {
  return steps.flatMap((outer) =>
    (outer.inner ?? [outer])
      .filter(({ status }) => status !== 'skipped')
      .map((step) => {
        const text = withUser(step) + (outer.inner ? partOf(outer.text) : '');
        const line: Inline[] = outer.hook ? [code(outer.hook), ' ', text] : [text];
        if (step.status === 'passed') return line;
        return isHere(outer) ? failing(...line) : [...line, ' (this failed too)'];
      }),
  );
}

function partOf(sentence: string): string {
  return ` (part of “${sentence}”)`;
}

function failing(...content: Inline[]): Inline[] {
  return [...content, ' ', strong('(fails here)')];
}

function dependenciesOf({ suite, result }: Finding): CaseResult[] {
  const inSameBrowser = suite.cases.filter((other) => browserOf(other) === browserOf(result));
  return result.depends_on.flatMap((id) => inSameBrowser.find((other) => other.id === id) ?? []);
}
