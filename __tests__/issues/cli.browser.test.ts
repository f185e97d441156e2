import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { failure, onBoard, onGitHub, report, testCase } from '../support/issues/filing.ts';
import { serve } from '../support/site.ts';

const SUITE = `
suite: Checkout
cases:
  - id: pay
    title: A German customer pays in euros
    steps: [Open /]
    expect:
      - { id: a1, assert: no dollars are shown, check: { absent_text: [USD] } }
`;

/** Each run gets a server of its own, as each preview has a new address. */
async function run(dir, args = [], env = {}) {
  const site = await serve({ '/': '<p>Total: 49.00 USD</p>' });
  onTestFinished(site.close);
  const flags = ['--base-url', site.url, '--timeout', '2', '--retries', '0', ...args];
  return tracewire(dir, ['run', 'checkout.tripwire.yaml', ...flags], { env });
}

const newWorkspace = () => workspace({ 'checkout.tripwire.yaml': SUITE });

test('two runs on two previews make one issue on GitHub and one comment', async () => {
  const { github } = await onGitHub();
  const first = await run(newWorkspace(), ['--file-issues', 'github'], github.env);
  const second = await run(newWorkspace(), ['--file-issues', 'github'], { ...github.env, GIT_SHA: 'beef2' });

  const url = 'https://github.example/acme/shop/issues/1';
  expect([first.code, second.code]).toEqual([1, 1]);
  expect(first.cases.pay.failures[0].issues).toEqual([{ tracker: 'github', action: 'opened', url }]);
  expect(second.cases.pay.failures[0].issues).toEqual([{ tracker: 'github', action: 'commented', url }]);
  expect(github.issues).toMatchObject([
    { labels: ['tracewire', 'severity:medium'], comments: [expect.stringMatching(/^↻ Reproduced again.*beef2/s)] },
  ]);
});

test('a tracker that refuses is a warning, and does not change the exit code', async () => {
  const { github } = await onGitHub({ access: 'read' });
  const { code, stdout, stderr } = await run(newWorkspace(), ['--file-issues', 'github'], github.env);

  expect(code).toBe(1);
  expect(stdout + stderr).toContain("'issues: write'");
});

test('two processes at once share one issue on the board', async () => {
  const board = onBoard();
  const runs = await Promise.all([1, 2].map(() => run(newWorkspace(), ['--state', board.state])));
  const listing = await tracewire(workspace(), ['issues', '--json', '--state', board.state]);

  expect(runs.map(({ cases }) => cases.pay.failures[0].issues[0].action).sort()).toEqual(['commented', 'opened']);
  expect(JSON.parse(listing.stdout)).toMatchObject([
    { id: 1, fingerprint: 'tw:checkout:pay:a1:mismatch', status: 'open', occurrences: 2 },
  ]);
});

test('issues lists an empty board, and creates nothing', async () => {
  const dir = workspace();

  expect(await tracewire(dir, ['issues', '--json'])).toMatchObject({ code: 0, stdout: '[]\n' });
  expect((await tracewire(dir, ['issues'])).stdout).toContain(`No issues in ${path.join('.tracewire', 'issues')}`);
  expect(fs.readdirSync(dir)).toEqual([]);
});

test('issues prints titles as text, and names a damaged file', async () => {
  const board = onBoard();
  await board.file(report({ cases: [testCase([failure('a1'), failure('a2')], { title: 'Pay ##[error]now' })] }));
  fs.writeFileSync(board.pathOf(2), 'damaged');
  const text = await tracewire(workspace(), ['issues', '--state', board.state]);
  const json = await tracewire(workspace(), ['issues', '--json', '--state', board.state]);

  expect(text.stdout).toMatch(/^#1 {2}open {2}Checkout › Pay .*\n.*a1:mismatch {2}seen once.*\n.*a2:mismatch/);
  expect(text.stdout + json.stdout).not.toContain('##[');
  expect(JSON.parse(json.stdout)[1]).toMatchObject({ id: 1, title: expect.stringContaining('##[error]') });
  expect(text).toMatchObject({ code: 2, stderr: expect.stringContaining(board.pathOf(2)) });
});
