import fs from 'node:fs';
import { expect, test } from 'vitest';
import { startGitHub } from '../../support/action.ts';
import { startSite } from '../../support/cleanup.ts';
import { tracewire, workspace } from '../../support/cli.ts';
import { flawsOf, startDashboard, useBrowser } from '../../support/dashboard.ts';

const open = useBrowser();

const reportOn = (url, title) =>
  `# ${title}\n\n1. Go to ${url}\n2. Click Pay\n\nExpected: the total is in EUR\nActual: the total is in USD\n`;

test('a pasted report is tried once its address is agreed to, and stays in the history', async () => {
  const cart = (total) => `<button onclick="this.after('Total: ${total}')">Pay</button>`;
  const site = await startSite({ '/buggy': cart('53.90 USD'), '/fixed': cart('49.00 EUR') });
  const github = await startGitHub();
  github.add({ title: 'From GitHub', body: reportOn('/fixed', 'Currency') });
  const dir = workspace({ 'bug.md': 'It is all broken' });
  await tracewire(dir, ['reproduce', 'bug.md']);
  const dashboard = await startDashboard(dir, ['--timeout', '3', '--header', 'X-Key: hunter2-key'], github.env);
  const { page, errors } = await open(`${dashboard.url}/#/reproduce`);
  const latest = page.getByRole('region', { name: 'The latest attempt' });
  const tryIt = async (text) => {
    await page.getByLabel('Bug report').fill(text);
    await page.getByRole('button', { name: 'Try it' }).click();
  };
  const title = 'Dollars <video src=x onerror=alert(1)> at checkout';

  await tryIt(reportOn(`${site.url}/buggy`, title));
  await latest.getByRole('button', { name: 'No', exact: true }).click();
  await latest.getByText('which is not allowed').waitFor();
  expect(site.requests).toEqual([]);

  await tryIt(reportOn(`${site.url}/buggy`, title));
  await latest.getByRole('button', { name: 'Yes' }).click();
  await latest.getByRole('heading', { name: 'Reproduced', exact: true }).waitFor();
  expect(await flawsOf(page)).toEqual([]);

  await page.getByLabel('Base URL').fill(site.url);
  await tryIt('https://github.com/acme/shop/issues/1');
  await latest.getByRole('heading', { name: 'Not reproduced' }).waitFor();
  await page.getByText('1 of 4 reproduced (25%)').waitFor();
  expect(site.requests.filter(({ headers }) => headers['x-key'])).toEqual([]);
  expect(errors).toEqual([]);

  await dashboard.stop();
  const again = await startDashboard(dir);
  await page.goto(`${again.url}/#/reproduce`);
  await page.setViewportSize({ width: 360, height: 700 });
  await page.getByRole('link', { name: title }).first().click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'reproduction.spec.ts' }).click(),
  ]);
  expect(fs.readFileSync(await download.path(), 'utf8')).toContain('@playwright/test');
  await expect
    .poll(() =>
      page
        .getByAltText('After: Click Pay')
        .first()
        .evaluate((img) => img.naturalWidth),
    )
    .toBeGreaterThan(0);
  expect(await flawsOf(page)).toEqual([]);
  const id = page.url().split('/').at(-1);
  expect((await fetch(`${again.url}/api/reproductions/${id}/files/..%2F.gitignore`)).status).toBe(404);
});
