import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { totalsOf } from '../../../src/results/report.ts';
import { HEAD, pullRequest, repository, runAction, startGitHub } from '../../support/action.ts';

const OLDER = 'c'.repeat(40);
const OLDEST = 'd'.repeat(40);
const diagnosis = {
  category: 'server_exception',
  server_error: 'RateError: no rate',
  suspected_cause: 'rateFor threw',
  suggested_fix: 'Add the rate',
  confidence: 0.8,
  evidence: [],
  frame: { file: 'src/rates.js', line: 2, in_checkout: true },
};

const passing = (id, fields) => ({
  id,
  title: id,
  line: 1,
  tags: [],
  severity: 'medium',
  depends_on: [],
  status: 'passed',
  flaky: false,
  attempts: 1,
  duration_ms: 5,
  steps: [],
  assertions: [],
  failures: [],
  ...fields,
});

function failing(id, { line = 9, observed = '53.90 USD', ...fields } = {}) {
  const source = { kind: 'assertion', id: 'a1', text: 'no dollars', line };
  const failure = { fingerprint: `tw:shop:${id}:a1:mismatch`, class: 'mismatch', source, expected: 'no USD', observed };
  const failures = [{ ...failure, page_url: null, confirmed: true, diagnosis, issues: [] }];
  return passing(id, { status: 'failed', failures, ...fields });
}

/** Runs the Action on a prepared report, which needs no browser. */
function publish(github, cases, { run, inputs, ...options } = {}) {
  const suites = [{ id: 'shop', name: 'Shop', file: 'shop.yaml', base_url: 'https://preview.example', cases }];
  const report = {
    version: 1,
    model_calls: 0,
    run: {
      id: randomUUID(),
      url: null,
      commit: HEAD,
      branch: 'topic',
      pull_request: 512,
      shard: '1/1',
      started_at: new Date().toISOString(),
      duration_ms: 5,
      ...run,
    },
    totals: totalsOf(suites),
    warnings: [],
    suites,
  };
  const given = { reports: 'in', 'file-issues': 'none', ...inputs };
  return runAction({ 'in/report.json': JSON.stringify(report) }, { github, inputs: given, ...options });
}

async function githubWithPull(options) {
  const github = await startGitHub(options);
  github.pulls.push(pullRequest());
  return github;
}

const headings = (github) => github.pullComments.map(({ body }) => body.match(/^## (.*)/m)?.[1]);

test('the check, the comment and the summary give the cause, the issue, and what is new', async () => {
  const github = await githubWithPull();
  const inputs = { 'file-issues': 'github', 'file-on': 'default-branch' };
  await publish(github, [failing('old')], { inputs, run: { commit: OLDER, branch: 'main', pull_request: undefined } });
  const step = { id: 's', text: 'Click Buy', line: 4, status: 'passed', healed: true };
  const healed = passing('healed', { steps: [{ ...step, heals: [{ old: 'Buy', new: 'Buy now', evidence: ['id'] }] }] });
  const cases = [failing('old'), failing('fresh', { line: 12 }), failing('shaky', { quarantine: 'SHOP-1' }), healed];
  const run = await publish(github, cases, { inputs });

  expect([run.code, run.commands]).toEqual([1, []]);
  expect(github.checkRuns[1]).toMatchObject({ name: 'Tracewire', head_sha: HEAD, conclusion: 'failure' });
  expect(github.checkRuns[1].output.title).toBe('1 passed, 3 failed, 1 healed (1 in quarantine)');
  expect(run.annotations.map((text) => text.split(' ', 2).join(' '))).toEqual([
    'failure shop.yaml:9',
    'failure src/rates.js:2',
    'failure shop.yaml:12',
    'warning shop.yaml:9',
    'notice shop.yaml:4',
  ]);
  expect(github.pullComments).toHaveLength(1);
  for (const text of [github.pullComments[0].body, github.checkRuns[1].output.summary, run.summary]) {
    expect(text).toMatch(
      /fresh\s+\*\*New\*\*.*rateFor threw.*old\s+\*\*Already known.*issues\/1>.*Quarantined.*Buy now/s,
    );
  }
});

test.each([
  ["the workflow's token", undefined],
  ['a personal token', { login: 'maintainer', type: 'User' }],
])("with %s, each scope's comment is found on any page, and a copy is not it", async (_, user) => {
  const github = await githubWithPull({ user });
  await publish(github, [failing('pay')]);
  const { body } = github.pullComments.pop();
  github.addComment(512, body, { login: 'stranger', type: 'User' });
  github.addComment(512, body, { login: 'other[bot]', type: 'Bot' });
  for (let count = 0; count < 100; count++) github.addComment(512, `Quoting:\n${body.split('\n')[0]}`);
  github.addComment(512, body);

  await publish(github, [passing('pay')]);
  await publish(github, [failing('pay')], { inputs: { scope: 'admin' } });
  expect(headings(github).filter(Boolean)).toEqual([
    'Tracewire: 1 failed',
    'Tracewire: 1 failed',
    'Tracewire: 1 passed',
    'Tracewire (admin): 1 failed',
  ]);
  expect(github.checkRuns.at(-1).name).toBe('Tracewire (admin)');
});

test("an older commit's late run gets its check, and leaves the comment", async () => {
  const github = await githubWithPull();
  github.comparisons[`${OLDEST}...${OLDER}`] = 'ahead';
  for (const [newer, older] of [
    [OLDER, OLDEST],
    [HEAD, OLDER],
  ]) {
    await publish(github, [passing('pay')], { run: { commit: newer } });
    await publish(github, [failing('pay')], { run: { commit: older } });
    expect(github.pullComments).toMatchObject([{ body: expect.stringContaining(newer) }]);
    expect(github.checkRuns.at(-1).head_sha).toBe(older);
  }
});

test('of twins from racing jobs the first stays, with the newer text', async () => {
  const github = await githubWithPull();
  await publish(github, [failing('pay')]);
  const { body } = github.pullComments.pop();
  const rivals = [];
  github.before = (call) => {
    if (call === 'add-comment') rivals.push(github.addComment(512, body));
  };
  const run = await publish(github, [passing('pay')]);
  expect([github.pullComments, headings(github), run.commands]).toEqual([rivals, ['Tracewire: 1 passed'], []]);
  expect(github.calls.filter((call) => call === 'delete-comment')).toHaveLength(1);
});

test('a huge run fits, and lost answers repeat no annotation, check or comment', async () => {
  const github = await githubWithPull();
  for (const call of ['add-check', 'edit-check', 'add-comment']) github.fail(call, { status: 502, served: true });
  const cases = Array.from({ length: 120 }, (_, n) =>
    failing(`case-${n}`, { line: n + 1, observed: '€'.repeat(30_000) }),
  );
  const run = await publish(github, cases);
  expect([run.commands, github.checkRuns.length, run.annotations.length]).toEqual([[], 1, 121]);
  expect(github.pullComments).toMatchObject([{ body: expect.stringContaining('case-119') }]);
});

test('annotations that the check run did not take go to the job, and trouble is only a warning', async () => {
  const github = await githubWithPull();
  github.fail('edit-check', { status: 500 });
  github.fail('add-comment', { status: 500 });
  const cases = Array.from({ length: 51 }, (_, n) => failing(`case-${n}`, { line: n + 1 }));
  const run = await publish(github, cases);
  expect([run.code, run.annotations.length]).toEqual([1, 50]);
  expect(run.commands).toEqual([
    expect.stringMatching(/^::warning::The check run has only 50 of 52/),
    expect.stringMatching(/^::warning::The comment .* 500/),
    expect.stringMatching(/^::error .*line=50::/),
    expect.stringMatching(/^::error .*line=51::/),
  ]);
});

test('a read-only token gives workflow annotations, in which page text is no command', async () => {
  const github = await githubWithPull({ access: 'read' });
  const text = 'x\n::set-output name=passed::9\n##[add-mask]x';
  const run = await publish(github, [failing('pay', { title: text, observed: text })]);
  expect(run.code).toBe(1);
  expect(run.commands).toEqual([
    expect.stringMatching(/^::warning::.*checks: write/),
    expect.stringMatching(/^::warning::.*pull-requests: write/),
    expect.stringMatching(/^::error .*file=shop.yaml,line=9::/),
    expect.stringMatching(/^::error .*file=src\/rates.js,line=2::RateError/),
  ]);
  expect(run.stdout).not.toMatch(/##\[|::set-output/);
});

test('a dry run only reads', async () => {
  const github = await githubWithPull();
  const run = await publish(github, [failing('pay')], { inputs: { 'file-issues': 'github', 'dry-run': 'true' } });
  expect([run.code, github.calls]).toEqual([1, ['list']]);
});

test("a report that names no pull request takes the event's, and a missing shard fails the check", async () => {
  const github = await githubWithPull();
  const event = { pull_request: pullRequest(), repository };
  await publish(github, [passing('pay')], { run: { pull_request: undefined, shard: '1/2' }, event });
  expect(headings(github)).toEqual(['Tracewire: 1 passed, 1 shard missing']);
  expect(github.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
});
