import { expect, test } from 'vitest';
import { sampleCase, sampleReport, sampleStep } from '../../scripts/picture-samples.ts';
import { picturesWithinBudget } from '../../src/results/picture-budget.ts';
import { workspace } from '../support/cli.ts';

const NO_EVIDENCE = { requests: [], console_errors: [], page_errors: [] };

test("the budget for pictures goes to the failures' own first", async () => {
  const names = ['a', 'a-step', 'b', 'flaky'].map((name) => `screenshots/${name}.png`);
  const dir = workspace(Object.fromEntries(names.map((name) => [name, Buffer.alloc(8 * 1024 * 1024)])));
  const withPicture = (screenshot, more) =>
    sampleCase(screenshot, { evidence: { ...NO_EVIDENCE, screenshot }, ...more });
  const report = sampleReport([
    withPicture(names[3], { flaky: true }),
    withPicture(names[0], { steps: [sampleStep('Open /', { screenshot: names[1] })] }),
    withPicture(names[2]),
  ]);
  expect([...(await picturesWithinBudget(report, dir)).keys()]).toEqual([names[0], names[2]]);
});
