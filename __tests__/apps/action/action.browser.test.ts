import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { manifest, runAction as startAction, startGitHub } from '../../support/action.ts';
import { startSite } from '../../support/cleanup.ts';
import { USUAL_BROWSER, workspace } from '../../support/cli.ts';
import { answer } from '../../support/suite.ts';

// Most of a failing run is waiting: for the step's time-out, then between the writes to GitHub.
vi.setConfig({ maxConcurrency: 3 });

const suite = (step, forbidden) => `suite: Prices
cases:
  - id: euros
    title: Prices are in euros
    steps:
      - ${step}
    expect:
      - { id: a1, assert: nothing is amiss, check: { absent_text: [${forbidden}] } }
`;
const PASSING = suite('Open /', 'GBP');
const FAILING = suite('Open /', 'USD');

const site = await startSite({
  '/': '<p>53.90 USD</p>',
  '/logged': answer(200, 'USD', { 'x-request-id': 'request-4711' }),
  '/commands': '<pre>\n::set-output name=passed::9\nUSD ##[add-mask]x ``` &lt;img src=x&gt;</pre>',
});

const runAction = (files, options = {}) =>
  startAction(files, { ...options, inputs: { 'base-url': site.url, ...options.inputs } });

test.concurrent('a green run takes several suites and sets every output that action.yml declares', async () => {
  const files = { 'a.yaml': PASSING, 'more/b.tripwire.yaml': PASSING, 'unlisted.tripwire.yaml': FAILING };
  const run = await runAction(files, { inputs: { suite: 'a.yaml\n  \nmore\n', out: 'results', timeout: '30' } });
  expect(run.code).toBe(0);
  expect([...Object.keys(run.outputs), 'verdict'].sort()).toEqual(Object.keys(manifest.outputs).sort());
  expect(run.outputs).toMatchObject({ passed: '2', failed: '0', issues: '[]', report: 'results/report.json' });
  expect(fs.existsSync(path.join(run.dir, run.outputs.report))).toBe(true);
  expect(run.summary).toContain('## Tracewire: 2 passed');
  expect(run.commands).toEqual([]);
});

test.concurrent('a failure is annotated on its line and filed once, then commented on', async () => {
  const github = await startGitHub();
  const files = { 'tests/prices.tripwire.yaml': FAILING };

  const first = await runAction(files, { github });
  expect(first.code).toBe(1);
  expect(first.commands).toEqual([]);
  expect(first.annotations).toEqual([
    expect.stringMatching(/^failure tests\/prices.tripwire.yaml:8 Prices are in euros \(failed\): .*53.90 USD/s),
  ]);
  const url = 'https://github.example/acme/shop/issues/1';
  expect(JSON.parse(first.outputs.issues)).toEqual([
    { fingerprint: 'tw:prices:euros:a1:mismatch', tracker: 'github', action: 'opened', url },
  ]);
  expect(first.summary).toContain(`<${url}>`);
  expect(first.stdout + first.summary).not.toContain(github.env.GITHUB_TOKEN);

  const second = await runAction(files, { github, env: { GITHUB_RUN_ID: '8' } });
  expect(JSON.parse(second.outputs.issues)).toMatchObject([{ action: 'commented', url }]);
  expect(github.issues).toMatchObject([{ comments: [expect.stringContaining('↻ Reproduced again')] }]);
});

test.concurrent("the server's error is annotated on the suite's line and on its own", async () => {
  const stack = 'RateError: no rate\n    at rateFor (/srv/src/rates.js:2:11)';
  const files = {
    'a.tripwire.yaml': suite('Open /logged', 'USD'),
    'src/rates.js': '\n\n\n',
    'app.log': `${JSON.stringify({ level: 'error', request_id: 'request-4711', stack })}\n`,
  };
  const run = await runAction(files, {
    inputs: { 'file-issues': 'none' },
    env: { LOG_BACKEND: 'file', LOG_FILE: 'app.log' },
  });
  expect(run.annotations).toEqual([
    expect.stringMatching(/^failure a.tripwire.yaml:8 .*RateError: no rate/s),
    expect.stringMatching(/^failure src\/rates.js:2 .*RateError: no rate/),
  ]);
});

test.concurrent('a shard files nothing, and the job with the reports files and fails as the tests did', async () => {
  const github = await startGitHub();
  const shard = await runAction({ 'a.tripwire.yaml': FAILING }, { github, inputs: { shard: '1/1' } });
  expect([shard.code, github.calls]).toEqual([1, []]);

  const last = await runAction({}, { github, inputs: { suite: '', reports: path.join(shard.dir, 'artifacts') } });
  expect([last.code, last.outputs.failed, github.issues.length]).toEqual([1, '1', 1]);
});

test.concurrent('a broken step exits 2, and the inputs choose the tracker, its folder, the retries and a trace', async () => {
  const github = await startGitHub();
  const inputs = { 'file-issues': 'local', state: 'kept', retries: '1', trace: 'true' };
  const run = await runAction({ 'a.tripwire.yaml': suite("Click 'Buy'", 'GBP') }, { github, inputs });
  expect(run.code).toBe(2);
  expect(run.outputs.broken).toBe('1');
  expect(run.annotations).toEqual([expect.stringMatching(/^failure a.tripwire.yaml:6 .*\(broken\)/)]);
  expect(run.cases.euros.attempts).toBe(2);
  expect(fs.existsSync(path.join(run.dir, 'artifacts', run.cases.euros.evidence.trace))).toBe(true);
  expect(fs.existsSync(path.join(run.dir, 'kept/issues/1.md'))).toBe(true);
  expect(github.calls).toEqual(['add-check']);
});

test.concurrent('a pull request is reported at its head commit, not the merge commit', async () => {
  const head = 'b'.repeat(40);
  const run = await runAction(
    { 'a.tripwire.yaml': PASSING },
    {
      inputs: { timeout: '30' },
      event: { pull_request: { head: { sha: head } } },
      env: { GITHUB_HEAD_REF: 'topic', GITHUB_REF_NAME: '5/merge' },
    },
  );
  expect(run.report.run).toMatchObject({ commit: head, branch: 'topic' });
});

test.concurrent("a read-only token and a runner without summaries are warnings, and the tests' exit code stands", async () => {
  const github = await startGitHub({ access: 'read' });
  const run = await runAction({ 'a.tripwire.yaml': FAILING }, { github, env: { GITHUB_STEP_SUMMARY: '' } });
  expect(run.code).toBe(1);
  expect(JSON.parse(run.outputs.issues)).toMatchObject([{ action: 'error' }]);
  expect(run.commands).toContainEqual(expect.stringMatching(/^::warning::.*issues: write/));
  expect(run.commands).toContainEqual(expect.stringMatching(/^::warning::The job summary was not written/));
});

test.concurrent('page text stays text in the log and in the summary', async () => {
  const run = await runAction(
    { 'a.tripwire.yaml': suite('Open /commands', 'USD') },
    { inputs: { 'file-issues': 'none', 'dry-run': 'true' } },
  );
  expect(run.commands).toEqual([expect.stringMatching(/^::error /)]);
  expect(run.commands[0]).not.toContain('##[');
  expect(run.summary).toContain('<img');
  expect(run.summary.replace(/(`+).*?\1/g, '')).not.toContain('<img');
});

test.concurrent('each mistake in a suite is annotated on its line', async () => {
  const run = await runAction({
    'a.tripwire.yaml': PASSING.replace('expect:', 'expcet:'),
    'b.tripwire.yaml': PASSING.replace('title:', 'titel:'),
  });
  expect(run.code).toBe(3);
  expect(run.commands).toContainEqual(expect.stringMatching(/^::error .*file=a.tripwire.yaml,line=7::.*expcet/));
  expect(run.commands).toContainEqual(expect.stringMatching(/^::error .*file=b.tripwire.yaml,line=4::.*titel/));
});

test.concurrent.each([
  [{ inputs: { suite: '' } }, 'The suite input is empty'],
  [{ inputs: { timeout: 'soon' } }, "timeout is 'soon'"],
  [{ inputs: { 'wait-timeout': '-1' } }, "wait-timeout is '-1'"],
  [{ inputs: { headers: 'no colon' } }, 'header 1 is not of the form'],
  [{ env: { TRACEWIRE_BROWSER_PATH: 'no-chrome' } }, "TRACEWIRE_BROWSER_PATH is 'no-chrome'"],
])('%j exits 3 with one error', async (options, message) => {
  const run = await runAction({ 'a.tripwire.yaml': PASSING }, options);
  expect(run.code).toBe(3);
  expect(run.commands).toEqual([expect.stringContaining(`::error::${message}`)]);
});

test.concurrent.runIf(process.platform === 'linux')('headed asks for a window, which needs a screen', async () => {
  const run = await runAction({ 'a.tripwire.yaml': PASSING }, { inputs: { headed: 'true' }, env: USUAL_BROWSER });
  expect([run.code, run.commands]).toEqual([3, [expect.stringContaining('needs a screen')]]);
});

// Chrome's usual folder is searched whatever the PATH holds.
test.concurrent.runIf(process.platform === 'linux' && !fs.existsSync('/opt/google/chrome/chrome'))(
  'with no browser it tries to download one, then says how to get one',
  async () => {
    const [empty, downloads] = [workspace(), await startSite({})];
    const env = {
      PATH: empty,
      ...USUAL_BROWSER,
      PLAYWRIGHT_BROWSERS_PATH: empty,
      PLAYWRIGHT_DOWNLOAD_HOST: downloads.url,
    };
    const run = await runAction({ 'a.tripwire.yaml': PASSING }, { env });
    expect(downloads.requests.at(-1).url).toMatch(/chrom.*\.zip$/);
    expect(run.code).toBe(3);
    expect(run.commands.at(-1)).toMatch(/^::error::.*apt-get install -y chromium/);
  },
);
