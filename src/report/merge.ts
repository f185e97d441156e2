import path from 'node:path';
import { UsageError } from '../errors.ts';
import { filesFor } from '../files.ts';
import { type CaseResult, casesOf, type Report, type SuiteResult, totalsOf } from '../run/report.ts';
import { readReport } from './read.ts';
import { copyScreenshots } from './screenshots.ts';

interface Part {
  file: string;
  report: Report;
}

/** Reads the reports that the files, folders and globs name as one, and brings their screenshots into `out`. */
export async function gatherReports(patterns: string[], out: string): Promise<Report> {
  const found = await Promise.all(patterns.map((pattern) => filesFor(pattern, '**/report.json', 'report.json')));
  const files = new Set(found.flat().map((file) => path.relative('.', file)));
  const parts = await Promise.all([...files].map(async (file) => ({ file, report: await readReport(file) })));
  const report = merged(parts);
  for (const part of parts) await copyScreenshots(part.report, path.dirname(part.file), out);
  return report;
}

function merged(parts: Part[]): Report {
  requireOneRun(parts);
  const all = parts.map(({ report }) => report).sort((a, b) => a.run.started_at.localeCompare(b.run.started_at));
  const reports = latestOfEachShard(all);
  const [first] = reports as [Report];
  const suites = mergedSuites(reports);
  const missing = missingShards(reports);
  const sum = (of: (report: Report) => number | undefined): number =>
    reports.reduce((total, report) => total + (of(report) ?? 0), 0);
  const model = reports.find((report) => report.model)?.model;
  const endedAt = Math.max(...reports.map(({ run }) => Date.parse(run.started_at) + run.duration_ms));
  const warnings = reports.flatMap((report) => report.warnings).filter((warning) => !warning.startsWith('shards: '));
  return {
    ...first,
    model_calls: sum((report) => report.model_calls),
    model: model && {
      ...model,
      input_tokens: sum((report) => report.model?.input_tokens),
      output_tokens: sum((report) => report.model?.output_tokens),
    },
    run: {
      ...first.run,
      shard: '1/1',
      missing_shards: missing.length > 0 ? missing : undefined,
      duration_ms: endedAt - Date.parse(first.run.started_at),
      interrupted: false,
    },
    totals: totalsOf(suites),
    warnings: [
      ...new Set(warnings),
      ...(missing.length > 0 ? [`shards: there is no complete report of ${missing.join(', ')}`] : []),
    ],
    suites,
  };
}

function requireOneRun(parts: Part[]): void {
  const [first] = parts as [Part];
  for (const key of ['commit', 'branch', 'scope'] as const) {
    const stated = ({ report }: Part): string | null => report.run[key] ?? null;
    const other = parts.find((part) => stated(part) !== stated(first));
    if (other)
      throw new UsageError(
        `${first.file} is of the ${key} ${stated(first)} and ${other.file} of ${stated(other)}; file them apart`,
      );
  }
}

/** A shard that was run again has the same cases. Its earlier report, or a copy, is left out. */
function latestOfEachShard(reports: Report[]): Report[] {
  const keyOf = (report: Report): string =>
    report.run.shard === '1/1'
      ? report.run.id
      : [report.run.shard, ...casesOf(report).map(({ suite, result }) => `${suite.id}:${result.id}`)].join(' ');
  return [...new Map(reports.map((report) => [keyOf(report), report])).values()];
}

/** A setup runs in every shard, and its worst result stands. */
function mergedSuites(reports: Report[]): SuiteResult[] {
  const badness = ({ status, flaky }: CaseResult): number =>
    ({ skipped: 0, passed: flaky ? 2 : 1, failed: 3, broken: 4 })[status];
  const suites = new Map<string, { suite: SuiteResult; cases: Map<string, CaseResult> }>();
  for (const report of reports) {
    for (const { suite, result } of casesOf(report)) {
      const entry = suites.get(suite.id) ?? { suite, cases: new Map<string, CaseResult>() };
      const known = entry.cases.get(result.id);
      if (!known || badness(result) > badness(known)) entry.cases.set(result.id, { run_id: report.run.id, ...result });
      suites.set(suite.id, entry);
    }
  }
  return [...suites.values()].map(({ suite, cases }) => ({
    ...suite,
    cases: [...cases.values()].sort((a, b) => a.line - b.line),
  }));
}

function missingShards(reports: Report[]): string[] {
  const complete = new Set(reports.filter(({ run }) => !run.interrupted).map(({ run }) => run.shard));
  const expected = reports.flatMap(({ run }) => {
    const total = Number(run.shard.split('/')[1]);
    return [...Array.from({ length: total }, (_, index) => `${index + 1}/${total}`), ...(run.missing_shards ?? [])];
  });
  return [...new Set(expected)].filter((shard) => !complete.has(shard));
}
