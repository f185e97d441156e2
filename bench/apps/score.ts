import { isDeepStrictEqual } from 'node:util';
import { describeHeals, healsOf } from '../../src/results/failure-text.ts';
import type { CaseStatus, Report } from '../../src/results/report.ts';
import type { Fact } from './app.ts';

export interface Miss {
  /** A failed check and a wrong state both count as a wrong action: the bench cannot prove them harmless. */
  kind: 'stopped' | 'failed' | 'wrong state';
  where: string;
  text: string;
  expected: string;
  observed: string;
  hint?: string;
}

export interface Score {
  label: string;
  /** Whether each case passed, and left the app in the right state. */
  cases: boolean[];
  /** The status of each step, and of each assertion. `skipped` was not reached. */
  steps: CaseStatus[];
  /** What changed, for each step that was healed. */
  heals: string[];
  misses: Miss[];
  durationMs: number;
}

export function scoreOf(label: string, report: Report, facts: Fact[]): Score {
  const cases = report.suites.flatMap((suite) => suite.cases);
  const misses = cases.flatMap((result) =>
    result.failures.map(
      ({ source, expected, observed, hint }): Miss => ({
        kind: result.status === 'broken' ? 'stopped' : 'failed',
        where: `${label}, ${result.id}, line ${source.line}`,
        text: source.text,
        expected,
        observed,
        hint,
      }),
    ),
  );
  const passed = (id: string): boolean => {
    const result = cases.find((candidate) => candidate.id === id);
    if (!result) throw new Error(`${label}: a fact needs the case "${id}", which the suite does not have`);
    return result.status === 'passed';
  };
  const wrong = facts.filter(
    ({ after, expected, observed }) => after.every(passed) && !isDeepStrictEqual(expected, observed),
  );
  for (const { about, expected, observed } of wrong) {
    misses.push({ kind: 'wrong state', where: label, text: about, expected: show(expected), observed: show(observed) });
  }
  return {
    label,
    cases: cases.map(({ id }) => passed(id) && !wrong.some(({ after }) => after.includes(id))),
    steps: cases.flatMap((result) => [...result.steps, ...result.assertions]).map(({ status }) => status),
    heals: healsOf(report).map(({ step }) => `${label}: ${describeHeals(step)[0]}`),
    misses,
    durationMs: report.run.duration_ms,
  };
}

export function sum(label: string, scores: Score[]): Score {
  return {
    label,
    cases: scores.flatMap((score) => score.cases),
    steps: scores.flatMap((score) => score.steps),
    heals: scores.flatMap((score) => score.heals),
    misses: scores.flatMap((score) => score.misses),
    durationMs: scores.reduce((total, score) => total + score.durationMs, 0),
  };
}

export function casesPassed(score: Score): number {
  return score.cases.filter(Boolean).length;
}

export function count(score: Score, status: CaseStatus): number {
  return score.steps.filter((step) => step === status).length;
}

export function wrongActions(score: Score): number {
  return score.misses.filter((miss) => miss.kind !== 'stopped').length;
}

function show(value: unknown): string {
  return JSON.stringify(value) ?? 'nothing';
}
