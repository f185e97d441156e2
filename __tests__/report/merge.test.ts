import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gatherReports } from '../../src/report/merge.ts';
import { prepareOut, writeReports } from '../../src/report/write.ts';
import { UsageError } from '../../src/shared/errors.ts';
import { workspace } from '../support/cli.ts';
import { failure, onBoard, report, testCase } from '../support/issues/filing.ts';

const LATER = '2031-03-09T11:00:00.000Z';

const json = (more) => JSON.stringify(report(more));

/** A folder of reports. As the command does, `file` merges some, files them and leaves the result in `artifacts`. */
function project(reports) {
  const [dir, board] = [workspace(reports), onBoard()];
  const out = path.join(dir, 'artifacts');
  async function file(...patterns) {
    await prepareOut(out);
    const { filed } = await board.file(
      await gatherReports(
        patterns.map((pattern) => path.join(dir, pattern)),
        out,
      ),
    );
    await writeReports(filed, out);
    return { report: filed, cases: Object.fromEntries(filed.suites[0].cases.map((result) => [result.id, result])) };
  }
  return { dir, file, issues: board.issues };
}

test('a setup that failed in one shard has not passed', async () => {
  const { file } = project({ '1.json': json({ shard: '1/2', failures: [] }), '2.json': json({ shard: '2/2' }) });
  expect((await file('1.json', '2.json')).report.totals).toMatchObject({ passed: 0, failed: 1 });
});

test('a setup that is weak in one shard is weak', async () => {
  const proof = { outcome: 'weak', step: { id: 's1', text: 'Click Save', line: 3 }, requests: ['POST /notes'] };
  const { file } = project({
    '1.json': json({ shard: '1/2', cases: [testCase([], { status: 'passed' })] }),
    '2.json': json({ shard: '2/2', cases: [testCase([], { status: 'passed', weak: true, proof })] }),
  });
  expect(Object.values((await file('1.json', '2.json')).cases)).toMatchObject([{ weak: true, proof }]);
});

test.each(['a1', 's1'])("a shard that broke on %s does not hide another's failure, which counts once", async (id) => {
  const broken = testCase([failure(id, { not_filed: 'unreachable' })], { status: 'broken' });
  const { file, issues } = project({
    '1.json': json({ shard: '1/2', cases: [broken] }),
    '2.json': json({ shard: '2/2' }),
  });
  await file('2.json');
  const { cases } = await file('1.json', '2.json');

  expect([cases.pay.status, cases.pay.failures[0].issues[0].action]).toEqual(['broken', 'skipped']);
  expect(issues()).toMatchObject([{ marker: { fingerprints: [{ count: 1 }] } }]);
});

test('a case keeps the failures of every report, each with its own run', async () => {
  const { file } = project({
    'a.json': json({ id: 'a' }),
    'b.json': json({ id: 'b', failures: [failure('a1'), failure('a2')] }),
  });

  expect((await file('a.json', 'b.json')).cases.pay).toMatchObject({
    run_id: 'a',
    failures: [{ issues: [{ action: 'opened' }] }, { run_id: 'b', issues: [{ action: 'opened' }] }],
  });
});

test('an interrupted re-run does not replace a complete report', async () => {
  const cases = [testCase([], { status: 'skipped' })];
  const { file } = project({
    '1.json': json({ shard: '1/2' }),
    'again.json': json({ shard: '1/2', cases, interrupted: true, started_at: LATER }),
    '2.json': json({ shard: '2/2', cases: [testCase([], { id: 'refund' })] }),
  });
  const { report, cases: merged } = await file('*.json');

  expect([report.run.missing_shards, merged.pay.status]).toEqual([undefined, 'failed']);
});

test.each([
  ['one shard', [1], {}],
  ['every shard', [1, 2], {}],
  ['a later commit', [1, 2], { commit: 'beef2' }],
])('an earlier merged report does not outlive a green run of %s', async (_, indexes, more) => {
  const shard = (index, failures, run) =>
    json({ shard: `${index}/2`, cases: [testCase(failures, { id: index === 1 ? 'pay' : 'refund' })], ...run });
  const { dir, file, issues } = project({
    'artifacts/1/report.json': shard(1, [failure()]),
    'artifacts/2/report.json': shard(2, []),
  });
  await file('artifacts');
  for (const index of indexes)
    fs.writeFileSync(
      path.join(dir, `artifacts/${index}/report.json`),
      shard(index, [], { started_at: LATER, ...more }),
    );

  expect((await file('artifacts')).report.totals).toMatchObject({ passed: 2, failed: 0 });
  expect(issues()).toMatchObject([{ status: 'closed' }]);
});

test('a merged report is kept beside a late shard that shares only its setup', async () => {
  const setup = testCase([], { id: 'login' });
  const { file } = project({
    '1.json': json({ shard: '1/2', cases: [setup, testCase([failure()])] }),
    '2.json': json({ shard: '2/2', cases: [setup, testCase([], { id: 'refund' })], started_at: LATER }),
  });
  await file('1.json');
  const { report } = await file('artifacts', '2.json');

  expect(report.totals).toMatchObject({ passed: 2, failed: 1 });
  expect(report.run.missing_shards).toBeUndefined();
});

test.each([
  ['{"version": 1', 'b.json: cannot be read as a report'],
  ['{"version": 2}', 'needs a newer Tracewire'],
  [json({ cases: [{ id: 'x', failures: [] }] }), 'b.json: is not a report: suites.0.cases.0.title'],
  [json({ commit: 'other' }), 'file them apart'],
])('a report that cannot be used is refused: %#', async (text, message) => {
  const filing = project({ 'a.json': json(), 'b.json': text }).file('a.json', 'b.json');
  await expect(filing).rejects.toThrow(UsageError);
  await expect(filing).rejects.toThrow(message);
});

test("a merged report keeps each step's elements", async () => {
  const elements = [{ role: 'button', name: 'Pay' }];
  const steps = [{ id: 's1', text: 'Click Pay', line: 4, status: 'passed', elements }];
  const { file } = project({
    '1.json': json({ shard: '1/2', cases: [testCase([failure('a1')], { steps })] }),
    '2.json': json({ shard: '2/2', failures: [] }),
  });
  expect((await file('1.json', '2.json')).cases.pay.steps[0].elements).toEqual(elements);
});
