// Lints every workflow, then has act run the committed Action on two previews with one bug.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Octokit } from '@octokit/rest';
import { parse, stringify } from 'yaml';
import { startShop } from '../../examples/shop/shop.ts';
import { lintWorkflows } from './lint.ts';
import { type Emulator, installTools, REPOSITORY, ROOT, startEmulator, TOKEN, TOOLS } from './tools.ts';

installTools();
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-act-'));
const action = path.join(scratch, 'action');
const project = path.join(scratch, 'project');
const workflowFile = path.join(project, '.github/workflows/tracewire.yml');
const outputsFile = path.join(scratch, 'outputs.json');

/** A user's repository: what `init` writes, and the shop's suite. */
function createProject(): void {
  const git = (...args: string[]): Buffer => execFileSync('git', args, { cwd: project });
  fs.mkdirSync(project);
  git('clone', '--quiet', ROOT, action);
  execFileSync(process.execPath, [path.join(action, 'dist/cli.js'), 'init'], { cwd: project, env: {} });
  fs.copyFileSync(
    path.join(ROOT, 'examples/shop/checkout.tripwire.yaml'),
    path.join(project, 'tests/checkout.tripwire.yaml'),
  );
  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git(
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@example.com',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '-m',
    'Add tests',
  );
}

/** Swaps the upload, which act would fetch from GitHub, for a step that saves the Action's outputs. */
function recordOutputs(): void {
  const workflow = parse(fs.readFileSync(workflowFile, 'utf8'));
  const [checkout, tracewire] = workflow.jobs.test.steps;
  const env = { OUTPUTS: '${{ toJSON(steps.tracewire.outputs) }}' };
  workflow.jobs.test.steps = [
    checkout,
    { ...tracewire, id: 'tracewire', with: { ...tracewire.with, timeout: 5 } },
    { if: 'always()', env, run: `node --version | grep '^v24' && printenv OUTPUTS > '${outputsFile}'` },
  ];
  fs.writeFileSync(workflowFile, stringify(workflow));
}

/** Deploys a preview with the bug, runs the workflow, and returns what the Action did about the failure. */
async function deploy(github: Emulator, runId: number): Promise<string[]> {
  const preview = await startShop({ port: 0, bug: true, log: () => {} });
  const event = path.join(scratch, 'event.json');
  fs.writeFileSync(event, JSON.stringify({ deployment_status: { state: 'success', environment_url: preview.url } }));
  fs.rmSync(outputsFile, { force: true });
  const flags = [
    ['--eventpath', event],
    ['--platform', 'ubuntu-latest=-self-hosted'],
    ['--local-repository', `OWNER/tracewire@main=${action}`],
    ['--action-cache-path', path.join(scratch, 'act')],
    ['--container-daemon-socket', '-'],
    ['--no-cache-server', '--action-offline-mode'],
    ['--secret', `GITHUB_TOKEN=${TOKEN}`],
    ['--env', `GITHUB_API_URL=${github.url}`],
    ['--env', `GITHUB_REPOSITORY=${REPOSITORY}`],
    ['--env', `GITHUB_RUN_ID=${runId}`],
  ];
  const { PATH, HOME, TRACEWIRE_BROWSER_PATH } = process.env;
  const env = {
    PATH: `${TOOLS}${path.delimiter}${PATH}`,
    HOME,
    TRACEWIRE_BROWSER_PATH,
    ACT_DISABLE_VERSION_CHECK: '1',
  };
  const act = spawn(path.join(TOOLS, 'act'), ['deployment_status', ...flags.flat()], {
    cwd: project,
    env,
    stdio: 'inherit',
  });
  const [exitCode] = await once(act, 'close').finally(preview.close);

  assert.equal(exitCode, 1, 'the job should fail');
  const outputs = JSON.parse(fs.readFileSync(outputsFile, 'utf8'));
  assert.deepEqual([outputs.passed, outputs.failed, outputs.broken, outputs.skipped], ['2', '1', '0', '1']);
  return JSON.parse(outputs.issues).map((issue: { action: string }) => issue.action);
}

async function expectOneIssueThenOneComment(github: Emulator): Promise<void> {
  assert.deepEqual(await deploy(github, 1), ['opened']);
  assert.deepEqual(await deploy(github, 2), ['commented']);

  const octokit = new Octokit({ baseUrl: github.url, auth: TOKEN });
  const { data: issues } = await octokit.request(`GET /repos/${REPOSITORY}/issues?state=all`);
  assert.equal(issues.length, 1);
  assert.match(issues[0].body, /tw:checkout:pay:no-dollars:mismatch/);
  const { data: comments } = await octokit.request(`GET /repos/${REPOSITORY}/issues/${issues[0].number}/comments`);
  assert.equal(comments.length, 1);
  assert.match(comments[0].body, /↻ Reproduced again/);
  console.log(`\nBoth jobs failed, as they should, and left one issue with one comment: ${issues[0].title}`);
}

try {
  createProject();
  lintWorkflows(fs.readFileSync(workflowFile, 'utf8'));
  recordOutputs();
  const github = await startEmulator(scratch);
  await expectOneIssueThenOneComment(github).finally(github.close);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
