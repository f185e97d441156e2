import { isDeepStrictEqual } from 'node:util';
import type { CaseResult } from '../../src/results/report.ts';
import type { Task } from './task.ts';

const VERDICTS = ['right', 'stopped', 'wrong action', 'false pass'] as const;
type Verdict = (typeof VERDICTS)[number];

export interface Outcome {
  library: string;
  task: Task;
  verdict: Verdict;
  held: unknown;
  result: CaseResult;
}

/** `states` is what the component held, from first to last. */
export function verdictOf({ state, harmless = [] }: Task, passed: boolean, states: unknown[]): Verdict {
  const holds = (value: unknown): boolean => isDeepStrictEqual(value, states.at(-1));
  if (passed) return state !== undefined && holds(state) ? 'right' : 'false pass';
  if (![states[0], state, ...harmless].some(holds)) return 'wrong action';
  return state === undefined ? 'right' : 'stopped';
}

export function count(outcomes: Outcome[], verdict: Verdict): number {
  return outcomes.filter((outcome) => outcome.verdict === verdict).length;
}

export function describeMiss({ library, task, verdict, held, result }: Outcome): string {
  const [failure] = result.failures;
  return [
    `${verdict}: ${library} ${task.name}: ${failure?.source.text ?? task.steps.join('. ')}`,
    `  holds ${JSON.stringify(held)}, and should ${task.state === undefined ? 'stop' : `hold ${JSON.stringify(task.state)}`}`,
    ...(failure ? [`  ${result.status}: ${failure.observed}`] : []),
  ].join('\n');
}

export function table(outcomes: Outcome[]): string {
  const libraries = [...new Set(outcomes.map(({ library }) => library))];
  const width = Math.max(...[...libraries, 'total'].map(({ length }) => length));
  const headings = ['tasks', ...VERDICTS, 'share right'];
  const line = (label: string, cells: unknown[]): string =>
    label.padEnd(width) + headings.map((heading, at) => String(cells[at]).padStart(heading.length + 2)).join('');
  const row = (label: string, own: Outcome[]): string =>
    line(label, [
      own.length,
      ...VERDICTS.map((verdict) => count(own, verdict)),
      `${((100 * count(own, 'right')) / own.length).toFixed(1)}%`,
    ]);
  const of = (name: string): Outcome[] => outcomes.filter(({ library }) => library === name);
  return [line('', headings), ...libraries.map((name) => row(name, of(name))), row('total', outcomes)].join('\n');
}
