import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readBoard } from '../../../src/issues/trackers/board/files.ts';
import { startSite } from '../../support/cleanup.ts';
import { tracewire, workspace } from '../../support/cli.ts';
import { report } from '../../support/issues/filing.ts';

const board = (dir) => readBoard(path.join(dir, '.tracewire'));
const json = (more) => JSON.stringify(report(more));

test.concurrent('shards are run apart and filed once, whether or not one comes late', async () => {
  const site = await startSite({ '/': 'Hello' });
  const cases = ['a', 'b'].map((id) => ({
    id,
    quarantine: id === 'a' ? 'SHOP-1' : undefined,
    steps: ['Open /', "Expect 'Goodbye'"],
  }));
  const dir = workspace({ 'app.yaml': JSON.stringify({ base_url: site.url, isolation: 'case', cases }) });
  const flags = ['--timeout', '3', '--retries', '0', '--file-issues', 'none'];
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
  expect(await board(dir)).toMatchObject(Array(2).fill({ marker: { fingerprints: [{ count: 1 }] } }));
});

test.concurrent('each scope has its own issue, and a dry run writes none', async () => {
  const dir = workspace({ 'r.json': `\uFEFF${json({ scope: 'web' })}` });
  const dry = await tracewire(dir, ['file', 'r.json', '--dry-run']);
  expect([dry.stdout.includes('would open'), fs.existsSync(path.join(dir, '.tracewire'))]).toEqual([true, false]);

  await tracewire(dir, ['file', 'r.json']);
  await tracewire(dir, ['file', 'r.json', '--scope', 'admin']);
  expect((await board(dir)).map(({ title }) => title.split(' ')[0])).toEqual(['[web]', '[admin]']);
});

test.concurrent('the checkout tells an old branch and a deleted one', async () => {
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

test.concurrent('a report that cannot be used exits 3 before anything is filed', async () => {
  const dir = workspace({ 'a.json': json(), 'b.json': '{"version": 1' });
  const { code, stderr } = await tracewire(dir, ['file', 'a.json', 'b.json']);
  expect([code, stderr, await board(dir)]).toEqual([
    3,
    expect.stringContaining('b.json: cannot be read as a report'),
    [],
  ]);
});
