// Lints every workflow, then has act run the README's on two previews with one bug.
// It takes the committed Action, or the bundle in the folder given as the first argument.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse, stringify } from 'yaml';
import { startShop } from '../../examples/shop/shop.ts';
import { expectResults, openPullRequest } from './expectations.ts';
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
  const [bundle] = process.argv.slice(2);
  if (bundle) {
    fs.rmSync(path.join(action, 'dist'), { recursive: true });
    fs.cpSync(bundle, path.join(action, 'dist'), { recursive: true });
    fs.copyFileSync(path.join(ROOT, 'action.yml'), path.join(action, 'action.yml'));
  }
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

/** Its upload, which act would fetch from GitHub, is swapped for a step that saves the Action's outputs. */
function useReadmeWorkflow(): void {
  const readme = fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8');
  const workflow = parse(/^name: Tracewire\n.*?(?=^```)/ms.exec(readme)?.[0] ?? '');
  const [checkout, tracewire] = workflow.jobs.test.steps;
  const env = { OUTPUTS: '${{ toJSON(steps.tracewire.outputs) }}' };
  workflow.jobs.test.steps = [
    checkout,
    { ...tracewire, id: 'tracewire' },
    { if: 'always()', env, run: `node --version | grep '^v24' && printenv OUTPUTS > '${outputsFile}'` },
  ];
  fs.writeFileSync(workflowFile, stringify(workflow));
}

/** Deploys a preview with the bug, runs the workflow, and returns what the Action did about the failure. */
async function deploy(github: Emulator, sha: string, runId: number): Promise<string[]> {
  const preview = await startShop({ port: 0, bug: true, log: () => {} });
  const event = path.join(scratch, 'event.json');
  const payload = {
    deployment: { sha, ref: sha, environment: 'Preview' },
    deployment_status: { state: 'success', environment: 'Preview', environment_url: preview.url },
    repository: { full_name: REPOSITORY, default_branch: 'main' },
  };
  fs.writeFileSync(event, JSON.stringify(payload));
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
  assert.equal(outputs.url, preview.url);
  return JSON.parse(outputs.issues).map((issue: { action: string }) => issue.action);
}

async function deployTwice(github: Emulator): Promise<void> {
  const pull = await openPullRequest(github);
  assert.deepEqual(await deploy(github, pull.sha, 1), ['opened']);
  assert.deepEqual(await deploy(github, pull.sha, 2), ['commented']);
  await expectResults(github, pull);
  console.log(
    '\nBoth jobs failed, as they should, and left one issue, one comment on the pull request and a check run each',
  );
}

try {
  createProject();
  lintWorkflows(fs.readFileSync(workflowFile, 'utf8'));
  useReadmeWorkflow();
  const github = await startEmulator(scratch);
  await deployTwice(github).finally(github.close);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
