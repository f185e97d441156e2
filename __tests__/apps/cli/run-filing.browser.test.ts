import { expect, test, vi } from 'vitest';
import { startSite } from '../../support/cleanup.ts';
import { tracewire, workspace } from '../../support/cli.ts';
import { onBoard, onGitHub } from '../../support/issues/filing.ts';
import { runSuite } from '../../support/suite.ts';

vi.setConfig({ maxConcurrency: 2 });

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
  const site = await startSite({ '/': '<p>Total: 49.00 USD</p>' });
  const flags = ['--base-url', site.url, '--timeout', '3', '--retries', '0', ...args];
  return tracewire(dir, ['run', 'checkout.tripwire.yaml', ...flags], { env });
}

const newWorkspace = () => workspace({ 'checkout.tripwire.yaml': SUITE });

test.concurrent('two runs on two previews make one issue on GitHub and one comment', async () => {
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

test.concurrent('a tracker that refuses is a warning, and does not change the exit code', async () => {
  const { github } = await onGitHub({ access: 'read' });
  const { code, stdout, stderr } = await run(newWorkspace(), ['--file-issues', 'github'], github.env);

  expect(code).toBe(1);
  expect(stdout + stderr).toContain("'issues: write'");
});

test.concurrent('two processes at once share one issue on the board', async () => {
  const board = onBoard();
  const runs = await Promise.all([1, 2].map(() => run(newWorkspace(), ['--state', board.state])));
  const listing = await tracewire(workspace(), ['issues', '--json', '--state', board.state]);

  expect(runs.map(({ cases }) => cases.pay.failures[0].issues[0].action).sort()).toEqual(['commented', 'opened']);
  expect(JSON.parse(listing.stdout)).toMatchObject([
    { id: 1, fingerprint: 'tw:checkout:pay:a1:mismatch', status: 'open', occurrences: 2 },
  ]);
});

test.concurrent('a history that cannot be written does not fail the run', async () => {
  const suite = { cases: [{ id: 'home', steps: ['Open /'] }] };
  const run = await runSuite({ '/': 'Home' }, suite, { files: { '.tracewire/runs': 'a file' } });
  expect([run.code, run.report.warnings]).toEqual([0, [expect.stringContaining('could not update the history')]]);
});
