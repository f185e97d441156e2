import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tracewire } from '../support/cli.ts';
import { FAILING, PASSING, runSuite, statuses } from '../support/suite.ts';

const page = { '/': '<h1>Hello</h1>' };

test.concurrent('0 when everything holds, starting at the base URL', async () => {
  const run = await runSuite(page, { cases: [{ id: 'a', steps: ["Expect 'Hello'"] }] }, { args: PASSING });
  expect(run.code).toBe(0);
  expect(run.stdout.trimEnd().split('\n').at(-1)).toBe('::tripwire-output:: passed=1 failed=0 broken=0 skipped=0');
  expect(run.report).toMatchObject({ version: 1, model_calls: 0, run: { shard: '1/1' } });
  expect(run.cases.a.steps).toMatchObject([
    { id: 'expect-hello', status: 'passed', resolved_by: 'page', healed: false },
  ]);
});

test.concurrent('1 when a check does not hold; what depends on it is skipped', async () => {
  const cases = [
    { id: 'a', steps: ["Expect 'Bye'"] },
    { id: 'b', depends_on: 'a', steps: ['Reload'] },
    { id: 'c', depends_on: 'b', steps: ['Reload'] },
  ];
  const run = await runSuite(page, { cases }, { args: FAILING });
  expect(run.code).toBe(1);
  expect(statuses(run)).toEqual({ a: 'failed', b: 'skipped', c: 'skipped' });
  expect(run.stdout).toMatch(
    /expected +'Bye' on the page\n +observed +the page shows 'Hello'\n +at +app.tripwire.yaml:6/,
  );
  expect(fs.readFileSync(path.join(run.dir, 'artifacts/junit.xml'), 'utf8')).toContain('<failure');
  const picture = fs.readFileSync(path.join(run.dir, 'artifacts', run.cases.a.evidence.screenshot));
  expect(picture.subarray(1, 4).toString()).toBe('PNG');
  expect(run.cases.a.evidence).not.toHaveProperty('trace');
});

test.concurrent('2 when a step cannot be carried out, outranking 1; only what the app caused is filed', async () => {
  const cases = [
    { id: 'failed', steps: ["Expect 'Bye'"] },
    { id: 'missing', steps: ['Click Pay'] },
    { id: 'prose', steps: ['Buy whatever is cheapest'] },
    { id: 'vague', expect: ['the greeting is friendly'] },
    { id: 'mixed', expect: ['the greeting is friendly', "'Bye' is shown"] },
  ];
  const run = await runSuite(page, { isolation: 'case', cases }, { args: [...FAILING, '--file-issues', 'local'] });
  expect(run.code).toBe(2);
  expect(statuses(run)).toEqual({
    failed: 'failed',
    missing: 'broken',
    prose: 'broken',
    vague: 'broken',
    mixed: 'broken',
  });
  const board = JSON.parse((await tracewire(run.dir, ['issues', '--json'])).stdout);
  expect(board.map((issue) => issue.fingerprint).sort()).toEqual([
    'tw:app:failed:expect-bye:mismatch',
    'tw:app:missing:click-pay:step_failed',
    'tw:app:mixed:bye-is-shown:mismatch',
  ]);
});
