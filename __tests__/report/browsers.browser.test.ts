import path from 'node:path';
import { expect, test } from 'vitest';
import { recordRun } from '../../src/results/history/record.ts';
import { workspace } from '../support/cli.ts';
import { flawsOf, startDashboard, useBrowser } from '../support/dashboard.ts';
import { failure, report, testCase } from '../support/issues/filing.ts';

const open = useBrowser();

test("the history and a run's report show each browser's result", async () => {
  const dir = workspace({ 'a.tripwire.yaml': 'cases: [{ steps: [Open /] }]' });
  const state = path.join(dir, 'state');
  const flaky = (browser) => testCase([], { browser, title: 'Pay', flaky: true });
  for (const cases of [
    [flaky()],
    [flaky('chromium'), testCase([failure()], { browser: 'firefox', title: 'Pay' }), flaky('webkit')],
  ])
    await recordRun(report({ cases }), () => undefined, { state, out: dir });
  const { url } = await startDashboard(dir, ['--state', state]);
  const { page, errors } = await open(`${url}/#/runs`);

  await page.getByText('firefox: 1 failed').waitFor();
  expect((await page.locator('li.row').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '))).toEqual([
    'Pay chromium checkout.yaml in 2 runs',
    'Pay webkit checkout.yaml in 1 run',
  ]);
  expect(await flawsOf(page)).toEqual([]);

  await page.getByRole('link', { name: '1 of 3 cases failed' }).click();
  await page.getByText('chromium, firefox, webkit').waitFor();
  await page.getByRole('searchbox').fill('firefox');
  await expect
    .poll(() => page.locator('.case-name:visible').allInnerTexts())
    .toEqual([expect.stringContaining('firefox')]);
  expect(errors).toEqual([]);
});
