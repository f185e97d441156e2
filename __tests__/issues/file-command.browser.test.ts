import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { failure, onGitHub, report, testCase } from '../support/issues/filing.ts';
import { serve } from '../support/site.ts';

const LATER = '2031-03-09T11:00:00.000Z';

const board = async (dir) => JSON.parse((await tracewire(dir, ['issues', '--json'])).stdout);
const json = (more) => JSON.stringify(report(more));

test('shards are run apart and filed once, whether or not one comes late', async () => {
  const site = await serve({ '/': 'Hello' });
  onTestFinished(site.close);
  const cases = ['a', 'b'].map((id) => ({
    id,
    quarantine: id === 'a' ? 'SHOP-1' : undefined,
    steps: ['Open /', "Expect 'Goodbye'"],
  }));
  const dir = workspace({ 'app.yaml': JSON.stringify({ base_url: site.url, isolation: 'case', cases }) });
  const flags = ['--timeout', '1', '--retries', '0', '--file-issues', 'none'];
  const shard = (index) =>
    tracewire(dir, ['run', 'app.yaml', '--shard', `${index}/2`, '--out', `shards/${index}`, ...flags]);

  expect((await shard(1)).code).toBe(0);
  const early = await tracewire(dir, ['file', 'shards']);
  expect([early.code, early.report.run.missing_shards]).toEqual([2, ['2/2']]);

  expect((await shard(2)).code).toBe(1);
  const whole = await tracewire(dir, ['file', 'shards/*/report.json']);
  expect(whole.code).toBe(0);
  expect(whole.report).toMatchObject({ totals: { failed: 2 }, warnings: [] });
  expect(fs.existsSync(path.join(dir, 'artifacts', whole.cases.b.evidence.screenshot))).toBe(true);
  expect((await tracewire(dir, ['file', 'artifacts/report.json'])).code).toBe(0);
  expect(await board(dir)).toMatchObject([{ occurrences: 1 }, { occurrences: 1 }]);
});

test('a setup that failed in one shard has not passed', async () => {
  const dir = workspace({ '1.json': json({ shard: '1/2', failures: [] }), '2.json': json({ shard: '2/2' }) });
  expect((await tracewire(dir, ['file', '1.json', '2.json'])).report.totals).toMatchObject({ passed: 0, failed: 1 });
});

test.each(['a1', 's1'])("a shard that broke on %s does not hide another's failure, which counts once", async (id) => {
  const broken = testCase([failure(id, { not_filed: 'unreachable' })], { status: 'broken' });
  const dir = workspace({ '1.json': json({ shard: '1/2', cases: [broken] }), '2.json': json({ shard: '2/2' }) });
  await tracewire(dir, ['file', '2.json']);
  const { cases } = await tracewire(dir, ['file', '1.json', '2.json']);

  expect([cases.pay.status, cases.pay.failures[0].issues[0].action]).toEqual(['broken', 'skipped']);
  expect(await board(dir)).toMatchObject([{ occurrences: 1 }]);
});

test('a case keeps the failures of every report, each with its own run', async () => {
  const dir = workspace({
    'a.json': json({ id: 'a' }),
    'b.json': json({ id: 'b', failures: [failure('a1'), failure('a2')] }),
  });

  expect((await tracewire(dir, ['file', 'a.json', 'b.json'])).cases.pay).toMatchObject({
    run_id: 'a',
    failures: [{ issues: [{ action: 'opened' }] }, { run_id: 'b', issues: [{ action: 'opened' }] }],
  });
});

test('an interrupted re-run does not replace a complete report', async () => {
  const cases = [testCase([], { status: 'skipped' })];
  const dir = workspace({
    '1.json': json({ shard: '1/2' }),
    'again.json': json({ shard: '1/2', cases, interrupted: true, started_at: LATER }),
    '2.json': json({ shard: '2/2', cases: [testCase([], { id: 'refund' })] }),
  });

  expect(await tracewire(dir, ['file', '*.json'])).toMatchObject({ code: 0, cases: { pay: { status: 'failed' } } });
});

test.each([
  ['one shard', [1], {}],
  ['every shard', [1, 2], {}],
  ['a later commit', [1, 2], { commit: 'beef2' }],
])('an earlier merged report does not outlive a green run of %s', async (_, indexes, more) => {
  const shard = (index, failures, run) =>
    json({ shard: `${index}/2`, cases: [testCase(failures, { id: index === 1 ? 'pay' : 'refund' })], ...run });
  const dir = workspace({ 'artifacts/1/report.json': shard(1, [failure()]), 'artifacts/2/report.json': shard(2, []) });
  await tracewire(dir, ['file', 'artifacts']);
  for (const index of indexes)
    fs.writeFileSync(
      path.join(dir, `artifacts/${index}/report.json`),
      shard(index, [], { started_at: LATER, ...more }),
    );

  expect((await tracewire(dir, ['file', 'artifacts'])).report.totals).toMatchObject({ passed: 2, failed: 0 });
  expect(await board(dir)).toMatchObject([{ status: 'closed' }]);
});

test('a merged report is kept beside a late shard that shares only its setup', async () => {
  const setup = testCase([], { id: 'login' });
  const dir = workspace({
    '1.json': json({ shard: '1/2', cases: [setup, testCase([failure()])] }),
    '2.json': json({ shard: '2/2', cases: [setup, testCase([], { id: 'refund' })], started_at: LATER }),
  });
  await tracewire(dir, ['file', '1.json']);
  const { code, report } = await tracewire(dir, ['file', 'artifacts', '2.json']);

  expect([code, report.totals]).toMatchObject([0, { passed: 2, failed: 1 }]);
});

test('each scope has its own issue, and a dry run writes none', async () => {
  const dir = workspace({ 'r.json': `\uFEFF${json({ scope: 'web' })}` });
  const dry = await tracewire(dir, ['file', 'r.json', '--dry-run']);
  expect([dry.stdout.includes('would open'), fs.existsSync(path.join(dir, '.tracewire'))]).toEqual([true, false]);

  await tracewire(dir, ['file', 'r.json']);
  await tracewire(dir, ['file', 'r.json', '--scope', 'admin']);
  expect((await board(dir)).map(({ title }) => title.split(' ')[0])).toEqual(['[web]', '[admin]']);
});

test('one tracker that fails makes the exit code 2, and stops no other', async () => {
  const { github } = await onGitHub({ access: 'read' });
  const dir = workspace({ 'r.json': json() });
  const result = await tracewire(dir, ['file', 'r.json', '--file-issues', 'github,local'], { env: github.env });
  expect([result.code, result.cases.pay.failures[0].issues.map(({ action }) => action)]).toEqual([
    2,
    ['error', 'opened'],
  ]);
});

test('labels and assignees reach the issue, and an unknown assignee does not cost it', async () => {
  const { github } = await onGitHub();
  const dir = workspace({ 'a.json': json(), 'b.json': json({ cases: [testCase([failure('b1')], { id: 'refund' })] }) });
  const file = (name, who) =>
    tracewire(dir, ['file', name, '--file-issues', 'github', '--issue-label', 'e2e', '--issue-assignee', who], {
      env: github.env,
    });
  await file('a.json', '@maintainer,jira:5b10');

  expect((await file('b.json', 'nobody')).report.warnings).toEqual(['github: could not assign nobody']);
  expect(github.issues).toMatchObject([
    { labels: ['tracewire', 'severity:critical', 'e2e'], assignees: [{ login: 'maintainer' }] },
    { assignees: [] },
  ]);
});

test('the checkout tells an old branch and a deleted one', async () => {
  const dir = workspace();
  const env = { PATH: process.env.PATH, HOME: dir };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: dir,
      env,
      encoding: 'utf8',
    }).trim();
  git('init', '--quiet', '--initial-branch', 'main');
  git('remote', 'add', 'origin', dir);
  const [first, second, third] = ['1', '2', '3'].map(
    (message) => git('commit', '--quiet', '--allow-empty', '-m', message) || git('rev-parse', 'HEAD'),
  );
  const statusAfter = async (more) => {
    fs.writeFileSync(path.join(dir, 'r.json'), json(more));
    await tracewire(dir, ['file', 'r.json']);
    return (await board(dir))[0].status;
  };

  expect(await statusAfter({ branch: 'merged', commit: first })).toBe('open');
  expect(await statusAfter({ commit: third, failures: [] })).toBe('closed');
  expect(await statusAfter({ branch: 'old', commit: second })).toBe('closed');
});

test.each([
  ['{"version": 1', 'b.json: cannot be read as a report'],
  ['{"version": 2}', 'needs a newer Tracewire'],
  [json({ cases: [{ id: 'x', failures: [] }] }), 'b.json: is not a report: suites.0.cases.0.title'],
  [json({ commit: 'other' }), 'file them apart'],
])('a report that cannot be used is refused before anything is filed: %#', async (text, message) => {
  const dir = workspace({ 'a.json': json(), 'b.json': text });
  const { code, stderr } = await tracewire(dir, ['file', 'a.json', 'b.json']);
  expect([code, stderr, await board(dir)]).toEqual([3, expect.stringContaining(message), []]);
});
