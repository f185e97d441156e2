import fs from 'node:fs';
import path from 'node:path';
import { afterAll, test } from 'vitest';
import { SAMPLES, SHARED_ROUTES } from '../../support/bug-report-samples.ts';
import { tracewire, workspace } from '../../support/cli.ts';
import { serve } from '../../support/site.ts';

const trials = SAMPLES.flatMap(({ name, report, verdicts, warnings = [], ...pages }, index) =>
  ['buggy', 'mended']
    .map((state, at) => ({
      name,
      report,
      warnings,
      state,
      page: pages[state],
      verdict: verdicts[at],
      url: `/${state}/${index}`,
    }))
    .filter(({ verdict }) => verdict),
);
const site = await serve({ ...SHARED_ROUTES, ...Object.fromEntries(trials.map(({ url, page }) => [url, page])) });
afterAll(site.close);

test.for(trials)('$name, on the $state page: $verdict', async ({ report, url, verdict, warnings }, { expect }) => {
  const dir = workspace({ 'bug.md': report.replace('URL', `https://app.example${url}`) });
  const { code, stdout } = await tracewire(dir, ['reproduce', 'bug.md', '--base-url', site.url, '--timeout', '1.5']);
  const result = JSON.parse(fs.readFileSync(path.join(dir, 'artifacts/reproduction.json'), 'utf8'));
  expect([result.verdict, code], stdout).toEqual([verdict, { not_reproduced: 0, reproduced: 1 }[verdict] ?? 2]);
  // A warning says that the test left behind disagrees with the verdict.
  if (verdict !== 'could_not_tell') expect(result.warnings).toEqual(warnings);
});
