import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { afterFile } from './cleanup.ts';
import { tracewire, workspace } from './cli.ts';
import { fakeGitHubWithPulls } from './fakes/github-pulls.ts';

export const manifest = parse(fs.readFileSync('action.yml', 'utf8'));

export const HEAD = 'b'.repeat(40);
export const repository = { full_name: 'acme/shop', default_branch: 'main' };

export function pullRequest({ ref = 'topic', owner = 'acme', ...fields } = {}) {
  const head = { sha: HEAD, ref, label: `${owner}:${ref}`, repo: { full_name: `${owner}/shop` } };
  return { number: 512, state: 'open', head, base: { ref: 'main' }, ...fields };
}

export async function startGitHub(options) {
  const github = await fakeGitHubWithPulls(options);
  afterFile(github.close);
  return github;
}

export async function githubWithPull(options) {
  const github = await startGitHub(options);
  github.pulls.push(pullRequest());
  return github;
}

/** As the runner does it: action.yml's defaults, inputs as variables, and files for the outputs and the summary. */
export async function runAction(files, { inputs = {}, env = {}, event = {}, eventName = 'push', github } = {}) {
  github ??= await startGitHub();
  const { GITHUB_API_URL, GITHUB_TOKEN, GITHUB_REPO } = github.env;
  const runner = workspace({ output: '', summary: '', event: JSON.stringify(event) });
  const given = {
    suite: '.',
    'github-token': GITHUB_TOKEN,
    timeout: '3',
    retries: '0',
    ...inputs,
  };
  const variables = Object.entries(manifest.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    given[name] ?? input.default ?? '',
  ]);
  const result = await tracewire(workspace(files), [], {
    entry: path.basename(manifest.runs.main, '.js'),
    env: {
      ...Object.fromEntries(variables),
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL,
      GITHUB_REPOSITORY: GITHUB_REPO,
      GITHUB_RUN_ID: '7',
      GITHUB_SHA: 'a'.repeat(40),
      GITHUB_REF_NAME: 'main',
      GITHUB_EVENT_NAME: eventName,
      GITHUB_EVENT_PATH: path.join(runner, 'event'),
      GITHUB_OUTPUT: path.join(runner, 'output'),
      GITHUB_STEP_SUMMARY: path.join(runner, 'summary'),
      ...env,
    },
  });
  const read = (name) => fs.readFileSync(path.join(runner, name), 'utf8');
  const outputs = [...read('output').matchAll(/^(\w+)<<(\S+)\n(.*?)\n\2$/gms)].map(([, name, , value]) => [
    name,
    value,
  ]);
  const commands = `${result.stdout}\n${result.stderr}`
    .split('\n')
    .filter((line) => /^\s*::|##\[/.test(line) && !line.startsWith('::tripwire-output::'));
  const annotations = (github.checkRuns.at(-1)?.annotations ?? []).map(
    (one) => `${one.annotation_level} ${one.path}:${one.start_line} ${one.title}: ${one.message}`,
  );
  return { ...result, github, annotations, outputs: Object.fromEntries(outputs), summary: read('summary'), commands };
}
