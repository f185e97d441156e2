import { browsersIn, isOnlyChromium } from '../results/browsers.ts';
import type { BrowserName, Report, RunInfo } from '../results/report.ts';

type Missing = Pick<RunInfo, 'missing_shards' | 'missing_shards_by_browser'> & { warning?: string };

/** Every browser needs every shard: another browser's report of the same shard does not stand in for it. */
export function missingShards(reports: Report[]): Missing {
  const used = new Set(reports.flatMap(browsersIn));
  const browsers: BrowserName[] = used.size > 0 ? [...used].sort() : ['chromium'];
  const gaps = browsers
    .map((browser) => [browser, missingIn(browser, reports)] as const)
    .filter(([, shards]) => shards.length > 0);
  if (gaps.length === 0) return { missing_shards: undefined, missing_shards_by_browser: undefined };
  const isNamed = !isOnlyChromium(browsers);
  const listed = gaps.map(([browser, shards]) => shards.join(', ') + (isNamed ? ` in ${browser}` : ''));
  return {
    missing_shards: [...new Set(gaps.flatMap(([, shards]) => shards))],
    missing_shards_by_browser: isNamed ? Object.fromEntries(gaps) : undefined,
    warning: `there is no complete report of ${listed.join(', or of ')}`,
  };
}

function missingIn(browser: BrowserName, reports: Report[]): string[] {
  // A shard that got no cases names no browser, and is as empty in any other.
  const runs = reports
    .filter((report) => browsersIn(report).length === 0 || browsersIn(report).includes(browser))
    .map(({ run: { shard, interrupted, missing_shards: all = [], missing_shards_by_browser: byBrowser } }) => ({
      shard,
      interrupted,
      missing: byBrowser ? (byBrowser[browser] ?? []) : all,
    }));
  const complete = new Set(runs.filter(({ interrupted }) => !interrupted).flatMap(shardsIn));
  const expected = runs.flatMap(({ shard, missing }) => [...siblingsOf(shard), ...missing]);
  return [...new Set(expected)].filter((shard) => !complete.has(shard));
}

/** The shards that a report covers. A merged report covers all but those that it lists as missing. */
function shardsIn({ shard, missing }: { shard: string; missing: string[] }): string[] {
  return [shard, ...missing.flatMap(siblingsOf).filter((other) => !missing.includes(other))];
}

function siblingsOf(shard: string): string[] {
  const total = Number(shard.split('/')[1]);
  return Array.from({ length: total }, (_, index) => `${index + 1}/${total}`);
}
