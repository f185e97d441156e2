import { casesPassed, count, type Miss, type Score, wrongActions } from './score.ts';

const COLUMNS: Record<string, (score: Score) => number | string> = {
  'whole cases': (score) => `${casesPassed(score)} of ${score.cases.length}`,
  steps: (score) => score.steps.length,
  passed: (score) => count(score, 'passed'),
  stopped: (score) => count(score, 'broken'),
  failed: (score) => count(score, 'failed'),
  'not reached': (score) => count(score, 'skipped'),
  wrong: wrongActions,
  'of all': (score) => percent(count(score, 'passed'), score.steps.length),
  'of reached': (score) => percent(count(score, 'passed'), score.steps.length - count(score, 'skipped')),
  seconds: (score) => (score.durationMs / 1000).toFixed(1),
};

export function table(scores: Score[]): string {
  return columns(scores, COLUMNS);
}

export function columns<Row extends { label: string }>(
  scores: Row[],
  cells: Record<string, (row: Row) => number | string>,
): string {
  const labelWidth = Math.max(...scores.map(({ label }) => label.length));
  const row = (label: string, cell: (heading: string) => unknown): string =>
    label.padEnd(labelWidth) +
    Object.keys(cells)
      .map((heading) => String(cell(heading)).padStart(heading.length + 2))
      .join('');
  const rows = scores.map((score) => row(score.label, (heading) => cells[heading]?.(score)));
  return [row('', (heading) => heading), ...rows].join('\n');
}

export function describeMiss({ kind, where, text, expected, observed, hint }: Miss): string {
  const lines = [`${kind} (${where}): ${text}`, `  expected: ${expected}`, `  observed: ${observed}`];
  return [...lines, ...(hint ? [`  hint:     ${hint}`] : [])].join('\n');
}

export function percent(part: number, whole: number): string {
  return whole === 0 ? '-' : `${((100 * part) / whole).toFixed(1)}%`;
}
