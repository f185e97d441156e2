import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { annotationsOf } from '../../src/apps/action/annotations.ts';
import { junitXml } from '../../src/report/junit.ts';
import { markdownSummary } from '../../src/report/markdown.ts';
import { gatherReports } from '../../src/report/merge.ts';
import { terminal } from '../../src/report/terminal.ts';
import { summaryOf, summarySchema } from '../../src/results/history/summary.ts';
import { workspace } from '../support/cli.ts';
import { failure, report, testCase } from '../support/issues/filing.ts';

const red = (browser, fields) => testCase([failure()], { browser, title: 'Pay', ...fields });
const green = (browser, fields) => testCase([], { browser, title: 'Pay', ...fields });
const MIXED = report({ cases: [red('chromium'), red('firefox'), green('webkit', { flaky: true })] });

function printed(input, options) {
  let text = '';
  const { onProgress, summarize } = terminal((more) => (text += more), { color: false, ...options });
  for (const result of input.suites[0].cases) onProgress({ type: 'case-finished', suite: input.suites[0], result });
  summarize({ report: input, reportPath: 'out/report.json' });
  return text;
}

test('with Chromium alone, no output names a browser', () => {
  const input = report({ cases: [red('chromium'), green('chromium', { id: 'other', flaky: true })] });
  for (const render of [printed, markdownSummary, junitXml, annotationsOf])
    expect(JSON.stringify(render(input))).not.toMatch(/chromium/i);
});

test('the terminal has a line for each browser, and the failure once', () => {
  const text = printed(MIXED, { namesBrowser: true });
  expect(text.match(/. Pay \[\w+\]/g)).toEqual(['✗ Pay [chromium]', '✗ Pay [firefox]', '✓ Pay [webkit]']);
  expect(text.match(/(?<= {4})failed in .*/g)).toEqual(['failed in   chromium, firefox']);
});

test('the summary has the failure once, and a column for each browser', () => {
  const text = markdownSummary(MIXED);
  expect(text.match(/### ❌.*\n\n.*?·/g)).toEqual(['### ❌ Pay\n\nIn chromium, firefox ·']);
  expect(text).toContain('| Case | chromium | firefox | webkit | Time |');
  expect(text).toContain('| Pay | ❌ failed | ❌ failed | ✅ passed on a retry |');
});

test('a failure has one annotation', () => {
  expect(annotationsOf(MIXED)).toMatchObject([{ title: 'Pay (failed in chromium, firefox)' }]);
});

test('junit.xml has a test case for each browser', () => {
  expect(junitXml(MIXED).match(/(?<=<testcase name=")[^"]*/g)).toEqual([
    'Pay [chromium]',
    'Pay [firefox]',
    'Pay [webkit]',
  ]);
});

test('the history keeps browsers apart', () => {
  expect(summarySchema.parse(summaryOf(MIXED, () => undefined))).toMatchObject({
    browsers: [
      { name: 'chromium', totals: { failed: 1, passed: 0 } },
      { name: 'firefox', totals: { failed: 1, passed: 0 } },
      { name: 'webkit', totals: { failed: 0, passed: 1 } },
    ],
    flaky: [{ case: 'pay', browser: 'webkit' }],
  });
});

describe('merging', () => {
  function merge(...reports) {
    const dir = workspace(
      Object.fromEntries(reports.map((one, index) => [`${index}/report.json`, JSON.stringify(one)])),
    );
    return gatherReports([dir], path.join(dir, 'out'));
  }
  const shard = (number, browser, more) =>
    report({
      shard: `${number}/2`,
      cases: [green(browser, { id: 'setup', line: 1 }), red(browser, { id: `c${number}` })],
      ...more,
    });

  test('each case is there once for each browser, and a rerun replaces only its own', async () => {
    const rerun = shard(1, 'firefox', { started_at: '2031-03-09T11:00:00.000Z' });
    rerun.suites[0].cases[1] = green('firefox', { id: 'c1' });
    const { suites, run } = await merge(
      shard(1),
      shard(2, 'chromium'),
      shard(1, 'firefox'),
      shard(2, 'firefox'),
      rerun,
    );

    expect(suites[0].cases.map(({ id, browser = 'chromium', status }) => `${id} ${browser} ${status}`).sort()).toEqual([
      'c1 chromium failed',
      'c1 firefox passed',
      'c2 chromium failed',
      'c2 firefox failed',
      'setup chromium passed',
      'setup firefox passed',
    ]);
    expect(run.missing_shards).toBeUndefined();
  });

  test("one browser's shard does not stand in for another's", async () => {
    const partial = await merge(shard(1), shard(2), shard(1, 'firefox'));
    expect(partial.warnings).toEqual(['shards: there is no complete report of 2/2 in firefox']);
    expect((await merge(partial)).run.missing_shards).toEqual(['2/2']);
    expect((await merge(partial, shard(2, 'firefox'))).run.missing_shards).toBeUndefined();
  });

  test("a merged report is not taken for an earlier version of another browser's run", async () => {
    const later = report({ cases: [green('firefox')], started_at: '2031-03-09T11:00:00.000Z' });
    expect((await merge(await merge(report()), later)).totals).toMatchObject({ passed: 1, failed: 1 });
  });
});
