import * as core from '@actions/core';
import { context } from '@actions/github';
import { UsageError } from '../errors.ts';
import { type Environment, resolveSettings, type Settings } from '../settings.ts';

export interface Inputs {
  patterns: string[];
  settings: Settings;
}

export function readInputs(env: Environment): Inputs {
  const patterns = core.getMultilineInput('suite').filter(Boolean);
  if (patterns.length === 0) {
    throw new UsageError('The suite input is empty; expected a file, folder or glob, such as tests/');
  }
  const options = {
    baseUrl: input('base-url'),
    fileIssues: input('file-issues') ?? 'github',
    out: input('out'),
    state: input('state'),
    timeout: input('timeout'),
    retries: input('retries'),
    model: input('model'),
    modelCalls: input('model-calls'),
    modelTimeout: input('model-timeout'),
    heal: !isOn('no-heal'),
    traceparent: !isOn('no-traceparent'),
    update: isOn('update'),
    workers: input('workers'),
    tag: core.getMultilineInput('tag'),
    excludeTag: core.getMultilineInput('exclude-tag'),
    case: core.getMultilineInput('case'),
  };
  const settings = resolveSettings(options, {
    ...env,
    GITHUB_TOKEN: input('github-token') ?? env.GITHUB_TOKEN,
    ANTHROPIC_API_KEY: input('anthropic-api-key') ?? env.ANTHROPIC_API_KEY,
    // On a pull request GITHUB_SHA is a merge commit, which is on no branch.
    GIT_SHA: env.GIT_SHA || context.payload.pull_request?.head?.sha,
  });
  return { patterns, settings };
}

/** The runner passes an input that was left out as an empty string. */
function input(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

function isOn(name: string): boolean {
  const value = input(name) ?? 'false';
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  throw new UsageError(`${name} is '${value}'; expected true or false`);
}
