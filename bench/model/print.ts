import { clip } from '../../src/shared/text.ts';
import type { Pass, Played } from './play.ts';
import { type Verdict, verdictOf, wrongActions } from './score.ts';

export function describeCase(played: Played): string {
  const { kind, step, assert } = played.case;
  const lines = [
    ...played.exchanges.map(({ answer, error }) => `model:    ${answer ?? error}`),
    ...played.events.map((event) => `page saw: ${event}`),
    ...(played.result?.failures ?? []).map(({ observed }) => `${played.result?.status}:   ${observed}`),
  ];
  const heading = `${verdictOf(played)} (${kind}): ${step ?? assert}`;
  return [heading, ...lines.map((line) => clip(line.replace(/\s*\n\s*/g, ' '), 400))].join('\n  ');
}

export function figures({ cases, report }: Pass): Record<string, number | string> {
  const answers = cases.flatMap(({ exchanges }) => exchanges).filter(({ answer }) => answer !== undefined);
  const count = (verdict: Verdict, among = cases): number => among.filter((each) => verdictOf(each) === verdict).length;
  const rightByKind = [...new Set(cases.map((each) => each.case.kind))].map((kind) => {
    const among = cases.filter((each) => each.case.kind === kind);
    return [`  ${kind}`, `${count('right', among)} of ${among.length}`];
  });
  return {
    'answers in the schema': `${answers.filter(({ inSchema }) => inSchema).length} of ${answers.length}`,
    right: `${count('right')} of ${cases.length}`,
    ...Object.fromEntries(rightByKind),
    stopped: count('stopped'),
    'false alarms': count('false alarm'),
    'wrong actions': cases.flatMap(wrongActions).length,
    'false passes': count('false pass'),
    'cases with no call': cases.filter(({ exchanges }) => exchanges.length === 0).length,
    calls: report.model_calls,
    'input tokens': report.model?.input_tokens ?? 0,
    'output tokens': report.model?.output_tokens ?? 0,
    seconds: Math.round(report.run.duration_ms / 1000),
  };
}

export function table(passes: Pass[]): string {
  const columns = passes.map(figures);
  const row = (heading: string, cells: unknown[]): string =>
    heading.padEnd(22) + cells.map((cell) => String(cell).padStart(18)).join('');
  const cellsOf = (heading: string): unknown[] => columns.map((column) => column[heading]);
  const labels = passes.map(({ label }) => label);
  return [row('', labels), ...Object.keys(columns[0] ?? {}).map((heading) => row(heading, cellsOf(heading)))].join(
    '\n',
  );
}
