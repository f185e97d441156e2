// One report for each thing that is read from a real page. verdict.test.ts has the rest.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, test } from 'vitest';
import { SHARED_ROUTES, TRIALS } from '../../support/bug-report-samples.ts';
import { tracewire, workspace } from '../../support/cli.ts';
import { serve } from '../../support/site.ts';

const trials = TRIALS.filter(({ html }) => html).map((trial, index) => ({ ...trial, url: `/page/${index}` }));
const site = await serve({ ...SHARED_ROUTES, ...Object.fromEntries(trials.map(({ url, html }) => [url, html])) });
afterAll(site.close);

test.for(trials)('$name, on the $state page: $verdict', async ({ report, url, verdict }, { expect }) => {
  const dir = workspace({ 'bug.md': report.replace('URL', `https://app.example${url}`) });
  const { code, stdout } = await tracewire(dir, ['reproduce', 'bug.md', '--base-url', site.url, '--timeout', '3']);
  const result = JSON.parse(fs.readFileSync(path.join(dir, 'artifacts/reproduction.json'), 'utf8'));
  expect([result.verdict, code], stdout).toEqual([verdict, { not_reproduced: 0, reproduced: 1 }[verdict]]);
  // A warning says that the written test disagrees with the verdict.
  expect(result.warnings).toEqual([]);
});
