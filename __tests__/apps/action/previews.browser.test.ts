import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { context } from '@actions/github';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fromGitHub, matchesEnvironment } from '../../../src/apps/action/deployment.ts';
import { readTrigger } from '../../../src/apps/action/event.ts';
import { connector } from '../../../src/apps/action/github.ts';
import { findRevision } from '../../../src/apps/action/revision.ts';
import { resolveSettings } from '../../../src/pipeline-settings.ts';
import { HEAD, pullRequest, repository, runAction, startGitHub } from '../../support/action.ts';
import { serve } from '../../support/site.ts';
import { answer } from '../../support/suite.ts';

const SUITE = `cases:\n  - { id: home, steps: [Open /, "Expect 'Welcome'"] }\n`;
const files = (baseUrl) => ({ 'a.tripwire.yaml': baseUrl ? `base_url: ${baseUrl}\n${SUITE}` : SUITE });
const LOG = 'https://app.netlify.com/projects/shop/deploys/64f0';

async function startSite(routes = { '/': 'Welcome' }) {
  const site = await serve(routes);
  onTestFinished(site.close);
  return site;
}

async function githubWithPull(options) {
  const github = await startGitHub(options);
  github.pulls.push(pullRequest());
  return github;
}

const deploymentStatus = (url, state = 'success', status = {}) => ({
  eventName: 'deployment_status',
  event: {
    action: 'created',
    deployment: { id: 1, sha: HEAD, ref: HEAD, environment: 'Preview – shop', production_environment: false },
    deployment_status: { state, environment: 'Preview – shop', environment_url: url, target_url: LOG, ...status },
    repository,
  },
});
const vercel = (url, state = 'success') => ({
  eventName: 'repository_dispatch',
  event: {
    action: `vercel.deployment.${state}`,
    branch: 'main',
    client_payload: {
      id: 'dpl_1',
      url,
      environment: 'preview',
      project: { id: 'prj_1', name: 'shop' },
      git: { ref: 'topic', sha: HEAD, shortSha: HEAD.slice(0, 7) },
      state: { type: state },
    },
    repository,
  },
});
const netlify = (url, state = 'success', context = 'netlify/shop/deploy-preview') => ({
  eventName: 'status',
  event: { sha: HEAD, state, context, target_url: url, branches: [{ name: 'topic' }], repository },
});
const onPull = { eventName: 'pull_request', event: { number: 512, pull_request: pullRequest(), repository } };
const deployed = (environment, state, environment_url = '', target_url = LOG) => ({
  sha: HEAD,
  ref: HEAD,
  environment,
  statuses: [{ state: 'queued' }, { state, environment_url, target_url }],
});

describe('a deployment event', () => {
  test.each([deploymentStatus, vercel, netlify].map((shape) => [shape('').eventName, shape]))(
    '%s gives the address, the commit, the branch and the pull request',
    async (name, shape) => {
      const [site, own, github] = [await startSite(), await startSite(), await githubWithPull()];
      const run = await runAction(files(own.url), { ...shape(site.url), github, inputs: { environment: 'SHOP' } });
      expect([run.code, run.outputs.url, own.requests, run.commands]).toEqual([0, site.url, [], []]);
      expect(run.report.run).toMatchObject({ commit: HEAD, branch: 'topic' });
      expect(run.stdout).toMatch(new RegExp(`Testing ${site.url}, from .*${name}`));
      expect(github.checkRuns).toMatchObject([{ head_sha: HEAD, conclusion: 'success' }]);
      expect(github.pullComments).toMatchObject([
        { number: 512, body: expect.stringContaining(`<${site.url}/>, from`) },
      ]);
    },
  );

  const url = 'http://127.0.0.1:1';
  test.each([
    ['one under way', deploymentStatus(url, 'in_progress'), {}],
    ['a failed one, even with base-url', deploymentStatus(url, 'failure'), { 'base-url': url }],
    ['another project', vercel(url), { environment: 'admin' }],
    ["Vercel's error", vercel(url, 'error'), {}],
    ['a cancelled Netlify build', netlify(LOG), {}],
    ["another service's status", netlify(url, 'success', 'ci/build'), {}],
    ['the job with the reports too', vercel(url, 'pending'), { reports: 'none-there' }],
  ])('ends quietly for %s', async (_, event, inputs) => {
    const run = await runAction(files(), { ...event, inputs });
    expect([run.code, run.commands, run.github.calls, run.report]).toEqual([0, [], [], undefined]);
    expect(run.stdout).toContain('Nothing to test');
  });

  test("with no address, neither its log nor the suite's own is tested", async () => {
    const site = await startSite();
    const run = await runAction(files(site.url), deploymentStatus('', 'success', { target_url: site.url }));
    expect([run.code, site.requests]).toEqual([3, []]);
    expect(run.commands).toEqual([expect.stringContaining('gives no address')]);
  });

  test('base-url wins, its secret becomes a header, and a shard carries the pull request to the job with the reports', async () => {
    const [site, github] = [await startSite(), await githubWithPull()];
    const inputs = { 'base-url': `${site.url}/?x-vercel-protection-bypass=secret-5`, shard: '1/1' };
    const shard = await runAction(files(), { ...deploymentStatus(url), github, inputs });
    expect([shard.code, github.checkRuns, github.pullComments]).toEqual([0, [], []]);
    await runAction({}, { github, inputs: { reports: path.join(shard.dir, 'artifacts') } });
    expect(github.checkRuns).toMatchObject([{ head_sha: HEAD }]);
    expect(github.pullComments).toMatchObject([{ body: expect.stringContaining('from the base-url input') }]);
    expect(JSON.stringify([shard.report, shard.summary, github.pullComments])).not.toContain('secret-5');
    expect(site.requests.at(-1).headers['x-vercel-protection-bypass']).toBe('secret-5');
  });

  test.each([
    ['preview - SHOP', true],
    ['Preview', true],
    ['sh*', true],
    ['sho', false],
    ['Production', false],
  ])("the filter '%s' on 'Preview – shop' is %s", (filter, matches) => {
    expect(matchesEnvironment({ name: 'Preview – shop' }, filter)).toBe(matches);
  });
});

describe('the branch of a deployment', () => {
  const onMain = { comparisons: { [`${HEAD}...main`]: 'identical' }, heads: { [HEAD]: ['main'] } };
  const older = pullRequest({ head: { ...pullRequest().head, sha: 'c'.repeat(40) }, commits: [HEAD] });
  const stacked = { ...older, number: 513, head: { ...older.head, ref: 'on-top' } };
  test.each([
    ['production', 'Production', HEAD, { ...onMain, pulls: [pullRequest()] }, 'main'],
    ['staging', 'staging', HEAD, onMain, 'main'],
    [
      'production from another branch',
      'Production',
      HEAD,
      { comparisons: { [`${HEAD}...main`]: 'diverged' }, heads: { [HEAD]: ['live'] } },
      'live',
    ],
    ["a preview of main's commit", 'Preview', HEAD, onMain, null],
    ['a preview that only claims main', 'Preview', 'main', {}, null],
    ['a preview with no pull request', 'Preview', HEAD, { heads: { [HEAD]: ['main', 'idea'] } }, 'idea'],
    ["a fork's main", 'Preview', 'main', { pulls: [pullRequest({ ref: 'main', owner: 'fork' })] }, 'fork:main', 512],
    ['an older commit', 'Preview', HEAD, { pulls: [older] }, 'topic', 512],
    ['stacked pull requests', 'Preview', HEAD, { pulls: [stacked, pullRequest()] }, 'topic', 512],
    ['a merged pull request', 'Preview', HEAD, { pulls: [pullRequest({ state: 'closed' })] }, 'topic'],
  ])('for %s', async (_, environment, ref, { pulls = [], heads, comparisons }, branch, pull_request = undefined) => {
    const github = await startGitHub();
    github.pulls.push(...pulls);
    Object.assign(github.heads, heads);
    Object.assign(github.comparisons, comparisons);
    const env = { ...github.env, GITHUB_REPOSITORY: 'acme/shop', GITHUB_REF_NAME: 'main', GIT_DEFAULT_BRANCH: 'main' };
    const deployment = fromGitHub({ sha: HEAD, ref, environment }, { state: 'success' });
    const connect = connector(env, new AbortController().signal);
    expect(await findRevision({ deployment }, resolveSettings({}, env), connect)).toEqual({
      commit: HEAD,
      branch,
      pull_request,
    });
  });
});

describe("an event that runs on the default branch's head", () => {
  const run = (head_branch, owner = 'acme') => ({
    head_sha: HEAD,
    head_branch,
    head_repository: { full_name: `${owner}/shop` },
  });
  const ofPull = { commit: HEAD, branch: 'topic', pull_request: 512 };
  const noGit = { action: 'vercel.deployment.success', client_payload: { environment: 'preview' } };
  test.each([
    ['workflow_run', { workflow_run: run('topic') }, ofPull],
    ['workflow_run', { workflow_run: run('main') }, { commit: HEAD, branch: 'main' }],
    ['workflow_run', { workflow_run: run('main', 'fork') }, { commit: HEAD, branch: null }],
    ['check_run', { check_run: { check_suite: { head_sha: HEAD, head_branch: null } } }, ofPull],
    ['repository_dispatch', noGit, { commit: null, branch: null }],
  ])('%s is not taken to be of that commit (%#)', async (eventName, payload, revision) => {
    const github = await githubWithPull();
    Object.assign(context, { eventName, payload: { ...payload, repository } });
    const runner = { GITHUB_SHA: 'a'.repeat(40), GITHUB_REF_NAME: 'main', GIT_DEFAULT_BRANCH: 'main' };
    const env = { ...github.env, ...runner, GITHUB_REPOSITORY: 'acme/shop' };
    const connect = connector(env, new AbortController().signal);
    expect(await findRevision(readTrigger(), resolveSettings({}, env), connect)).toEqual(revision);
  });
});

describe('on pull_request', () => {
  test("it waits for the head commit's deployment, and not for its own job's", async () => {
    const [site, github] = [await startSite(), await githubWithPull()];
    github.deployments.push(
      { ...deployed('Preview', 'success', 'http://127.0.0.1:1'), sha: 'c'.repeat(40) },
      deployed('Preview', 'failure'),
      deployed('Preview', 'in_progress'),
      deployed('tests', 'in_progress', '', 'https://github.com/acme/shop/actions/runs/7/job/1'),
    );
    github.before = (call) => {
      if (call === 'commit-status')
        github.deployments[2].statuses.push({ state: 'success', environment_url: site.url });
    };
    const run = await runAction(files(), { ...onPull, github });
    expect([run.code, run.outputs.url, github.pullComments.length]).toEqual([0, site.url, 1]);
  });

  test("the filter picks Netlify's preview over the suite's own address", async () => {
    const [site, github] = [await startSite(), await githubWithPull()];
    github.deployments.push(deployed('docs', 'failure'));
    github.commitStatuses.push(netlify(LOG, 'pending').event, netlify(site.url).event);
    const run = await runAction(files('http://127.0.0.1:1'), { ...onPull, github, inputs: { environment: 'shop' } });
    expect([run.code, run.outputs.url]).toEqual([0, site.url]);
  });

  test('a suite with its own address and no filter waits for nothing', async () => {
    const site = await startSite();
    const run = await runAction(files(site.url), { ...onPull, github: await githubWithPull() });
    expect([run.code, run.report.run.url_source]).toEqual([0, "the suite's base_url"]);
    expect(run.github.calls).not.toContain('deployments');
  });

  const live = (name) => deployed(name, 'success', `http://127.0.0.1:1/${name}`);
  test.each([
    ['times out', [deployed('Preview', 'pending')], '1', 2, /within wait-timeout.*'Preview' \(pending\)/],
    ['fails', [deployed('Preview', 'error')], '600', 2, /'Preview' \(error\) did not succeed.*app.netlify.com/],
    ['finds several', [live('a'), live('b')], '600', 3, /several deployments: 'a', 'b'/],
    ['may not look', [], '600', 2, /deployments: read.*statuses: read/, ['deployments:read', 'statuses:read']],
  ])('a wait that %s tests and files nothing', async (_, deployments, seconds, code, message, denied = []) => {
    const [own, github] = [await startSite(), await githubWithPull({ denied })];
    github.deployments.push(...deployments);
    const inputs = { environment: '*', 'wait-timeout': seconds };
    const run = await runAction(files(own.url), { ...onPull, github, inputs });
    expect([run.code, own.requests, github.issues, run.report]).toEqual([code, [], [], undefined]);
    expect(run.commands.at(-1)).toMatch(message);
  });
});

describe('waiting for an answer', () => {
  test('it outlasts gateway errors, with the headers, which are masked and go to no other origin', async () => {
    const other = await startSite();
    const answers = [answer(502), answer(302, '', { location: other.url })];
    const site = await startSite({ '/': (...exchange) => (answers.shift() ?? answer(200, 'Welcome'))(...exchange) });
    const inputs = {
      headers: 'X-One: secret-1\n\nX-Two: secret-2',
      header: 'X-Old: secret-3',
      'vercel-bypass-secret': 'secret-4',
    };
    const run = await runAction(files(), { ...deploymentStatus(site.url), inputs });
    expect([run.code, other.requests]).toEqual([0, []]);
    for (const { headers } of site.requests.slice(0, 3))
      expect(headers).toMatchObject({
        'x-one': 'secret-1',
        'x-two': 'secret-2',
        'x-old': 'secret-3',
        'x-vercel-protection-bypass': 'secret-4',
      });
    expect(run.commands).toEqual([1, 2, 3, 4].map((number) => `::add-mask::secret-${number}`));
  });

  test('a preview that never answers fails the step', async () => {
    const site = await startSite({ '/': answer(503) });
    const run = await runAction(files(), { ...deploymentStatus(site.url), inputs: { 'wait-timeout': '1' } });
    expect([run.code, run.report, run.github.calls]).toEqual([2, undefined, []]);
    expect(run.commands).toEqual([expect.stringContaining('did not answer within wait-timeout (status 503)')]);
  });

  test("it goes through the runner's proxy", async () => {
    const proxy = http.createServer().on('connect', (_, socket) => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.once('data', () => socket.end('HTTP/1.1 504 Late\r\ncontent-length: 0\r\n\r\n'));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    const env = { HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}` };
    const event = deploymentStatus('http://preview.invalid');
    const run = await runAction(files(), { ...event, env, inputs: { 'wait-timeout': '0' } });
    expect(run.commands).toEqual([expect.stringContaining('(status 504)')]);
  });

  test.each([
    [401, 'login_wall', (url) => deploymentStatus(url)],
    [503, 'unreachable', (url) => ({ inputs: { 'base-url': url, 'wait-timeout': '1' } })],
  ])('a %i is left to the run, as %s', async (status, reason, optionsFor) => {
    const site = await startSite({ '/': answer(status) });
    const run = await runAction(files(), optionsFor(site.url));
    expect([run.code, run.cases.home.failures[0].not_filed, run.github.issues]).toEqual([2, reason, []]);
  });
});
