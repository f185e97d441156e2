import * as core from '@actions/core';
import { context } from '@actions/github';
import { listOf, resolveSettings, type Settings } from '../../pipeline-settings.ts';
import type { Environment } from '../../shared/environment.ts';
import { UsageError } from '../../shared/errors.ts';
import { VERCEL_BYPASS } from '../../shared/header-options.ts';

export interface Inputs {
  /** The paths of suites to run or, with `isFiling`, of reports to file. */
  patterns: string[];
  isFiling: boolean;
  isShard: boolean;
  /** Set when the job is to reproduce an issue that is given this label. */
  label: string | undefined;
  allowedOrigins: string[];
  /** A filter on the deployment's name. */
  environment: string | undefined;
  waitMs: number;
  settings: Settings;
}

export function readInputs(env: Environment): Inputs {
  const isFiling = input('reports') !== undefined;
  const patterns = core.getMultilineInput(isFiling ? 'reports' : 'suite').filter(Boolean);
  const shard = isFiling ? undefined : input('shard');
  const label =
    context.eventName === 'issues' && patterns.length === 0 ? (input('reproduce-label') ?? 'reproduce') : undefined;
  if (patterns.length === 0 && !label) {
    throw new UsageError('The suite input is empty; expected a file, folder or glob, such as tests/');
  }
  const options = {
    baseUrl: input('base-url'),
    // One last job files what all the shards found.
    fileIssues: shard || label ? 'none' : (input('file-issues') ?? 'github'),
    fileOn: input('file-on'),
    scope: input('scope'),
    issueLabel: core.getMultilineInput('issue-label'),
    issueAssignee: core.getMultilineInput('issue-assignee'),
    dryRun: isOn('dry-run'),
    shard,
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
    header: headerLines(),
    trace: isOn('trace'),
    headed: isOn('headed'),
  };
  const settings = resolveSettings(options, {
    ...env,
    GITHUB_TOKEN: input('github-token') ?? env.GITHUB_TOKEN,
    ANTHROPIC_API_KEY: input('anthropic-api-key') ?? env.ANTHROPIC_API_KEY,
    GIT_DEFAULT_BRANCH: env.GIT_DEFAULT_BRANCH || context.payload.repository?.default_branch,
  });
  const waitMs = waitSeconds() * 1000;
  const allowedOrigins = listOf(core.getMultilineInput('allow-origin'));
  return {
    patterns,
    isFiling,
    label,
    allowedOrigins,
    isShard: shard !== undefined,
    environment: input('environment'),
    waitMs,
    settings,
  };
}

function headerLines(): string[] {
  const bypass = input('vercel-bypass-secret');
  const lines = [...core.getMultilineInput('headers'), ...core.getMultilineInput('header')].filter(Boolean);
  return bypass ? [...lines, `${VERCEL_BYPASS}: ${bypass}`] : lines;
}

function waitSeconds(): number {
  const text = input('wait-timeout') ?? '600';
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new UsageError(`wait-timeout is '${text}'; expected a number of seconds, such as 600`);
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
